#pragma once

#include "widgets/controls/picture_list.h"

namespace ratcade {

/// Pictures to choose one from. Their words are only in their tooltips, and for screen readers.
class PictureGrid : public QListView
{
    Q_OBJECT

public:
    /// Tiles of about \a tileSize in design units, or larger where it is wider than a side panel, stretched to fill
    /// each row.
    PictureGrid(EntryModel::Source source, QSize tileSize);

    /// Keeps the tiles in one row that scrolls sideways.
    void makeStrip();
    /// Shows \a count tiles afresh, with the one at \a chosen selected, or none for -1. It does not emit chosen().
    void showTiles(int count, int chosen);
    QRect tileRect(int index) const { return visualRect(model()->index(index, 0)); }

signals:
    void chosen(int index);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex &index, const QEvent *event) const override;

private:
    void fitTiles();

    EntryModel *m_model;
    QSize m_tileSize;
    bool m_isShowing = false;
};

} // namespace ratcade
