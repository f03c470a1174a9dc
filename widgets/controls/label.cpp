#include "widgets/controls/label.h"

#include "widgets/art/fitted_text.h"
#include "widgets/art/painting.h"
#include "widgets/controls/controls.h"
#include "widgets/theme/format.h"

#include <QHelpEvent>
#include <QStyle>
#include <QToolTip>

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

QSize Label::minimumSizeHint() const
{
    constexpr int WidestWordInLineHeights = 14; // more than any of our own
    QSize size = QLabel::minimumSizeHint();
    if (wordWrap())
        size.setWidth(std::min(size.width(), WidestWordInLineHeights * fontMetrics().height()));
    return size;
}

bool Label::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !isElided())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), toolTipOf(text(), {}), this);
    return true;
}

void Label::paintEvent(QPaintEvent *event)
{
    if (!isElided()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    style()->drawItemText(&painter, contentsRect(), alignment().toInt() | Qt::TextWordWrap, palette(), isEnabled(),
                          withWordsElided(text(), font(), contentsRect().width()), foregroundRole());
}

bool Label::isElided() const
{
    return wordWrap() && withWordsElided(text(), font(), contentsRect().width()) != text();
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
}

void FittedLabel::setLineCount(int lines, Qt::Alignment place)
{
    m_place = place;
    m_lineCount = lines;
    updateGeometry();
}

QSize FittedLabel::sizeHint() const
{
    return minimumSizeHint() + QSize(fontMetrics().horizontalAdvance(Format::unmarked(text())), 0);
}

QSize FittedLabel::minimumSizeHint() const
{
    return {0, (m_lineCount > 1 ? heightOfLines(font(), m_lineCount) : fontMetrics().height()) + scaled(2)};
}

void FittedLabel::setMarkedText(const QString &text)
{
    m_markedText = text;
    setText(Format::unmarked(text));
}

void FittedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintText(painter, contentsRect(), textFlags(), markedText(), font(), palette().color(foregroundRole()));
}

bool FittedLabel::isElided() const
{
    return fitText(contentsRect(), textFlags(), markedText(), font()).text != markedText();
}

/// A later setText() outdates the marked one.
QString FittedLabel::markedText() const
{
    return Format::unmarked(m_markedText) == text() ? m_markedText : text();
}

int FittedLabel::textFlags() const
{
    return m_lineCount > 1 ? ((alignment() & Qt::AlignHorizontal_Mask) | m_place).toInt() | Qt::TextWordWrap
                           : alignment().toInt();
}

} // namespace ratcade
