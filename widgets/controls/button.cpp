#include "widgets/controls/button.h"

#include "widgets/theme/theme.h"

#include <QKeyEvent>

namespace ratcade {

Button::Button(QWidget *parent)
    : QPushButton(parent)
{
    setTextStyle(this, TextStyle::Strong);
    setCursor(Qt::PointingHandCursor);
    setAutoDefault(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize Button::minimumSizeHint() const
{
    constexpr double SpareShare = 0.22;
    return sizeHint() - QSize(qRound(fontMetrics().horizontalAdvance(text()) * SpareShare), 0);
}

void Button::keyPressEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QPushButton::keyPressEvent(event);
}

void Button::mousePressEvent(QMouseEvent *event)
{
    m_sawFirstClick = true;
    QPushButton::mousePressEvent(event);
}

void Button::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (m_sawFirstClick)
        QPushButton::mousePressEvent(event);
}

void Button::hideEvent(QHideEvent *event)
{
    m_sawFirstClick = false;
    QPushButton::hideEvent(event);
}

} // namespace ratcade
