#include "widgets/pet/life/actor.h"

#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/rps/hand_painter.h"
#include "widgets/theme/easing.h"

namespace ratcade::pet {
namespace {

constexpr double BlendSeconds = 0.35;
constexpr double BlinkEverySeconds = 3.7;
/// In scene units a second.
constexpr double WalkSpeed = 150;
constexpr double IllWalkSpeed = 80;
constexpr double RunSpeed = 400;
/// The share of an act at which it is most itself.
constexpr double TellingShare = 0.42;
constexpr double BallRadius = 17;
constexpr double PawRadius = 58;

double speedOf(const Act &act)
{
    if (act.behaviour == Behaviour::Run)
        return RunSpeed;
    return act.mood == Mood::Ill ? IllWalkSpeed : WalkSpeed;
}

QPointF onScreen(const RatPose &pose, QPointF joint)
{
    return {joint.x() * pose.facing, joint.y() - pose.hop};
}

double sideOf(const RatPose &pose)
{
    return pose.facing < 0 ? -1 : 1;
}

QPointF thrownPawCentre(const RatPose &pose)
{
    return onScreen(pose, pose.farHand + QPointF(46, -10));
}

} // namespace

Actor::Actor(QPointF position)
    : m_position(position)
{
}

bool Actor::isDone() const
{
    return m_rest.isEmpty() && isActOver();
}

bool Actor::isBlending() const
{
    return m_blendFrom && m_actTime < BlendSeconds;
}

Moment Actor::moment() const
{
    Moment moment = blendedMoment();
    RatPose &pose = moment.pose;
    const bool isAsleep = m_act.behaviour == Behaviour::Sleep;
    pose.breath = isAsleep ? 1.6 * wave(m_lifeTime, 0.3) : wave(m_lifeTime, 0.6);
    pose.eyesOpen *= 1 - plateau(std::fmod(m_lifeTime, BlinkEverySeconds), 0, 0.22, 0.06);
    pose.tailTip += QPointF(5 * wave(m_lifeTime, 0.31), 3 * wave(m_lifeTime, 0.43));

    const double attention = moment.attention * m_interest;
    pose.turn = std::lerp(pose.turn, 0.75 * m_gaze.x() * sideOf(pose), attention);
    pose.nod += 24 * m_gaze.y() * m_gaze.x() * sideOf(pose) * attention;
    pose.gaze = m_gaze * attention;
    return moment;
}

void Actor::perform(const Plan &plan)
{
    m_rest = plan;
    begin(m_rest.takeFirst());
}

void Actor::holdStill()
{
    while (m_act.goal) {
        m_position = *m_act.goal;
        begin(m_rest.isEmpty() ? Act{.mood = m_act.mood} : m_rest.takeFirst());
    }
    m_rest.clear();
    m_blendFrom.reset();
    m_actTime = m_act.seconds * TellingShare;
    m_lifeTime = 1; // between two blinks
    m_interest = 0;
}

void Actor::advance(double seconds)
{
    m_actTime += seconds;
    m_lifeTime += seconds;
    if (m_act.goal) {
        QLineF way(m_position, *m_act.goal);
        m_position =
            way.length() <= speedOf(m_act) * seconds ? way.p2() : way.pointAt(speedOf(m_act) * seconds / way.length());
    }
    if (isActOver() && !m_rest.isEmpty())
        begin(m_rest.takeFirst());

    constexpr double FullGazeDistance = 130;
    const double follow = std::min(seconds * 7, 1.0);
    m_interest = std::lerp(m_interest, m_watched ? 1 : 0, follow);
    if (m_watched) {
        const double distance = std::max(std::hypot(m_watched->x(), m_watched->y()), FullGazeDistance);
        m_gaze += (*m_watched / distance - m_gaze) * follow;
    }
}

bool Actor::isActOver() const
{
    return m_act.goal ? m_position == *m_act.goal : m_actTime >= m_act.seconds;
}

void Actor::begin(const Act &act)
{
    m_blendFrom = blendedMoment();
    m_blendFrom->pose.roll = std::remainder(m_blendFrom->pose.roll, 360); // unwinds by the shorter way
    m_act = act;
    m_actTime = 0;
    if (act.goal && std::abs(act.goal->x() - m_position.x()) > 1)
        m_facing = act.goal->x() > m_position.x() ? 1 : -1;
    m_facing = act.facing.value_or(m_facing);
}

Moment Actor::blendedMoment() const
{
    Moment moment = momentOf(m_act, m_actTime);
    moment.pose.facing *= m_facing;
    moment.shift.rx() *= m_facing;
    if (moment.ball)
        moment.ball->rx() *= m_facing;
    if (!isBlending())
        return moment;

    const double share = ramp(m_actTime, 0, BlendSeconds);
    const QPointF jump = moment.shift - m_blendFrom->shift;
    moment.pose = blend(m_blendFrom->pose, moment.pose, share);
    moment.pose.hop += std::min(std::abs(jump.y()), 50.0) * leap(share, 0, 1); // on to a toy, or off it
    moment.shift = m_blendFrom->shift + jump * share;
    moment.size = std::lerp(m_blendFrom->size, moment.size, share);
    moment.attention = std::lerp(m_blendFrom->attention, moment.attention, share);
    moment.food *= share;
    return moment;
}

void paintActor(QPainter &painter, const Actor &actor, const Moment &moment, const RatLook &look)
{
    const RatPose &pose = moment.pose;
    const Act &act = actor.act();
    if (!act.toy)
        paintRatShadow(painter, pose);
    paintRat(painter, pose, look);

    if (moment.food > 0) {
        const PainterScope scope(painter);
        painter.translate(onScreen(pose, (pose.nearHand + pose.farHand) / 2 + QPointF(4, -5)));
        painter.scale(moment.food, moment.food);
        if (act.treat)
            paintTreat(painter, *act.treat);
        else
            paintPellet(painter);
    }
    if (moment.ball)
        paintPlaySymbol(painter, squareAround(*moment.ball, BallRadius));
    if (act.behaviour == Behaviour::ThrowPaw) {
        const PainterScope scope(painter);
        painter.translate(thrownPawCentre(pose));
        painter.scale(sideOf(pose), 1);
        painter.rotate(72);
        rps::paintHand(painter, squareAround({}, PawRadius), act.round ? act.round->opponent : rps::Throw::Rock,
                       rps::HandLook::paw(look.fur), act.round ? ramp(actor.actTime(), 0, 0.2) : 0);
    }
}

void paintActorEmote(QPainter &painter, const Actor &actor, const Moment &moment)
{
    const PainterScope scope(painter);
    painter.translate(onScreen(moment.pose, moment.pose.head));
    paintEmote(painter, moment.emote, actor.actTime(), sideOf(moment.pose));
}

QRectF actorExtent(const Actor &actor, const Moment &moment)
{
    const RatPose &pose = moment.pose;
    QRectF extent = ratExtent(pose);
    if (moment.emote != Emote::None)
        extent |= QTransform::fromScale(sideOf(pose), 1).mapRect(EmoteExtent).translated(onScreen(pose, pose.head));
    if (moment.ball)
        extent |= squareAround(*moment.ball, BallRadius);
    if (actor.act().behaviour == Behaviour::ThrowPaw)
        extent |= squareAround(thrownPawCentre(pose), PawRadius * 1.2);
    return extent;
}

} // namespace ratcade::pet
