#include "app/desktop/application.h"

#include <QFileOpenEvent>

namespace ratcade {

bool Application::event(QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return QApplication::event(event);
    emit fileOpenRequested(static_cast<QFileOpenEvent *>(event)->file());
    return true;
}

} // namespace ratcade
