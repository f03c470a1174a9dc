#include "widgets/pet/games/number_line.h"

#include "model/pet/number_guess.h"
#include "widgets/art/painting.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>

namespace ratcade::pet {
namespace {

constexpr int AllNumbers = NumberGuess::Max - NumberGuess::Min + 1;
constexpr double BubbleHeight = 26;
constexpr double TrackHeight = 32;
constexpr double CellWidth = 36;
constexpr double MinLabelPitch = 28;

} // namespace

NumberLine::NumberLine(const NumberGuess &game, QWidget *parent)
    : View(parent)
    , m_game(game)
{
    setAccessibleRole(QAccessible::Graphic);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&game, &NumberGuess::changed, this, &NumberLine::refresh);
    refresh();
}

void NumberLine::refresh()
{
    setAccessibleName(tr("The number lies from %L1 to %L2.").arg(m_game.lowest()).arg(m_game.highest()));
    update();
}

QPointF NumberLine::positionOf(int number) const
{
    const QRectF open = openPart();
    return {open.left() + open.width() * (number - m_game.lowest() + 0.5) / openCount(), open.center().y()};
}

QSize NumberLine::sizeHint() const
{
    return {2 * AllNumbers, qRound(symbolSize(BubbleHeight + TrackHeight)) + 4};
}

void NumberLine::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double cell = scaledWithText(CellWidth);
    const QRectF open = openPart();
    const double thinner = symbolSize(9.0);
    const QPainterPath ruledOut = roundedBox(track().adjusted(0, thinner, 0, -thinner), scaled(7.0));
    painter.fillPath(ruledOut, theme.sunken);
    painter.fillPath(ruledOut, QBrush(theme.line, Qt::BDiagPattern));
    paintOutlined(painter, roundedBox(open, scaled(8.0)), QColor(0xffd970), scaled(2.0));

    const auto paintNumber = [&](int number, double y, const QColor &colour) {
        const double x = std::clamp(positionOf(number).x(), cell / 2, width() - cell / 2);
        paintText(painter, squareAround({x, y}, cell / 2), Qt::AlignCenter, Format::number(number),
                  fontFor(TextStyle::Strong), colour);
    };
    const double pitch = open.width() / openCount();
    const int labelEvery =
        pitch >= scaledWithText(MinLabelPitch) ? 1 : (pitch * 5 >= scaledWithText(MinLabelPitch) ? 5 : 10);
    for (int number = m_game.lowest(); number <= m_game.highest(); ++number) {
        const double x = positionOf(number).x();
        const bool isClearOfEnds = std::min(x - open.left(), open.right() - x) > cell + 2;
        if (labelEvery == 1 || (number % labelEvery == 0 && isClearOfEnds))
            paintNumber(number, open.center().y(), OutlineColour);
        paintLine(painter, {x, open.bottom() - 1}, {x, open.bottom() - scaled(4)}, withAlpha(OutlineColour, 0.6),
                  scaled(1.0));
    }
    if (labelEvery > 1) {
        for (const auto &[number, x] : {std::pair(m_game.lowest(), open.left() + cell / 2 - 2),
                                        std::pair(m_game.highest(), open.right() - cell / 2)})
            paintText(painter, squareAround({x, open.center().y()}, cell / 2), Qt::AlignCenter, Format::number(number),
                      fontFor(TextStyle::Strong), OutlineColour);
    }

    if (const auto number = m_pointerX ? numberAt(*m_pointerX) : std::nullopt) {
        const double x = positionOf(*number).x();
        const double tail = scaled(5.0);
        const QRectF bubble(std::clamp(x - cell / 2, 0.0, width() - cell), 0, cell,
                            symbolSize(BubbleHeight) - scaled(3));
        painter.fillPath(roundedBox(bubble, scaled(8.0)), theme.accent);
        painter.fillPath(
            polygon(
                {{x - tail, bubble.bottom() - 1}, {x + tail, bubble.bottom() - 1}, {x, bubble.bottom() + scaled(8)}}),
            theme.accent);
        paintNumber(*number, bubble.center().y(), theme.onAccent);
    }
}

void NumberLine::mouseMoveEvent(QMouseEvent *event)
{
    m_pointerX = event->position().x();
    update();
}

void NumberLine::mousePressEvent(QMouseEvent *event)
{
    if (const auto number = numberAt(event->position().x()); number && event->button() == Qt::LeftButton)
        emit picked(*number);
}

/// The line has moved since the first click, so the second would be a guess that nobody meant.
void NumberLine::mouseDoubleClickEvent(QMouseEvent * /*event*/) {}

void NumberLine::leaveEvent(QEvent * /*event*/)
{
    m_pointerX.reset();
    update();
}

QRectF NumberLine::track() const
{
    return {scaled(1.0), symbolSize(BubbleHeight) + 2, width() - scaled(2.0), symbolSize(TrackHeight)};
}

QRectF NumberLine::openPart() const
{
    const QRectF whole = track();
    const int below = m_game.lowest() - NumberGuess::Min;
    const int ruledOut = AllNumbers - openCount();
    const double roomy =
        std::min(openCount() * scaledWithText(CellWidth), whole.width() * (0.55 + 0.45 * openCount() / AllNumbers));
    const double left = ruledOut == 0 ? 0 : (whole.width() - roomy) * below / ruledOut;
    return {whole.left() + left, whole.top(), roomy, whole.height()};
}

int NumberLine::openCount() const
{
    return m_game.highest() - m_game.lowest() + 1;
}

std::optional<int> NumberLine::numberAt(double x) const
{
    const QRectF open = openPart();
    if (m_game.isSolved() || x < open.left() || x >= open.right())
        return std::nullopt;
    return m_game.lowest() + static_cast<int>((x - open.left()) / open.width() * openCount());
}

} // namespace ratcade::pet
