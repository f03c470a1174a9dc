#include "widgets/pet/pages/side_page.h"

#include "model/common/wallet.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"

#include <QApplication>

using namespace Qt::StringLiterals;

namespace ratcade::pet {

SidePage::SidePage(PetWorld &world, const QString &name)
    : m_world(world)
    , m_title(new FittedLabel(TextStyle::Title))
    , m_leave(makeButton(""))
{
    m_title->setObjectName(name + u"Title"_s);
    m_leave->setObjectName(name + u"Leave"_s);
    setFirstFocus(this, m_leave);
    connect(m_leave, &QPushButton::clicked, this, &SidePage::closed);
    connect(&world, &PetWorld::changed, this, &SidePage::refresh);
    connect(&world.care(), &Care::changed, this, &SidePage::refresh);
    connect(&world.care().wallet(), &Wallet::changed, this, &SidePage::refresh);
}

void SidePage::setBody(LayoutPart body, QWidget *tabs)
{
    body.stretch = 1;
    QBoxLayout *header = row({{m_title, 1}, m_leave});
    if (tabs) {
        header->insertWidget(0, tabs, 1);
        m_title->hide();
    }
    setLayout(column({header, body}, Gap - 2));
}

void SidePage::setTitle(const QString &title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

void SidePage::refresh()
{
    if (!isVisible() || !care().rat())
        return;
    m_leave->setText(tr("Back"));
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    showState();
    // A control that has done its job hides, and Qt then passes the focus on to a place where Esc is not heard.
    if (hadFocus && isVisible() && !isAncestorOf(QApplication::focusWidget()))
        giveFocus(this);
}

void SidePage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

} // namespace ratcade::pet
