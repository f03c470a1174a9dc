#include "widgets/controls/picture_grid.h"

#include "widgets/controls/arcade_style.h"
#include "widgets/controls/controls.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace ratcade {
namespace {

constexpr int Inset = 3;

class TileDelegate : public QStyledItemDelegate
{
public:
    explicit TileDelegate(QListView &list)
        : QStyledItemDelegate(&list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = Theme::of(option.palette);
        const PainterScope scope(*painter);
        const QPainterPath tile = roundedBox(option.rect, scaled(ControlRadius - 2));
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillPath(tile, theme.accent);
        else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
            painter->fillPath(tile, theme.line);
        ArcadeStyle::paintFocusRing(*painter, option, QRectF(option.rect).marginsAdded(QMarginsF() + scaled(2.5)),
                                    theme.ink);
        paintFaded(*painter, option.rect.marginsRemoved(QMargins() + scaled(Inset)), EntryModel::entryAt(index).picture,
                   option.state.testFlag(QStyle::State_Enabled) ? 1 : DisabledOpacity);
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        if (!index.isValid() || event->type() != QEvent::ToolTip)
            return QStyledItemDelegate::helpEvent(event, view, option, index);
        const ListEntry entry = EntryModel::entryAt(index);
        QToolTip::showText(event->globalPos(), toolTipOf(entry.title, entry.detail), view->viewport(), option.rect);
        return true;
    }

private:
    const QListView &m_list;
};

} // namespace

PictureGrid::PictureGrid(EntryModel::Source source, QSize tileSize)
    : m_model(new EntryModel(std::move(source), this))
    , m_tileSize(tileSize)
{
    setModel(m_model);
    setItemDelegate(new TileDelegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    followScale(this, [this] { fitTiles(); });
}

void PictureGrid::makeStrip()
{
    setWrapping(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fitTiles();
}

void PictureGrid::showTiles(int count, int chosen)
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_model->resize(count);
    if (chosen < 0)
        clearSelection();
    else
        selectionModel()->setCurrentIndex(m_model->index(chosen), QItemSelectionModel::ClearAndSelect);
}

void PictureGrid::fitTiles()
{
    QSize tile = symbolSize(m_tileSize);
    const int scrollBar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    if (isWrapping()) {
        setMinimumSize(tile);
        const int room = std::max(width() - scrollBar - 2, tile.width());
        tile *= std::max(double(width()) / sidePanelWidth(), 1.0);
        tile.setWidth(room / std::max(room / tile.width(), 1));
    } else {
        setFixedHeight(tile.height() + scrollBar);
    }
    setGridSize(tile);
}

void PictureGrid::resizeEvent(QResizeEvent *event)
{
    fitTiles();
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

void PictureGrid::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (!m_isShowing && !selected.isEmpty())
        emit chosen(selected.first().top());
}

/// Neither a click beside the tiles nor one with Ctrl leaves nothing chosen.
QItemSelectionModel::SelectionFlags PictureGrid::selectionCommand(const QModelIndex &index,
                                                                  const QEvent * /*event*/) const
{
    return index.isValid() ? QItemSelectionModel::ClearAndSelect : QItemSelectionModel::NoUpdate;
}

} // namespace ratcade
