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
    if (event->type() == QEvent::LayoutDirectionChange || event->type() == QEvent::FontChange)
        realign();
    QLabel::changeEvent(event);
}

void Label::realign()
{
    // The space at the end of a wrapped right-to-left line pushes its last letter out of the box.
    setContentsMargins(wordWrap() && isRightToLeft() ? fontMetrics().horizontalAdvance(u' ') : 0, 0, 0, 0);
    const Qt::Alignment side = m_align == Align::Leading ? Qt::AlignLeading : Qt::AlignTrailing;
    setAlignment(m_align == Align::Centre ? Qt::AlignCenter
                                          : QStyle::visualAlignment(layoutDirection(), side) | Qt::AlignVCenter);
}

FittedLabel::FittedLabel(TextStyle style, Tone tone, Align align)
    : Label(style, tone, align)
{
    setWordWrap(false);
    setContentsMargins({});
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
