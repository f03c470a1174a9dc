#include "widgets/editor/level_strip.h"

#include "model/editor/areas.h"
#include "widgets/art/symbols.h"
#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/picture_grid.h"
#include "widgets/editor/editor_symbols.h"
#include "widgets/editor/editor_words.h"
#include "widgets/editor/history.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>

namespace ratcade::editor {
namespace {

constexpr QSize ThumbnailSize(84, 58);

/// Dragging a tile onto another asks to move it there. Qt's own drag and drop would have the view edit the model.
class Thumbnails : public PictureGrid
{
public:
    Thumbnails(EntryModel::Source source, std::function<void(int)> moveCurrentTo)
        : PictureGrid(std::move(source), ThumbnailSize)
        , m_moveCurrentTo(std::move(moveCurrentTo))
    {
        makeStrip();
    }

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        m_target = event->button() == Qt::LeftButton ? indexAt(event->position().toPoint()).row() : -1;
        PictureGrid::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        const QModelIndex under = indexAt({qRound(event->position().x()), gridSize().height() / 2});
        if (m_target < 0 || !under.isValid())
            return;
        m_target = under.row();
        scrollTo(under);
        viewport()->update();
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        const bool wasDragged = isDragging();
        const int target = std::exchange(m_target, -1);
        if (wasDragged)
            m_moveCurrentTo(target);
        else
            PictureGrid::mouseReleaseEvent(event);
    }

    void paintEvent(QPaintEvent *event) override
    {
        PictureGrid::paintEvent(event);
        if (!isDragging())
            return;
        const QRectF tile = tileRect(m_target);
        const bool goesRight = (m_target > currentIndex().row()) == isLeftToRight();
        const double edge = scaled(3.0);
        const double x = goesRight ? tile.right() - edge : tile.left() + edge;
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        paintLine(painter, {x, tile.top() + edge}, {x, tile.bottom() - edge}, Theme::of(palette()).accent, 2 * edge);
    }

private:
    bool isDragging() const { return m_target >= 0 && m_target != currentIndex().row(); }

    std::function<void(int)> m_moveCurrentTo;
    int m_target = -1;
};

QString titleOfDuplicate(const Draft &draft)
{
    QStringList taken;
    for (const Level &level : draft.pack().levels)
        taken.append(level.title);
    return EditorWords::titleOfCopy(draft.level().title, taken);
}

} // namespace

LevelStrip::LevelStrip(History &history)
    : m_history(history)
    , m_thumbnails(named("thumbnails",
                         new Thumbnails([this](int index) { return entryFor(index); },
                                        [&history](int index) { history.record(history.draft().moveLevelTo(index)); })))
    , m_add(makeIconButton("addLevel", paintPlus))
    , m_duplicate(makeIconButton("duplicateLevel", paintTwins))
    , m_earlier(makeIconButton("moveEarlier", arrowPicture(Heading::Back)))
    , m_later(makeIconButton("moveLater", arrowPicture(Heading::Onward)))
    , m_delete(makeIconButton("deleteLevel", paintBin))
{
    auto *buttons = new QWidget;
    buttons->setLayout(row({m_add, m_duplicate, m_earlier, m_later, m_delete}, 2));
    followScale(buttons, [buttons] { buttons->setMinimumWidth(sidePanelWidth()); });
    setFirstFocus(buttons, m_thumbnails);
    setLayout(row({{m_thumbnails, 1}, buttons}));

    Draft &draft = history.draft();
    const auto onClick = [&history, this](QPushButton *button, auto propose) {
        connect(button, &QPushButton::clicked, this, [&history, propose] { history.record(propose()); });
    };
    onClick(m_add, [&draft] { return draft.addLevel(); });
    onClick(m_duplicate, [&draft] { return draft.duplicateLevel(titleOfDuplicate(draft)); });
    onClick(m_earlier, [&draft] { return draft.moveLevelTo(draft.current() - 1); });
    onClick(m_later, [&draft] { return draft.moveLevelTo(draft.current() + 1); });
    onClick(m_delete, [&draft] { return draft.deleteLevel(); });
    connect(m_thumbnails, &PictureGrid::chosen, &draft, &Draft::select);
    connect(&draft, &Draft::shown, this, &LevelStrip::refresh);
    refresh();
}

void LevelStrip::refresh()
{
    const Draft &draft = m_history.draft();
    m_thumbnails->setAccessibleName(tr("Levels"));
    m_thumbnails->showTiles(draft.levelCount(), draft.current());

    const QString full = tr("A pack can have at most %Ln level(s).", nullptr, breakout::Pack::MaxLevels);
    setDisabledReason(m_add, tr("Add a level"), draft.isFull() ? full : QString());
    setDisabledReason(m_duplicate, tr("Duplicate this level"), draft.isFull() ? full : QString());
    setDisabledReason(m_earlier, tr("Move this level earlier"),
                      draft.current() == 0 ? tr("It is already the first.") : QString());
    setDisabledReason(m_later, tr("Move this level later"),
                      draft.current() == draft.levelCount() - 1 ? tr("It is already the last.") : QString());
    describe(m_delete, tr("Delete this level"), tr("Undo brings it back."));
}

ListEntry LevelStrip::entryFor(int index) const
{
    const breakout::Pack &pack = m_history.draft().pack();
    if (index >= pack.levels.size()) // the view may ask before it has heard of a deletion
        return {};
    const Level &level = pack.levels[index];
    QString warning;
    if (!level.isPlayable())
        warning = tr("Nothing to break");
    else if (!sealedBricks(level).isEmpty())
        warning = tr("Has sealed bricks");

    const Picture numbered = withBadge(levelPicture(level, pack.backdropOf(index)), Format::number(index + 1));
    return {level.title.isEmpty() ? tr("Level %L1").arg(index + 1) : level.title, warning,
            [numbered, warning](QPainter &painter, const QRectF &box) {
                const double size = symbolSize(20.0);
                numbered(painter, box);
                if (!warning.isEmpty())
                    paintWarningSign(painter, {box.left() + 2, box.bottom() - size - 1, size, size});
            }};
}

} // namespace ratcade::editor
