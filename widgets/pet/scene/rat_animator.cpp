#include "widgets/pet/scene/rat_animator.h"

#include "widgets/pet/art/hand_toy_painter.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/rps/art/hand_painter.h"
#include "widgets/theme/easing.h"

namespace ratcade::pet {
namespace {

constexpr double BlendSeconds = 0.35;
constexpr double BlinkEverySeconds = 3.7;
constexpr double GazeTurnsPerSecond = 7;
/// The eyes turn less far toward anything nearer than this.
constexpr double FullGazeDistance = 130;
constexpr double BallRadius = 17;
constexpr double PawRadius = 58;

QPointF onScreen(const RatPose &pose, QPointF joint)
{
    return {joint.x() * pose.facing, joint.y() - pose.hop};
}

double sideOf(const RatPose &pose)
{
    return pose.facing < 0 ? -1 : 1;
}

QPointF mouthOf(const RatPose &pose)
{
    return onScreen(pose, pose.head + QPointF(52, 34));
}

QPointF thrownPawCentre(const RatPose &pose)
{
    return onScreen(pose, pose.farHand + QPointF(46, -10));
}

} // namespace

bool RatAnimator::isBlending() const
{
    return m_state.stepSeconds < BlendSeconds && !m_state.isHeld;
}

void RatAnimator::follow(const RatState &state, double seconds, std::optional<QPointF> watched)
{
    if (state.stepNumber != m_state.stepNumber) {
        m_state.stepSeconds += seconds;
        m_blendFrom = blendedFrame();
        m_blendFrom.pose.roll = std::remainder(m_blendFrom.pose.roll, 360); // unwinds by the shorter way
    }
    m_state = state;
    if (state.isHeld) {
        m_lifeSeconds = BetweenBlinks;
        m_interest = 0;
    } else {
        m_lifeSeconds += seconds;
        turnToward(watched, seconds);
    }
    m_frame = blendedFrame();
    addSignsOfLife();
}

void RatAnimator::paint(QPainter &painter, const RatLook &look) const
{
    const RatPose &pose = m_frame.pose;
    const PlanStep &step = m_state.step;
    if (!step.isAtItem() && step.behaviour != Behaviour::PileOn)
        paintRatShadow(painter, pose);
    paintRat(painter, pose, look);

    if (m_frame.food > 0) {
        const PainterScope scope(painter);
        painter.translate(onScreen(pose, (pose.nearHand + pose.farHand) / 2 + QPointF(4, -5)));
        painter.scale(m_frame.food, m_frame.food);
        if (step.treat)
            paintTreat(painter, *step.treat);
        else
            paintPellet(painter);
    }
    if (step.carriesToy) {
        paintPomPom(painter, mouthOf(pose));
    } else if (step.goal && step.treat) {
        treatPicture (*step.treat)(painter, squareAround(mouthOf(pose), PomPomRadius));
    }
    if (m_frame.ball)
        paintPlaySymbol(painter, squareAround(*m_frame.ball, BallRadius));
    if (step.behaviour == Behaviour::ThrowPaw) {
        const PainterScope scope(painter);
        painter.translate(thrownPawCentre(pose));
        painter.scale(sideOf(pose), 1);
        painter.rotate(72);
        rps::paintHand(painter, squareAround({}, PawRadius), step.round ? step.round->opponent : rps::Throw::Rock,
                       rps::HandLook::paw(look.fur), step.round ? ramp(m_state.stepSeconds, 0, 0.2) : 0);
    }
}

void RatAnimator::paintAbove(QPainter &painter) const
{
    const PainterScope scope(painter);
    painter.translate(onScreen(m_frame.pose, m_frame.pose.head));
    paintEmote(painter, m_frame.emote, m_state.stepSeconds, sideOf(m_frame.pose));
}

QRectF RatAnimator::extent(const RatLook &look) const
{
    const RatPose &pose = m_frame.pose;
    QRectF extent = ratExtent(pose, look);
    if (m_frame.emote != Emote::None)
        extent |= QTransform::fromScale(sideOf(pose), 1).mapRect(EmoteExtent).translated(onScreen(pose, pose.head));
    if (m_frame.ball)
        extent |= squareAround(*m_frame.ball, BallRadius);
    if (m_state.step.goal)
        extent |= squareAround(mouthOf(pose), PomPomRadius);
    if (m_state.step.behaviour == Behaviour::ThrowPaw)
        extent |= squareAround(thrownPawCentre(pose), PawRadius * 1.2);
    return extent;
}

RatFrame RatAnimator::blendedFrame() const
{
    RatFrame frame = frameOf(m_state.step, m_state.stepSeconds);
    frame.pose.facing *= m_state.facing;
    frame.shift.rx() *= m_state.facing;
    if (frame.ball)
        frame.ball->rx() *= m_state.facing;
    if (!isBlending())
        return frame;

    const double share = ramp(m_state.stepSeconds, 0, BlendSeconds);
    const QPointF jump = frame.shift - m_blendFrom.shift;
    frame.pose = blend(m_blendFrom.pose, frame.pose, share);
    frame.pose.hop += std::min(std::abs(jump.y()), 50.0) * leap(share, 0, 1); // on to a toy, or off it
    frame.shift = m_blendFrom.shift + jump * share;
    frame.size = std::lerp(m_blendFrom.size, frame.size, share);
    frame.fitToItem = std::lerp(m_blendFrom.fitToItem, frame.fitToItem, share);
    frame.attention = std::lerp(m_blendFrom.attention, frame.attention, share);
    frame.food *= share;
    return frame;
}

void RatAnimator::turnToward(std::optional<QPointF> watched, double seconds)
{
    const double share = std::min(seconds * GazeTurnsPerSecond, 1.0);
    m_interest = std::lerp(m_interest, watched ? 1 : 0, share);
    if (watched) {
        const double distance = std::max(std::hypot(watched->x(), watched->y()), FullGazeDistance);
        m_gaze += (*watched / distance - m_gaze) * share;
    }
}

void RatAnimator::addSignsOfLife()
{
    RatPose &pose = m_frame.pose;
    const bool isAsleep = m_state.step.behaviour == Behaviour::Sleep;
    pose.breath = isAsleep ? 1.6 * wave(m_lifeSeconds, 0.3) : wave(m_lifeSeconds, 0.6);
    pose.eyesOpen *= 1 - plateau(std::fmod(m_lifeSeconds, BlinkEverySeconds), 0, 0.22, 0.06);
    pose.tailTip += QPointF(5 * wave(m_lifeSeconds, 0.31), 3 * wave(m_lifeSeconds, 0.43));

    const double attention = m_frame.attention * m_interest;
    pose.turn = std::lerp(pose.turn, 0.75 * m_gaze.x() * sideOf(pose), attention);
    pose.nod += 24 * m_gaze.y() * m_gaze.x() * sideOf(pose) * attention;
    pose.gaze = m_gaze * attention;
}

} // namespace ratcade::pet
