#include "widgets/pet/events/cage_cover.h"

#include "widgets/art/painting.h"
#include "widgets/controls/focus.h"
#include "widgets/theme/theme.h"

#include <QEvent>

namespace ratcade::pet {

CageCover::CageCover(QWidget &covered)
    : Card(&covered)
{
    setAutoFillBackground(true);
    setMouseTracking(true);
    resize(covered.size());
    hide();
    covered.installEventFilter(this);
}

bool CageCover::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    return type == QEvent::MouseMove || type == QEvent::MouseButtonDblClick || type == QEvent::ToolTip ||
           Card::event(event);
}

bool CageCover::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    return false;
}

void CageCover::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    if (!showsKeyboardFocus(*parentWidget()))
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(roundedBox(QRectF(rect()).marginsRemoved(QMarginsF() + scaled(2.0)), scaled(CardRadius - 2)),
                       QPen(palette().highlight(), scaled(4.0)));
}

} // namespace ratcade::pet
