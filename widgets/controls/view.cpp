#include "widgets/controls/view.h"

#include "widgets/art/painting.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/theme/theme.h"

#include <QPaintEvent>

namespace ratcade {

void View::setAccessibleValue(int value)
{
    if (std::exchange(m_value, value) == value)
        return;
    QAccessibleValueChangeEvent event(this, value);
    QAccessible::updateAccessibility(&event);
}

void View::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        refresh();
        update();
    }
    QWidget::changeEvent(event);
}

Card::Card(QWidget *parent)
    : View(parent)
{
    setAccessibleRole(QAccessible::Grouping);
    setPadding(this, {PageMargin, Gap + 2, PageMargin, Gap + 2});
}

void Card::paintEvent(QPaintEvent *event)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    if (rect()
            .marginsRemoved(QMargins() + scaled(Gap))
            .contains(event->rect())) { // the usual case: a child has changed
        painter.fillRect(event->rect(), theme.card);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const QPainterPath panel =
        roundedBox(QRectF(rect()).marginsRemoved(QMarginsF() + scaled(0.75)), scaled(CardRadius));
    painter.fillPath(panel, theme.card);
    painter.strokePath(panel, QPen(theme.line, scaled(1.5)));
}

Card *cardAround(QWidget *content)
{
    auto *card = new Card;
    card->setLayout(column({content}));
    setFirstFocus(card, content);
    return card;
}

} // namespace ratcade
