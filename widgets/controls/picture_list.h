#pragma once

#include "widgets/art/painting.h"
#include "widgets/art/sprite_cache.h"

#include <QAbstractListModel>
#include <QListView>

namespace ratcade {

/// A row of a PictureList. What is Format::isolated() in it may be elided, and gives it a tooltip.
struct ListEntry
{
    QString title;
    QString detail;
    Picture picture;
    bool isFaded = false;
    std::optional<SpriteKey> sprite; ///< If a costly picture is always the same for some key, it is kept.
};

/// Asks for a row only when it is shown, so that a list of any length is cheap and always in today's language.
class EntryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using Source = std::function<ListEntry(int row)>;

    EntryModel(Source source, QObject *parent);

    ListEntry entry(int row) const { return m_source(row); }
    /// Requires an \a index of an EntryModel.
    static ListEntry entryAt(const QModelIndex &index);
    void reset(int rowCount);
    /// Like reset(), but views keep their place.
    void resize(int rowCount);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    Source m_source;
    int m_rowCount = 0;
};

/// A list of pictures, each with a title and some detail in plain text.
class PictureList : public QListView
{
    Q_OBJECT

public:
    static constexpr int UsualColumnWidth = 232;

    /// Rows have room for \a detailLines, and a picture \a pictureShape times as wide as it is high.
    PictureList(EntryModel::Source source, int detailLines, double pictureShape = 1);

    /// Shows \a rowCount rows afresh, or \a emptyText if there are none.
    void showRows(int rowCount, const QString &emptyText = {});
    /// Flows the rows into as many columns of at least \a width design units as fit.
    void setColumnWidth(int width = UsualColumnWidth);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex &index, const QEvent *event) const override;

private:
    void fitColumns();

    EntryModel *m_model;
    QString m_emptyText;
    int m_detailLines;
    int m_columnWidth = 0;
};

} // namespace ratcade
