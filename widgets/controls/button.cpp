#include "widgets/controls/button.h"

#include "widgets/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>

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

void Button::mousePressEvent(QMouseEvent *event)
{
    const auto interval = static_cast<quint64>(QApplication::doubleClickInterval());
    m_isInRunOfClicks = m_doubleClickedAt && event->timestamp() - *m_doubleClickedAt < interval;
    QPushButton::mousePressEvent(event);
}

void Button::mouseDoubleClickEvent(QMouseEvent *event)
{
    m_doubleClickedAt = event->timestamp();
    if (m_countsEveryClick || autoRepeat() || m_isInRunOfClicks)
        QPushButton::mousePressEvent(event);
}

} // namespace ratcade
