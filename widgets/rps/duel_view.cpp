#include "widgets/rps/duel_view.h"

#include "model/rps/series.h"
#include "widgets/art/symbols.h"
#include "widgets/rps/portrait_painter.h"
#include "widgets/rps/throw_words.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/theme.h"

#include <QEasingCurve>

#include <cmath>
#include <numbers>

namespace ratcade::rps {
namespace {

constexpr std::chrono::milliseconds RevealTime{420};
/// The share of the reveal in which the card turns over.
constexpr double FlipShare = 0.35;

constexpr QRectF Design(-300, -112, 600, 224);
constexpr QRectF CardShape(-80, -92, 160, 184);
constexpr double SeatX = 116;
constexpr QPointF NextCardCentre(254, 44);
constexpr double NextCardScale = 0.42;

void paintCardBack(QPainter &painter, const QColor &colour)
{
    paintOutlined(painter, roundedBox(CardShape, 18), colour);
    const QColor pattern = mix(colour, Qt::white, 0.3);
    painter.strokePath(roundedBox(CardShape.adjusted(11, 11, -11, -11), 10), roundPen(pattern, 3));
    for (const double x : {-48.0, 48.0}) {
        for (const double y : {-60.0, 60.0})
            painter.fillPath(star({x, y}, 11, 4, 0.4), pattern);
    }
    QPainterPath question({-21, -20});
    question.cubicTo({-21, -50}, {24, -50}, {22, -21});
    question.cubicTo({21, -4}, {0, -6}, {0, 14});
    painter.strokePath(question, roundPen(QColor(0xfff6e4), 13));
    painter.fillPath(oval({0, 39}, 8.5, 8.5), QColor(0xfff6e4));
}

void paintCardFace(QPainter &painter, const Theme &theme, const HandLook &look)
{
    painter.fillPath(roundedBox(CardShape, 18), mix(theme.card, look.sleeve, theme.isDark ? 0.35 : 0.12));
    painter.strokePath(roundedBox(CardShape, 18), roundPen(mix(look.sleeve, theme.ink, 0.15), 3.5));
}

void paintWinnerGlow(QPainter &painter, double x, double strength)
{
    const PainterScope scope(painter);
    painter.translate(x, 0);
    painter.strokePath(roundedBox(CardShape, 18), roundPen(withAlpha(Gold, 0.85), 20 * strength));
}

} // namespace

DuelView::DuelView(const Series &series, const AnimationClock &clock, QWidget *parent)
    : View(parent)
    , m_series(series)
    , m_reveal(new Transition(clock, *this, RevealTime))
{
    setAccessibleRole(QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&series, &Series::roundPlayed, m_reveal, &Transition::start);
    connect(&series, &Series::changed, this, &DuelView::refresh);
    refresh();
}

void DuelView::refresh()
{
    const Round last = m_series.rounds().value(m_series.rounds().size() - 1);
    //: Each placeholder is Rock, Paper or Scissors.
    const QString throws =
        tr("You: %1. Your opponent: %2.").arg(ThrowWords::name(last.player), ThrowWords::name(last.opponent));
    setAccessibleName(m_series.rounds().isEmpty() ? QString() : throws);
    update();
}

QSize DuelView::minimumSizeHint() const
{
    return scaled(Design.size() / 4).toSize();
}

void DuelView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const PainterScope scope(painter, Design, rect());
    if (isRightToLeft())
        painter.scale(-1, 1); // the player sits where reading starts
    const auto faceDown = [&](QPointF centre, double scale, double tilt) {
        const PainterScope card(painter);
        painter.translate(centre);
        painter.rotate(tilt);
        painter.scale(isRightToLeft() ? -scale : scale, scale);
        paintCardBack(painter, handOf(m_series.state().character).sleeve);
    };

    if (m_series.rounds().isEmpty()) {
        faceDown({SeatX, 0}, 1, 3);
        painter.translate(-SeatX, 0);
        QPen dashes = roundPen(Theme::of(palette()).muted, 2.5);
        dashes.setDashPattern({3, 4});
        painter.strokePath(roundedBox(CardShape, 18), dashes);
        paintFaded(painter, CardShape.adjusted(10, 10, -10, -10), handPicture(Throw::Rock), DisabledOpacity);
        return;
    }
    const double progress = m_reveal->progress();
    if (m_series.phase() == Series::Phase::Playing)
        faceDown(NextCardCentre, NextCardScale * std::min(progress * 1.5, 1.0), 8);
    paintThrows(painter, m_series.rounds().last(), progress);
}

void DuelView::paintThrows(QPainter &painter, Round round, double progress) const
{
    const Theme &theme = Theme::of(palette());
    const double settled =
        QEasingCurve(QEasingCurve::OutBack).valueForProgress((progress - FlipShare) / (1 - FlipShare));
    const double winnerX = round.outcome() == Outcome::Win ? -SeatX : SeatX;
    const bool showsWinner = round.outcome() != Outcome::Tie && progress > FlipShare;
    if (showsWinner)
        paintWinnerGlow(painter, winnerX, settled);

    const auto paintSeat = [&](double x, double widthScale, Throw shape, const HandLook &look) {
        const PainterScope seat(painter);
        painter.translate(x, 0);
        painter.scale(widthScale, 1);
        paintCardFace(painter, theme, look);
        painter.rotate(10);
        paintHand(painter, CardShape.adjusted(10, 10, -10, -10), shape, look, std::min(progress / 0.55, 1.0));
    };
    paintSeat(-SeatX, 1, round.player, HandLook::player());

    const double turn = std::cos(std::min(progress / FlipShare, 1.0) * std::numbers::pi); // from 1, face down, to -1
    if (turn > 0) {
        const PainterScope card(painter);
        painter.translate(SeatX, 0);
        painter.scale(turn, 1);
        paintCardBack(painter, handOf(m_series.state().character).sleeve);
    } else {
        paintSeat(SeatX, turn, round.opponent, handOf(m_series.state().character));
    }

    // The sign between the cards opens toward the winner.
    const QPen signPen = roundPen(withAlpha(theme.ink, settled), 6);
    if (round.outcome() == Outcome::Tie) {
        for (const double y : {-7.0, 7.0})
            paintLine(painter, {-12, y}, {12, y}, signPen.color(), signPen.widthF());
    } else if (showsWinner) {
        const double open = std::copysign(9.0, winnerX);
        QPainterPath sign({open, -14});
        sign.lineTo(-open, 0);
        sign.lineTo(open, 14);
        painter.strokePath(sign, signPen);
        paintOutlined(painter, star({winnerX + std::copysign(70.0, winnerX), -84}, 23 * settled), QColor(Gold));
    }
}

} // namespace ratcade::rps
