#include "widgets/controls/label.h"

#include "widgets/art/painting.h"

#include <QEvent>
#include <QStyle>

namespace ratcade {

Label::Label(TextStyle style, Tone tone, Align align)
    : m_align(align)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextStyle(this, style);
    setTone(tone);
    realign();
}

void Label::setTone(Tone tone)
{
    setForegroundRole(roleOf(tone));
}

void Label::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LayoutDirectionChange)
        realign();
    QLabel::changeEvent(event);
}

void Label::realign()
{
    const Qt::Alignment side = m_align == Align::Leading ? Qt::AlignLeading : Qt::AlignTrailing;
    setAlignment(m_align == Align::Centre ? Qt::AlignCenter
                                          : QStyle::visualAlignment(layoutDirection(), side) | Qt::AlignVCenter);
}

FittedLabel::FittedLabel(TextStyle style, Tone tone, Align align)
    : Label(style, tone, align)
{
    setWordWrap(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    followScale(this, [this] { setLineCount(m_lineCount); });
}

void FittedLabel::setLineCount(int lines)
{
    m_lineCount = lines;
    setFixedHeight((lines > 1 ? heightOfLines(font(), lines) : fontMetrics().height()) + scaled(2));
}

void FittedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int flags =
        m_lineCount > 1 ? (alignment() & Qt::AlignHorizontal_Mask).toInt() | Qt::TextWordWrap : alignment().toInt();
    paintText(painter, contentsRect(), flags, text(), font(), palette().color(foregroundRole()));
}

} // namespace ratcade
