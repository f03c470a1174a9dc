#include "widgets/controls/closable_card.h"

#include <QKeyEvent>

namespace ratcade {

void ClosableCard::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        emit closed();
    else
        Card::keyPressEvent(event);
}

} // namespace ratcade
