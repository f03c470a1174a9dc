#include "widgets/controls/picture_list.h"

#include "widgets/controls/arcade_style.h"
#include "widgets/controls/controls.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ratcade {
namespace {

constexpr int RowPadding = 6;
constexpr int Margin = 2;
constexpr int RowsAtOnce = 12'000;
constexpr double CrampedPictureShare = 0.7;

int titleHeight()
{
    return QFontMetrics(fontFor(TextStyle::Strong)).height();
}

bool fitsOneLine(const QString &text, TextStyle style, int width)
{
    return !text.contains(u'\n') && QFontMetrics(fontFor(style)).horizontalAdvance(text) <= width;
}

int rowHeight(int detailLines)
{
    return titleHeight() + heightOfLines(fontFor(TextStyle::Caption), detailLines) +
           2 * (scaled(RowPadding) + scaled(Margin));
}

class EntryDelegate : public QStyledItemDelegate
{
public:
    EntryDelegate(QListView &list, int detailLines, double pictureShape)
        : QStyledItemDelegate(&list)
        , m_list(list)
        , m_detailLines(detailLines)
        , m_pictureShape(pictureShape)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return m_list.gridSize().isValid() ? m_list.gridSize() : QSize(0, rowHeight(m_detailLines));
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = Theme::of(option.palette);
        const ListEntry entry = EntryModel::entryAt(index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect.marginsRemoved(QMargins() + scaled(Margin));
        const QRect inner = card.marginsRemoved(QMargins() + scaled(RowPadding));
        const auto place = [&](const QRect &box) { return QStyle::visualRect(option.direction, inner, box); };

        const PainterScope scope(*painter);
        const QPainterPath shape = roundedBox(card, scaled(ControlRadius));
        painter->fillPath(shape, isSelected ? mix(theme.card, theme.accent, 0.14) : mix(theme.card, theme.sunken, 0.6));
        if (isSelected)
            painter->strokePath(shape, QPen(theme.accent, scaled(2.0)));
        ArcadeStyle::paintFocusRing(*painter, option, card, theme.ink);

        const double pictureWidth =
            inner.height() * m_pictureShape * (Scale::current().isCramped() ? CrampedPictureShare : 1);
        const QRect picture(inner.topLeft(), QSize(qRound(pictureWidth), inner.height()));
        const auto paintPicture = [&entry](QPainter &canvas, const QRectF &box) {
            paintFaded(canvas, box, entry.picture, entry.isFaded ? DisabledOpacity : 1);
        };
        if (entry.sprite)
            PixelPainter(*painter, m_sprites).stamp(*entry.sprite, place(picture), paintPicture);
        else if (entry.picture)
            paintPicture(*painter, place(picture));
        const QRect words = inner.adjusted(picture.width() + scaled(Gap), 0, 0, 0);
        // A long title borrows the line that a short detail leaves free.
        const bool wraps = m_detailLines > 1 && !fitsOneLine(entry.title, TextStyle::Strong, words.width()) &&
                           fitsOneLine(entry.detail, TextStyle::Caption, words.width());
        const int title = titleHeight() * (wraps ? 2 : 1);
        paintText(*painter, place({words.topLeft(), QSize(words.width(), title)}),
                  wraps ? Qt::TextWordWrap : Qt::TextSingleLine, entry.title, fontFor(TextStyle::Strong),
                  entry.isFaded ? theme.muted : theme.ink);
        paintText(*painter, place(words.adjusted(0, title, 0, 0)), Qt::TextWordWrap, entry.detail,
                  fontFor(TextStyle::Caption), theme.muted);
    }

private:
    const QListView &m_list;
    int m_detailLines;
    double m_pictureShape;
    mutable SpriteCache m_sprites;
};

} // namespace

EntryModel::EntryModel(Source source, QObject *parent)
    : QAbstractListModel(parent)
    , m_source(std::move(source))
{
}

ListEntry EntryModel::entryAt(const QModelIndex &index)
{
    return static_cast<const EntryModel *>(index.model())->entry(index.row());
}

void EntryModel::reset(int rowCount)
{
    beginResetModel();
    m_rowCount = rowCount;
    endResetModel();
}

void EntryModel::resize(int rowCount)
{
    if (rowCount > m_rowCount) {
        beginInsertRows({}, m_rowCount, rowCount - 1);
        m_rowCount = rowCount;
        endInsertRows();
    } else if (rowCount < m_rowCount) {
        beginRemoveRows({}, rowCount, m_rowCount - 1);
        m_rowCount = rowCount;
        endRemoveRows();
    }
    if (rowCount > 0)
        emit dataChanged(index(0), index(rowCount - 1));
}

int EntryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

QVariant EntryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return Format::unmarked(entry(index.row()).title);
    if (role == Qt::AccessibleDescriptionRole)
        return Format::unmarked(entry(index.row()).detail);
    if (role == Qt::ToolTipRole) {
        const ListEntry shown = entry(index.row());
        if (shown.title.contains(Format::IsolateStart) || shown.detail.contains(Format::IsolateStart))
            return toolTipOf(Format::unmarked(shown.title), Format::unmarked(shown.detail));
    }
    return {};
}

PictureList::PictureList(EntryModel::Source source, int detailLines, double pictureShape)
    : m_model(new EntryModel(std::move(source), this))
    , m_detailLines(detailLines)
{
    setModel(m_model);
    setItemDelegate(new EntryDelegate(*this, detailLines, pictureShape));
    setUniformItemSizes(true);
    setLayoutMode(Batched); // a very long list shows before it has been laid out to its end
    setBatchSize(RowsAtOnce);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PictureList::showRows(int rowCount, const QString &emptyText)
{
    m_emptyText = emptyText;
    setAccessibleDescription(rowCount == 0 ? emptyText : QString());
    m_model->reset(rowCount);
}

void PictureList::setColumnWidth(int width)
{
    m_columnWidth = width;
    setFlow(LeftToRight);
    setWrapping(true);
    setUniformItemSizes(false); // they follow the grid
    setResizeMode(Adjust);
    followScale(this, [this] { fitColumns(); });
}

void PictureList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    paintText(painter, viewport()->rect().marginsRemoved(QMargins() + scaled(PageMargin)),
              Qt::AlignCenter | Qt::TextWordWrap, m_emptyText, fontFor(TextStyle::Body), Theme::of(palette()).muted);
}

void PictureList::resizeEvent(QResizeEvent *event)
{
    if (m_columnWidth > 0)
        fitColumns();
    QListView::resizeEvent(event);
}

/// A page goes on showing the details of the chosen row, so a click beside the rows must not unmark it.
QItemSelectionModel::SelectionFlags PictureList::selectionCommand(const QModelIndex &index, const QEvent *event) const
{
    return index.isValid() ? QListView::selectionCommand(index, event) : QItemSelectionModel::NoUpdate;
}

void PictureList::fitColumns()
{
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2 * Margin;
    setGridSize({room / std::max(room / scaledWithText(m_columnWidth), 1), rowHeight(m_detailLines)});
}

} // namespace ratcade
