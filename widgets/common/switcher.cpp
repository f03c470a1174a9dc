#include "widgets/common/switcher.h"

#include "widgets/common/controls.h"
#include "widgets/common/focus.h"

#include <utility>

namespace ratcade {

Switcher::Switcher(std::initializer_list<QWidget *> pages)
    : m_current(*pages.begin())
{
    setLayout(column({}));
    for (QWidget *page : pages)
        addPage(page);
    setFirstFocus(this, m_current);
}

void Switcher::addPage(QWidget *page)
{
    layout()->addWidget(page);
    page->setHidden(page != m_current);
}

void Switcher::switchTo(QWidget *page)
{
    if (page == m_current)
        return;
    // Hiding first keeps the window from growing to hold both pages.
    std::exchange(m_current, page)->hide();
    page->show();
    setFirstFocus(this, page);
    if (isVisible())
        giveFocus(page);
    emit switched(page);
}

} // namespace ratcade
