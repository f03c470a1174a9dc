#include "widgets/editor/level_settings.h"

#include "widgets/breakout/arcade_words.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_grid.h"
#include "widgets/theme/scale.h"

#include <QLineEdit>
#include <QSpinBox>

namespace ratcade::editor {

using namespace breakout;

namespace {

constexpr QSize BackdropTile(70, 40);

ListEntry backdropEntry(int index)
{
    const Backdrop backdrop = Backdrops[index].id;
    return {.title = ArcadeWords::name(backdrop), .picture = [backdrop](QPainter &painter, const QRectF &box) {
                // Its foot, where the scenery is.
                const double height = FieldWidth * box.height() / box.width();
                const QRectF foot(0, FieldHeight - height, FieldWidth, height);
                const PainterScope scope(painter, foot, box);
                painter.setClipPath(roundedBox(foot, 60));
                paintBackdrop(painter, backdrop);
            }};
}

} // namespace

LevelSettings::LevelSettings(History &history)
    : m_history(history)
    , m_title(makeTitleEdit("levelTitle"))
    , m_author(makeTitleEdit("levelAuthor"))
    , m_columnsLabel(new Label)
    , m_columns(makeSpinBox("columns", 1, Level::MaxColumns))
    , m_rowsLabel(new Label)
    , m_rows(makeSpinBox("rows", 1, Level::MaxRows))
    , m_parLabel(new Label)
    , m_par(makeSpinBox("par", 0, Level::MaxPar))
    , m_backdropLabel(new Label)
    , m_backdrops(named("backdrops", new PictureGrid(backdropEntry, BackdropTile)))
{
    hideWhenCramped(m_backdropLabel); // the pictures speak for themselves
    QBoxLayout *names = column({m_title, m_author}, Gap / 2);
    followScale(this, [names] {
        names->setDirection(Scale::current().isCramped() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    });
    setLayout(column({names,
                      row({{m_columnsLabel, 1}, m_columns}),
                      row({{m_rowsLabel, 1}, m_rows}),
                      row({{m_parLabel, 1}, m_par}),
                      m_backdropLabel,
                      {m_backdrops, 1}},
                     Gap / 2));

    const auto changing = [&history](History::Series series, auto change) {
        return [&history, series, change](const auto &value) {
            Level level = history.draft().level();
            change(level, value);
            history.record(history.draft().replaceLevel(level), series);
        };
    };
    using enum History::Series;
    connect(m_title, &QLineEdit::textEdited, this,
            changing(LevelTitle, [](Level &level, const QString &text) { level.title = text; }));
    connect(m_author, &QLineEdit::textEdited, this,
            changing(Author, [](Level &level, const QString &text) { level.author = text; }));
    connect(m_columns, &QSpinBox::valueChanged, this, [this](int columns) {
        resizeGrid({columns, m_history.draft().level().rows()}, Columns);
    });
    connect(m_rows, &QSpinBox::valueChanged, this, [this](int rows) {
        resizeGrid({m_history.draft().level().columns, rows}, Rows);
    });
    connect(m_par, &QSpinBox::valueChanged, this,
            changing(Par, [](Level &level, int seconds) { level.par = seconds; }));
    connect(m_backdrops, &PictureGrid::chosen, this,
            changing(None, [](Level &level, int index) { level.backdrop = Backdrops[index].id; }));
    connect(&history.draft(), &Draft::shown, this, &LevelSettings::refresh);
    refresh();
}

void LevelSettings::refresh()
{
    const Draft &draft = m_history.draft();
    showTitle(m_title, draft.level().title, tr("Title of this level"));
    showTitle(m_author, draft.level().author, tr("Author"));
    for (const auto &[label, box, name, value] :
         {std::tuple(m_columnsLabel, m_columns, tr("Columns"), draft.level().columns),
          std::tuple(m_rowsLabel, m_rows, tr("Rows"), draft.level().rows()),
          std::tuple(m_parLabel, m_par, tr("Par time"), draft.level().par)}) {
        const QSignalBlocker quiet(box);
        label->setText(name);
        box->setAccessibleName(name);
        box->setValue(value);
    }
    describe(m_par, m_parLabel->text(), tr("The seconds to beat for a star, or 0 for none."));
    m_backdropLabel->setText(tr("Backdrop"));
    m_backdrops->setAccessibleName(m_backdropLabel->text());
    m_backdrops->showTiles(Backdrops.size(), static_cast<int>(draft.pack().backdropOf(draft.current())));
}

void LevelSettings::resizeGrid(QSize size, History::Series series)
{
    m_history.record(m_history.draft().resizeLevel(size), series);
    if (size.expandedTo(m_history.draft().level().usedSize()) != size) {
        refresh();
        emit shrinkingStopped();
    }
}

QLineEdit *makeTitleEdit(const char *name)
{
    QLineEdit *edit = makeLineEdit(name);
    edit->setMaxLength(Pack::MaxTextLength);
    return edit;
}

void showTitle(QLineEdit *edit, const QString &title, const QString &placeholder)
{
    edit->setPlaceholderText(placeholder);
    edit->setAccessibleName(placeholder);
    if (tidyTitle(edit->text()) != title) {
        edit->setText(title);
        edit->setCursorPosition(0);
    }
}

} // namespace ratcade::editor
