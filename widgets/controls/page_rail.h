#pragma once

#include "widgets/art/painting.h"
#include "widgets/controls/view.h"

class QGridLayout;

namespace ratcade {

class RailButton;

/// The column of buttons that turns a lobby's pages. Some may be folded away, so that a newcomer meets them one at a
/// time. "More" then stands in the first gap, and unfolds them all.
class PageRail : public View
{
    Q_OBJECT

public:
    struct Entry
    {
        const char *objectName;
        Picture picture;
    };

    /// A page goes by its index among the \a entries. All begin unfolded.
    PageRail(const char *moreName, const QList<Entry> &entries);

    /// Requires a name for each page. \a goal says what would unfold the next, in the tooltip of "More".
    void setTexts(const QStringList &names, const QString &goal);
    /// A page that this unfolds is marked as new until it is visited. One that the player has been shown stays.
    void setFolded(int page, bool isFolded);
    void setCurrent(int page);

signals:
    void chosen(int page);

protected:
    void refresh() final;
    void showEvent(QShowEvent *event) override;

private:
    enum class Fold { Folded, New, Open };

    struct Page
    {
        RailButton *button;
        Picture picture;
        Fold fold = Fold::Open;
    };

    /// Returns whether that changed anything.
    static bool setFold(Page &page, Fold fold);
    void unfoldAll();

    QGridLayout *m_rows;
    QList<Page> m_pages;
    RailButton *m_more;
    QString m_goal;
    int m_current = 0;
    bool m_hasBeenShown = false;
};

} // namespace ratcade
