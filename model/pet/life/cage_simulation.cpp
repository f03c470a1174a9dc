#include "model/pet/life/cage_simulation.h"

#include "model/pet/life/plans.h"

#include <algorithm>
#include <utility>

namespace ratcade::pet {
namespace {

using enum Behaviour;

constexpr double HeldReactionSeconds = 3;
/// A shorter step only leads up to the one that a still picture should show.
constexpr double ShortestHeldStep = 1;
/// How long the pointer must rest before a rat comes to it.
constexpr double LureSeconds = 0.5;
constexpr double WithinReach = 150;
/// From the feet of a rat that faces right.
constexpr QPointF NoseOffset(110, -60);
/// How far the items of the back row reach toward the front.
constexpr double BackRowDepth = 30;
constexpr double SeatWidth = 260;

} // namespace

CageSimulation::CageSimulation(Habitat habitat, Seed seed)
    : m_habitat(std::move(habitat))
    , m_random(seed)
{
}

void CageSimulation::setHabitat(const Habitat &habitat)
{
    const bool isRebuilt = habitat.platforms() != m_habitat.platforms() || habitat.ramps() != m_habitat.ramps();
    m_habitat = habitat;
    const auto isGone = [this](const Item &item) { return !m_habitat.items().contains(item); };
    for (auto &[id, rat] : m_rats) {
        if (std::ranges::any_of(rat.task, [&](const PlanStep &step) { return step.item && isGone(*step.item); }))
            rat.task.clear();
        if (isRebuilt)
            rat.runner.jumpTo(homeOf(rat));
        if (isRebuilt || std::ranges::any_of(rat.runner.itemsNeeded(), isGone))
            startNextPlan(rat);
    }
}

QList<RatId> CageSimulation::ratIds() const
{
    QList<RatId> ids;
    for (const auto &[id, rat] : m_rats)
        ids.append(id);
    return ids;
}

void CageSimulation::addRat(RatId id, const RatProfile &profile)
{
    Resident rat{.profile = profile};
    while (std::ranges::any_of(m_rats, [&rat](const auto &other) { return other.second.seat == rat.seat; }))
        ++rat.seat;
    rat.runner.jumpTo(homeOf(rat));
    start(rat, {showMood(profile.mood)}, Cause::OwnChoice);
    rat.runner.holdStill();
    m_rats.emplace(id, rat);
}

void CageSimulation::addPosedRat(RatId id, const RatProfile &profile, const RatState &state)
{
    m_rats.emplace(id, Resident{.profile = profile, .runner = PlanRunner(state)});
}

void CageSimulation::removeRat(RatId id)
{
    callOffMeetingOf(m_rats.at(id));
    m_rats.erase(id);
}

void CageSimulation::start(RatId id, const Plan &plan, Cause cause)
{
    if (cause == Cause::Reaction)
        rouse();
    start(m_rats.at(id), plan, cause);
}

void CageSimulation::setPointer(std::optional<QPointF> point)
{
    m_pointer = point;
    m_pointerRestSeconds = 0;
    m_isPointerMet = false;
}

std::optional<double> CageSimulation::nightProgress() const
{
    return m_nightSecondsLeft > 0 ? std::optional(1 - m_nightSecondsLeft / NightSeconds) : std::nullopt;
}

void CageSimulation::beginNight()
{
    if (m_isStill)
        return;
    m_isNightDue = isMealUnderway();
    if (!m_isNightDue)
        m_nightSecondsLeft = NightSeconds;
}

void CageSimulation::endNight()
{
    m_isNightDue = false;
    m_nightSecondsLeft = 0;
}

void CageSimulation::setStill(bool isStill)
{
    m_isStill = isStill;
    endNight();
    for (auto &[id, rat] : m_rats)
        startNextPlan(rat);
}

bool CageSimulation::rouse()
{
    m_secondsAlone = 0;
    bool hadSettled = false;
    for (auto &[id, rat] : m_rats) {
        if (!rat.isSettling)
            continue;
        hadSettled = true;
        const bool wakesUp = rat.task.isEmpty() && rat.runner.state().step.behaviour == Sleep;
        start(rat, wakesUp ? Plan{StretchStep} : nextPlan(rat), Cause::OwnChoice);
    }
    return hadSettled;
}

bool CageSimulation::isActive() const
{
    return m_toyInHand || std::ranges::any_of(m_rats, [this](const auto &entry) {
               const Resident &rat = entry.second;
               return m_isStill ? rat.holdSecondsLeft > 0 : !(rat.isSettling && rat.runner.isDone());
           });
}

void CageSimulation::advance(double seconds)
{
    if (!m_isStill)
        seconds = std::min(seconds, LongestAdvance);
    m_nightSecondsLeft = std::max(m_nightSecondsLeft - seconds, 0.0);
    m_pointerRestSeconds += seconds;
    m_secondsAlone += seconds;
    for (const auto &[id, rat] : m_rats)
        advanceRat(id, seconds);
    beginMeetingsOfAllPresent();
    if (m_isNightDue)
        beginNight();
}

bool CageSimulation::isMealUnderway() const
{
    const auto isBowl = [](const Item &item) { return item.info().use == ItemUse::Eat; };
    return std::ranges::any_of(
        m_rats, [&](const auto &entry) { return std::ranges::any_of(entry.second.runner.itemsNeeded(), isBowl); });
}

/// The first seat is the stage, and the others lie to its left and right in turn.
Spot CageSimulation::homeOf(const Resident &rat) const
{
    const int placesAside = rat.seat % 2 == 0 ? rat.seat / 2 : -(rat.seat + 1) / 2;
    return m_habitat.floor().spotAt(m_habitat.stage().ground + QPointF(placesAside * SeatWidth, 0));
}

Vicinity CageSimulation::vicinityOf(const Resident &rat) const
{
    Vicinity around{m_habitat, m_habitat.items()};
    for (const auto &[id, other] : m_rats) {
        if (&other == &rat)
            continue;
        for (const Item &item : other.runner.itemsNeeded())
            around.freeItems.removeOne(item);
        around.otherRats.append(other.runner.state().step.goal.value_or(other.runner.state().spot));
    }
    return around;
}

Plan CageSimulation::nextPlan(const Resident &rat)
{
    if (!rat.task.isEmpty())
        return rat.task;
    const Mood mood = rat.profile.mood;
    const Spot &spot = rat.runner.state().spot;
    const bool isAmongItems = spot.surface == FloorId && spot.depth() < BackRow + BackRowDepth;
    if (m_isStill || isAmongItems || m_habitat.findRamp(spot.surface))
        return {goTo(homeOf(rat)), showMood(mood)};
    // After a reaction, a need shows at once and is not left to chance.
    if (rat.cause == Cause::Reaction && mood < Mood::Content)
        return {showMood(mood)};
    return chooseIdlePlan(rat.profile, spot, vicinityOf(rat), m_random);
}

std::optional<Plan> CageSimulation::planToMeetPointer(const Resident &rat) const
{
    const RatState &state = rat.runner.state();
    const bool isFree = rat.cause == Cause::OwnChoice && rat.task.isEmpty() && state.step.behaviour != Sleep &&
                        rat.profile.mood != Mood::Ill && rat.meeting == NoMeeting && state.spot.surface == FloorId;
    if (!m_pointer || m_isPointerMet || m_pointerRestSeconds < LureSeconds || !isFree)
        return std::nullopt;

    const double across = m_pointer->x() - state.spot.ground.x();
    if (std::abs(across) < WithinReach)
        return std::nullopt;
    const double side = across > 0 ? 1 : -1;
    const Platform openFloor{.area = m_habitat.floor().openArea};
    const Spot spot = openFloor.spotAt(*m_pointer - QPointF(side * NoseOffset.x(), NoseOffset.y()));
    const bool isHighUp = m_pointer->y() < spot.depth() - WithinReach;
    return Plan{
        goTo(spot), {.behaviour = isHighUp ? Rear : Sniff, .seconds = 2, .facing = side}, showMood(rat.profile.mood)};
}

void CageSimulation::start(Resident &rat, const Plan &plan, Cause cause)
{
    callOffMeetingOf(rat);
    const Mood mood = rat.profile.mood;
    Plan steps = withRoutes(plan, m_habitat, rat.runner.state().spot).value_or(Plan());
    if (m_isStill)
        steps.removeIf([](const PlanStep &step) {
            return step.waitsForOthers || (!step.goal && step.seconds < ShortestHeldStep);
        });
    if (steps.isEmpty())
        steps = {showMood(mood)};
    for (PlanStep &step : steps) {
        step.mood = mood;
        if (mood == Mood::Ill && step.behaviour == Run)
            step.behaviour = Walk;
    }

    rat.cause = cause;
    rat.isSettling = false;
    rat.holdSecondsLeft = cause == Cause::Reaction ? HeldReactionSeconds : 0;
    rat.runner.start(steps);
    if (m_isStill)
        rat.runner.holdStill();
}

void CageSimulation::startNextPlan(Resident &rat)
{
    start(rat, nextPlan(rat), Cause::OwnChoice);
}

/// One in need goes on showing that, and one with a task stays at it.
void CageSimulation::settle(Resident &rat)
{
    const Mood mood = rat.profile.mood;
    if (rat.task.isEmpty())
        start(rat, {goTo(homeOf(rat)), mood < Mood::Content ? showMood(mood) : PlanStep{Sleep}}, Cause::OwnChoice);
    rat.isSettling = true;
}

void CageSimulation::advanceRat(RatId id, double seconds)
{
    Resident &rat = m_rats.at(id);
    if (m_isStill) {
        rat.holdSecondsLeft -= seconds;
        if (rat.cause == Cause::Reaction && rat.holdSecondsLeft <= 0)
            startNextPlan(rat);
        return;
    }
    rat.runner.advance(seconds);
    if (const auto visit = planToMeetPointer(rat)) {
        m_isPointerMet = true;
        start(rat, *visit, Cause::OwnChoice);
    } else if (rat.runner.isDone() && !rat.isSettling) {
        rat.meeting = NoMeeting;
        if (m_secondsAlone >= SecondsBeforeDozing && !m_toyInHand)
            settle(rat);
        else if (!seekCompany(id))
            startNextPlan(rat);
    }
}

} // namespace ratcade::pet
