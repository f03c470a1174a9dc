#include "widgets/editor/brush_palette.h"

#include "model/common/enum_table.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_grid.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/editor_words.h"
#include "widgets/editor/history.h"
#include "widgets/theme/format.h"

#include <QSpinBox>

namespace ratcade::editor {
namespace {

struct PaletteLook
{
    Brush::Layer id;
    const char *name;
    QSize tile;
};

constexpr Table<PaletteLook> PaletteLooks{{Brush::Layer::Bricks, "brickPalette", {52, 36}},
                                          {Brush::Layer::Drops, "dropPalette", {35, 34}},
                                          {Brush::Layer::Parts, "partPalette", {52, 48}}};
constexpr int MeaningLines = 3;

/// The eraser comes first.
QList<Brush> brushesOf(Brush::Layer layer)
{
    QList<Brush> brushes{{.layer = layer}};
    const auto append = [&brushes](const auto &table) {
        for (const auto &info : table)
            brushes.append(Brush::of(info.id));
    };
    switch (layer) {
    case Brush::Layer::Bricks:
        append(breakout::Bricks);
        break;
    case Brush::Layer::Drops:
        append(breakout::PowerUps);
        break;
    case Brush::Layer::Parts:
        append(breakout::PartKinds);
        brushes.removeOne(Brush::of(PartKind::Boss)); // each has a tile of its own
        append(breakout::BossKeys);
        break;
    }
    return brushes;
}

Picture withSample(const Picture &picture, Brick brick)
{
    return [picture, brick](QPainter &painter, const QRectF &box) {
        const QSizeF sample(box.width() / 2, box.width() / 4);
        picture(painter, box);
        brushPicture(Brush::of(brick))(painter, {box.bottomRight() - QPointF(sample.width(), sample.height()), sample});
    };
}

} // namespace

BrushPalette::BrushPalette(Brush::Layer layer, History &history, Toolbox &toolbox)
    : m_history(history)
    , m_toolbox(toolbox)
    , m_brushes(brushesOf(layer))
    , m_grid(new PictureGrid(
          [this](int index) {
              const EditorWords::Entry words = EditorWords::of(m_brushes[index]);
              return ListEntry{words.name, words.meaning, pictureOf(m_brushes[index])};
          },
          PaletteLooks[layer].tile))
    , m_name(named("brushName", new FittedLabel(TextStyle::Strong)))
    , m_meaning(named("brushMeaning", new FittedLabel(TextStyle::Caption, Tone::Muted)))
    , m_scatterLabel(new Label(TextStyle::Caption))
    , m_scatter(makeSpinBox("scatter", 0, Level::MaxCells))
{
    named(PaletteLooks[layer].name, m_grid);
    m_meaning->setLineCount(MeaningLines);
    hideWhenCramped(m_meaning); // the tiles' tooltips say the same
    setLayout(column({{m_grid, 1}, m_name, m_meaning, row({{m_scatterLabel, 1}, m_scatter})}, 2));
    m_scatterLabel->setVisible(layer == Brush::Layer::Drops);
    m_scatter->setVisible(layer == Brush::Layer::Drops);

    connect(m_grid, &PictureGrid::chosen, this, [this, &toolbox](int index) { toolbox.setBrush(m_brushes[index]); });
    connect(m_scatter, &QSpinBox::valueChanged, this, [this](int count) {
        Level level = m_history.draft().level();
        level.setScatterCount(*brush().drop, count);
        m_history.record(m_history.draft().replaceLevel(level), History::Series::Scatter);
    });
    connect(&toolbox, &Toolbox::changed, this, &BrushPalette::refresh);
    connect(&history.draft(), &Draft::shown, this, &BrushPalette::refresh);
    refresh();
}

void BrushPalette::refresh()
{
    if (const qsizetype index = m_brushes.indexOf(m_toolbox.brush()); index >= 0)
        m_chosen = static_cast<int>(index);
    m_grid->showTiles(m_brushes.size(), m_chosen);
    m_grid->setAccessibleName(layerName());
    const EditorWords::Entry words = EditorWords::of(brush());
    m_name->setText(words.name);
    m_meaning->setText(words.meaning);

    const QSignalBlocker quiet(m_scatter);
    m_scatterLabel->setText(tr("Hidden at random"));
    m_scatter->setEnabled(brush().drop.has_value());
    m_scatter->setValue(brush().drop ? m_history.draft().level().scatterCount(*brush().drop) : 0);
    describe(m_scatter, m_scatterLabel->text(),
             brush().drop ? tr("This many go into other bricks each time the level is played.")
                          : tr("Choose a drop first."));
}

QString BrushPalette::layerName() const
{
    using enum Brush::Layer;
    return EnumMap<Brush::Layer, QString>{
        {Bricks, tr("Bricks")}, {Drops, tr("Drops")}, {Parts, tr("Parts")}}[brush().layer];
}

/// A drop that is hidden at random carries its count, and a shuttle or a ring the brick that it will be made of.
Picture BrushPalette::pictureOf(const Brush &brush) const
{
    if (brush.part && breakout::PartKinds[brush.part->kind].isOfBricks)
        return withSample(brushPicture(brush), m_toolbox.movingBrick());
    const int count = brush.drop ? m_history.draft().level().scatterCount(*brush.drop) : 0;
    return count == 0 ? brushPicture(brush) : withBadge(brushPicture(brush), Format::number(count));
}

} // namespace ratcade::editor
