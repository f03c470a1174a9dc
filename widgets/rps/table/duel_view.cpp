#include "widgets/rps/table/duel_view.h"

#include "widgets/art/symbols.h"
#include "widgets/rps/throw_words.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/easing.h"
#include "widgets/theme/theme.h"

#include <QEasingCurve>

namespace ratcade::rps {
namespace {

constexpr std::chrono::milliseconds RevealTime{520};
constexpr std::chrono::milliseconds FlourishTime{350};
/// The shares of the reveal by which the card has turned over, and the fists have been shaken.
constexpr double FlipShare = 0.2;
constexpr double ShakeShare = 0.7;

constexpr QRectF Design(-236, -112, 472, 224);
constexpr QRectF CardShape(-80, -92, 160, 184);
constexpr EnumMap<Side, double> SeatX{{Side::Near, -116}, {Side::Far, 116}};
constexpr QPointF NextCardCentre(204, 72);
constexpr double NextCardScale = 0.32;
constexpr QRectF PrizeBox(-66, -70, 132, 140);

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

} // namespace

DuelView::DuelView(const AnimationClock &clock, QWidget *parent)
    : View(parent)
    , m_suspense(clock.suspense())
    , m_reveal(new Transition(clock, *this, RevealTime))
    , m_flourish(new Transition(clock, *this, FlourishTime))
{
    setAccessibleRole(QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(m_reveal, &Transition::finished, m_flourish, &Transition::start);
    connect(m_reveal, &Transition::finished, &m_suspense, &Suspense::end);
}

DuelView::~DuelView()
{
    if (m_reveal->progress() < 1) // later, since those who wait for it may be half destroyed
        QMetaObject::invokeMethod(&m_suspense, &Suspense::end, Qt::QueuedConnection);
}

void DuelView::setScene(const TableScene &scene)
{
    m_scene = scene;
    refresh();
}

void DuelView::reveal(Round round)
{
    if (m_reveal->progress() < 1) {
        m_reveal->finish();
        return;
    }
    m_revealed = round;
    m_suspense.begin();
    m_reveal->start();
}

void DuelView::refresh()
{
    const Round last = m_scene.rounds.value(m_scene.rounds.size() - 1);
    const QString nearThrow = ThrowWords::name(last.player);
    const QString farThrow = ThrowWords::name(last.opponent);
    const auto &[nearSeat, farSeat] = static_cast<const std::array<Seat, 2> &>(m_scene.seats);
    const QString throws = nearSeat.name.isEmpty()
                               //: Each placeholder is Rock, Paper or Scissors.
                               ? tr("You: %1. Your opponent: %2.").arg(nearThrow, farThrow)
                               //: Two names, each with its throw.
                               : tr("%1: %2. %3: %4.").arg(nearSeat.name, nearThrow, farSeat.name, farThrow);
    setAccessibleName(m_scene.rounds.isEmpty() ? QString() : throws);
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
        painter.scale(-1, 1); // the Near side sits where reading starts
    const auto hasPersonThrown = [](const Seat &seat) { return seat.hasThrown && !seat.character; };
    if (m_reveal->progress() < 1)
        paintThrows(painter, m_revealed, m_reveal->progress());
    else if (m_scene.rounds.isEmpty() || std::ranges::any_of(m_scene.seats, hasPersonThrown))
        paintWaiting(painter);
    else
        paintLastGame(painter);
}

void DuelView::paintWaiting(QPainter &painter) const
{
    QPen dashes = roundPen(Theme::of(palette()).muted, 2.5);
    dashes.setDashPattern({3, 4});
    for (const Side side : EnumValues<Side>) {
        if (m_scene.seats[side].hasThrown) {
            paintFaceDown(painter, side, {SeatX[side], 0}, 1);
            continue;
        }
        const QRectF card = CardShape.translated(SeatX[side], 0);
        painter.strokePath(roundedBox(card, 18), dashes);
        paintFaded(painter, card.adjusted(10, 10, -10, -10), handPicture(Throw::Rock, m_scene.seats[side].hand),
                   DisabledOpacity);
    }
}

void DuelView::paintLastGame(QPainter &painter) const
{
    paintOutcome(painter, m_scene.rounds.last());
    if (!m_scene.result) {
        if (m_scene.seats[Side::Far].hasThrown)
            paintFaceDown(painter, Side::Far, NextCardCentre, NextCardScale * ramp(m_flourish->progress(), 0, 1));
        return;
    }
    // The last game steps back behind the result of the match.
    const double shown = m_flourish->progress();
    painter.fillRect(Design.adjusted(-2, -2, 2, 2), withAlpha(Theme::of(palette()).card, 0.62 * shown));
    if (m_scene.result == Outcome::Win || !m_scene.seats[Side::Far].character) {
        const double size = QEasingCurve(QEasingCurve::OutBack).valueForProgress(shown);
        painter.scale(size, size);
        painter.fillPath(star({}, 92, 12, 0.75), mix(Theme::of(palette()).card, Gold, 0.35));
        ratcade::paintTrophy(painter, PrizeBox);
    }
}

void DuelView::paintFaceDown(QPainter &painter, Side side, QPointF centre, double scale) const
{
    const PainterScope card(painter);
    painter.translate(centre);
    painter.rotate(side == Side::Far ? 4 : -4);
    painter.scale(isRightToLeft() ? -scale : scale, scale);
    paintCardBack(painter, m_scene.seats[side].hand.sleeve);
}

void DuelView::paintThrows(QPainter &painter, Round round, double progress) const
{
    const double turn = std::cos(std::min(progress / FlipShare, 1.0) * std::numbers::pi); // from 1, face down, to -1
    const double shake = progress < ShakeShare ? bounce(progress / ShakeShare, 2) : 0;
    for (const Side side : EnumValues<Side>) {
        const HandLook &look = m_scene.seats[side].hand;
        const PainterScope seat(painter);
        painter.translate(SeatX[side], 0);
        painter.scale(side == Side::Far ? turn : 1, 1);
        if (side == Side::Far && turn > 0) {
            paintCardBack(painter, look.sleeve);
            continue;
        }
        paintCardFace(painter, Theme::of(palette()), look);
        painter.translate(0, -16 * shake);
        painter.rotate(10 - 14 * shake);
        paintHand(painter, CardShape.adjusted(10, 10, -10, -10), side == Side::Near ? round.player : round.opponent,
                  look, ramp(progress, ShakeShare, 0.9));
    }
}

void DuelView::paintOutcome(QPainter &painter, Round round) const
{
    const double settled = QEasingCurve(QEasingCurve::OutBack).valueForProgress(m_flourish->progress());
    const QPen signPen = roundPen(withAlpha(Theme::of(palette()).ink, m_flourish->progress()), 6);
    if (round.outcome() == Outcome::Tie) {
        paintThrows(painter, round, 1);
        for (const double y : {-7.0, 7.0})
            paintLine(painter, {-12, y}, {12, y}, signPen.color(), signPen.widthF());
        return;
    }
    const double winnerX = SeatX[round.outcome() == Outcome::Win ? Side::Near : Side::Far];
    painter.strokePath(roundedBox(CardShape.translated(winnerX, 0), 18), roundPen(withAlpha(Gold, 0.85), 20 * settled));
    paintThrows(painter, round, 1);
    // The sign between the cards opens toward the winner.
    const double open = std::copysign(9.0, winnerX);
    QPainterPath sign({open, -14});
    sign.lineTo(-open, 0);
    sign.lineTo(open, 14);
    painter.strokePath(sign, signPen);
    paintOutlined(painter, star({winnerX + std::copysign(70.0, winnerX), -84}, 23 * settled), QColor(Gold));
}

} // namespace ratcade::rps
