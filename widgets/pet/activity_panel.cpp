#include "widgets/pet/activity_panel.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace ratcade::pet {

ActivityPanel::ActivityPanel(const QString &name)
    : m_title(new FittedLabel(TextStyle::Heading))
    , m_leave(makeButton(""))
{
    m_title->setObjectName(name + u"Title"_s);
    m_leave->setObjectName(name + u"Leave"_s);
    setFirstFocus(this, m_leave);
    connect(m_leave, &QPushButton::clicked, this, &ActivityPanel::leaveRequested);
}

void ActivityPanel::setBody(QBoxLayout *body)
{
    setLayout(column({row({{m_title, 1}, m_leave}), {body, 1}}, Gap / 2));
}

void ActivityPanel::setHeader(const QString &title, const QString &leave)
{
    if (title != m_title->text())
        announce(*this, title);
    m_title->setText(title);
    m_leave->setText(leave);
}

void ActivityPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        emit leaveRequested();
    else
        View::keyPressEvent(event);
}

} // namespace ratcade::pet
