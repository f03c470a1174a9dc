#include "widgets/pet/stat_bar.h"

#include "model/pet/rat.h"
#include "widgets/art/symbols.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QStyle>

namespace ratcade::pet {
namespace {

constexpr int SymbolSize = 30;
constexpr int TrackHeight = 11;
constexpr int NumberWidth = 32;

} // namespace

StatBar::StatBar(Picture symbol, Better better, int limit)
    : m_symbol(std::move(symbol))
    , m_better(better)
    , m_limit(limit)
{
    setRange(0, Stats::Max);
    setTextStyle(this, TextStyle::Body);
}

void StatBar::setTexts(const QString &name, const QString &alarm)
{
    setAccessibleName(name);
    m_alarm = alarm;
    setStat(value(), m_change);
}

void StatBar::setStat(int value, int change)
{
    m_change = change;
    setUpdatesEnabled(false); // or QProgressBar would repaint the window at once, for each bar
    setValue(value);
    setUpdatesEnabled(true);
    setAccessibleDescription(isHarmful() ? m_alarm : QString());
    update();
}

bool StatBar::isHarmful() const
{
    return m_better == Better::Higher ? value() < m_limit : value() > m_limit;
}

QSize StatBar::sizeHint() const
{
    return {scaled(SymbolSize) + 4 * scaledWithText(NumberWidth),
            std::max(scaled(SymbolSize), fontMetrics().height() + scaled(TrackHeight + 3))};
}

QSize StatBar::minimumSizeHint() const
{
    return sizeHint();
}

void StatBar::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto place = [this](int x, int y, int w, int h) {
        return QStyle::visualRect(layoutDirection(), rect(), {x, y, w, h});
    };
    const int left = scaled(SymbolSize + 7);
    const int number = scaledWithText(NumberWidth);
    const int line = fontMetrics().height();

    const QRect symbolBox = place(0, 0, scaled(SymbolSize), height());
    if (isHarmful())
        paintWarningSign(painter, symbolBox);
    else
        m_symbol(painter, symbolBox);
    paintText(painter, place(left, 0, width() - left - (m_change == 0 ? 1 : 2) * number, line),
              Qt::AlignLeading | Qt::AlignVCenter, isHarmful() ? m_alarm : accessibleName(),
              fontFor(isHarmful() ? TextStyle::Strong : TextStyle::Body), isHarmful() ? theme.bad : theme.ink);
    if (m_change != 0) {
        const bool isForTheBetter = (m_change > 0) == (m_better == Better::Higher);
        paintText(painter, place(width() - 2 * number, 0, number, line), Qt::AlignCenter, Format::change(m_change),
                  fontFor(TextStyle::Caption), isForTheBetter ? theme.good : theme.bad);
    }
    paintText(painter, place(width() - number, 0, number, line), Qt::AlignTrailing | Qt::AlignVCenter,
              Format::number(value()), fontFor(TextStyle::Strong), theme.ink);
    paintBar(painter, place(left, line + 1, width() - left, scaled(TrackHeight)));
}

void StatBar::paintBar(QPainter &painter, const QRectF &track) const
{
    const Theme &theme = Theme::of(palette());
    const auto xAt = [&](int amount) {
        const double offset = track.width() * amount / Stats::Max;
        return isRightToLeft() ? track.right() - offset : track.left() + offset;
    };
    const QColor fine = m_better == Better::Higher ? QColor(0x3fb37a) : QColor(0xf0a030);
    const QPainterPath fill = roundedBox(
        QRectF(QPointF(xAt(0), track.top()), QPointF(xAt(value()), track.bottom())).normalized(), track.height() / 2);
    painter.fillPath(roundedBox(track, track.height() / 2), mix(theme.sunken, theme.line, 0.5));
    painter.fillPath(fill, isHarmful() ? QColor(0xdc3d38) : fine);
    if (isHarmful())
        painter.fillPath(fill, QBrush(withAlpha(Qt::white, 0.8), Qt::BDiagPattern));
    if (m_limit > 0)
        paintLine(painter, {xAt(m_limit), track.top()}, {xAt(m_limit), track.bottom()}, withAlpha(theme.ink, 0.55),
                  scaled(1.5));
}

} // namespace ratcade::pet
