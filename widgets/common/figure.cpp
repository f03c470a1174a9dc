#include "widgets/common/figure.h"

#include "widgets/common/controls.h"
#include "widgets/common/format.h"

namespace ratcade {

Figure::Figure(const char *name, TextStyle style)
    : m_value(named(name, new FittedLabel(style, Tone::Normal, Label::Align::Centre)))
    , m_caption(new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre))
{
    setLayout(column({m_value, m_caption}, 0));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Figure::setFigure(int value, const QString &caption)
{
    m_value->setText(Format::number(value));
    m_caption->setText(caption);
}

void Figure::setFigure(Money value, const QString &caption)
{
    m_value->setText(Format::money(value));
    m_caption->setText(caption);
}

} // namespace ratcade
