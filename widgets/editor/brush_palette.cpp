#include "widgets/editor/brush_palette.h"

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

constexpr QSize BrickTile(52, 36);
constexpr QSize DropTile(35, 34);
constexpr int MeaningLines = 3;

/// The eraser comes first.
QList<Brush> brushesOf(Brush::Layer layer)
{
    QList<Brush> brushes{{.layer = layer}};
    const auto append = [&brushes](const auto &table) {
        for (const auto &info : table)
            brushes.append(Brush::of(info.id));
    };
    if (layer == Brush::Layer::Bricks)
        append(breakout::Bricks);
    else
        append(breakout::PowerUps);
    return brushes;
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
          layer == Brush::Layer::Bricks ? BrickTile : DropTile))
    , m_name(named("brushName", new FittedLabel(TextStyle::Strong)))
    , m_meaning(named("brushMeaning", new FittedLabel(TextStyle::Caption, Tone::Muted)))
    , m_scatterLabel(new Label(TextStyle::Caption))
    , m_scatter(makeSpinBox("scatter", 0, Level::MaxCells))
{
    named(layer == Brush::Layer::Bricks ? "brickPalette" : "dropPalette", m_grid);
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
    m_grid->setAccessibleName(brush().layer == Brush::Layer::Bricks ? tr("Bricks") : tr("Drops"));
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

/// A drop that is hidden at random carries its count.
Picture BrushPalette::pictureOf(const Brush &brush) const
{
    const int count = brush.drop ? m_history.draft().level().scatterCount(*brush.drop) : 0;
    return count == 0 ? brushPicture(brush) : withBadge(brushPicture(brush), Format::number(count));
}

} // namespace ratcade::editor
