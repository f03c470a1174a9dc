#include "widgets/controls/switcher.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"

#include <utility>

namespace ratcade {

Switcher::Switcher(std::initializer_list<QWidget *> pages)
{
    setLayout(column({}));
    for (QWidget *page : pages) {
        layout()->addWidget(page);
        if (m_current)
            page->hide();
        else
            m_current = page;
    }
    setFirstFocus(this, m_current);
}

void Switcher::switchTo(QWidget *page)
{
    if (page == m_current)
        return;
    if (isAncestorOf(window()->focusWidget())) // or a screen reader would start on whichever control comes next
        setFocus();
    // Hiding first keeps the window from growing to hold both pages.
    if (QWidget *old = std::exchange(m_current, page))
        old->hide();
    if (page->parentWidget() != this)
        layout()->addWidget(page);
    page->show();
    setFirstFocus(this, page);
    if (isVisible())
        giveFocus(page);
    emit switched(page);
}

} // namespace ratcade
