#include "widgets/controls/figure.h"

#include "widgets/controls/controls.h"
#include "widgets/theme/format.h"

namespace ratcade {

Figure::Figure(const char *name, TextStyle style)
    : m_value(named(name, new FittedLabel(style, Tone::Normal, Label::Align::Centre)))
    , m_caption(new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre))
{
    setAccessibleRole(QAccessible::Grouping);
    setLayout(column({m_value, m_caption}, 0));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Figure::setFigure(int value, const QString &caption)
{
    setTexts(value, Format::number(value), caption);
}

void Figure::setFigure(Money value, const QString &caption)
{
    setTexts(value.dollars, Format::money(value), caption);
}

void Figure::setTexts(int value, const QString &text, const QString &caption)
{
    m_value->setText(text);
    m_caption->setMarkedText(caption);
    if (accessibleName() != caption)
        setAccessibleName(caption);
    setAccessibleValue(value);
}

} // namespace ratcade
