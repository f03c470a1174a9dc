#include "widgets/controls/page_rail.h"

#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/rail_button.h"

#include <QGridLayout>

namespace ratcade {

PageRail::PageRail(const char *moreName, const QList<Entry> &entries)
    : m_rows(new QGridLayout(this))
    , m_more(named(moreName, new RailButton(paintMoreSymbol)))
{
    m_rows->setContentsMargins({});
    for (int index = 0; const auto &[objectName, picture] : entries) {
        RailButton *button = named(objectName, new RailButton(picture));
        m_pages.append({button, picture});
        m_rows->addWidget(button, index, 0);
        m_rows->setRowStretch(index, 1);
        connect(button, &QPushButton::clicked, this, [this, index] { emit chosen(index); });
        ++index;
    }
    m_more->setParent(this);
    connect(m_more, &QPushButton::clicked, this, &PageRail::unfoldAll);
    followScale(this, [this] {
        m_rows->setSpacing(scaled(Gap / 3));
        setFixedWidth(RailButton::hasRoomForCaptions() ? scaledWithText(80) : scaled(56));
    });
    refresh();
}

void PageRail::setTexts(const QStringList &names, const QString &goal)
{
    for (qsizetype index = 0; index < m_pages.size(); ++index)
        m_pages[index].button->setText(names[index]);
    m_goal = goal;
    refresh();
}

void PageRail::setFolded(int page, bool isFolded)
{
    const bool mayChange = isFolded ? !m_hasBeenShown && page != m_current : m_pages[page].fold == Fold::Folded;
    if (mayChange && setFold(m_pages[page], isFolded ? Fold::Folded : Fold::New))
        refresh();
}

void PageRail::setCurrent(int page)
{
    if (std::exchange(m_current, page) == page)
        return;
    setFold(m_pages[page], Fold::Open);
    refresh();
}

void PageRail::refresh()
{
    for (int index = 0; const Page &page : std::as_const(m_pages)) {
        page.button->setHidden(page.fold == Fold::Folded);
        describe(page.button, page.button->text(), page.fold == Fold::New ? tr("This is new!") : QString());
        setButtonRole(page.button, index++ == m_current ? ButtonRole::Primary : ButtonRole::Plain);
    }
    //: It shows more ways to play, and has room for about ten letters.
    m_more->setText(tr("More"));
    describe(m_more, tr("Show every way to play"), m_goal);
    const auto gap = std::ranges::find(std::as_const(m_pages), Fold::Folded, &Page::fold);
    m_more->setHidden(gap == m_pages.cend());
    if (gap != m_pages.cend()) {
        m_rows->removeWidget(m_more);
        m_rows->addWidget(m_more, static_cast<int>(gap - m_pages.cbegin()), 0);
        setTabOrder(gap->button, m_more);
    }
}

void PageRail::showEvent(QShowEvent * /*event*/)
{
    m_hasBeenShown = true;
}

bool PageRail::setFold(Page &page, Fold fold)
{
    if (std::exchange(page.fold, fold) == fold)
        return false;
    page.button->setPicture(fold == Fold::New ? withCornerBadge(page.picture, paintSparkle) : page.picture);
    return true;
}

void PageRail::unfoldAll()
{
    QWidget *first = std::ranges::find(m_pages, Fold::Folded, &Page::fold)->button;
    for (Page &page : m_pages) {
        if (page.fold == Fold::Folded)
            setFold(page, Fold::Open);
    }
    const bool hadFocus = m_more->hasFocus();
    refresh();
    if (hadFocus)
        first->setFocus();
}

} // namespace ratcade
