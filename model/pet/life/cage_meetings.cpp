// How the rats of a CageSimulation come together.

#include "model/pet/life/cage_simulation.h"

namespace ratcade::pet {
namespace {

/// That a rat with nothing to do looks for company.
constexpr double SociableChance = 0.3;
/// In front of the back row, so that a meeting is seen well.
constexpr double MeetingRow = 484;
constexpr double MeetingMargin = 340;

} // namespace

void CageSimulation::startMeeting(Social social, const QList<RatId> &ids)
{
    const double between = (state(ids.first()).spot.ground.x() + state(ids.last()).spot.ground.x()) / 2;
    const Spot place{{std::clamp(between, MeetingMargin, m_habitat.bounds().right() - MeetingMargin), MeetingRow}};
    const QList<Plan> plans = socialPlans(social, m_habitat, place, ids.size());
    for (qsizetype index = 0; index < plans.size(); ++index)
        start(ids[index], plans[index], Cause::OwnChoice);
    ++m_meetingsHeld;
    for (const RatId id : ids.first(plans.size()))
        m_rats.at(id).meeting = m_meetingsHeld;
}

Closeness CageSimulation::closenessOf(RatId one, RatId other) const
{
    const auto pair = std::ranges::find_if(m_friendships, [=](const Friendship &friendship) {
        return friendship.includes(one) && friendship.includes(other);
    });
    return pair == m_friendships.end() ? Closeness::Pals : closenessAt(pair->points);
}

/// Returns whether the rat has started a meeting. One at a time is all that the floor has room for.
bool CageSimulation::seekCompany(RatId id)
{
    const auto isFree = [this](RatId other) {
        const Resident &rat = m_rats.at(other);
        const PlanStep &step = rat.runner.state().step;
        return rat.task.isEmpty() && rat.cause == Cause::OwnChoice && rat.profile.mood >= Mood::Content && !step.item &&
               step.behaviour != Behaviour::Sleep;
    };
    QList<RatId> others = ratIds();
    others.removeIf([&](RatId other) { return other == id || !isFree(other); });
    const bool isFloorTaken =
        std::ranges::any_of(m_rats, [](const auto &entry) { return entry.second.meeting != NoMeeting; });
    if (others.isEmpty() || !isFree(id) || isFloorTaken || m_toyInHand || !m_flags.isEmpty() ||
        !m_random.chance(SociableChance))
        return false;

    const RatId partner = m_random.pick(others);
    const Social social = chooseSocial(closenessOf(id, partner), profile(id).personality, m_random);
    QList<RatId> party{id, partner};
    if (state(partner).spot.ground.x() < state(id).spot.ground.x())
        party.swapItemsAt(0, 1); // so that their ways do not cross
    for (const RatId other : std::as_const(others)) {
        if (social == Social::Heap && other != partner && closenessOf(id, other) >= Closeness::Friends)
            party.append(other);
    }
    startMeeting(social, party);
    return true;
}

/// The others do not go on without \a rat.
void CageSimulation::callOffMeetingOf(Resident &rat)
{
    const int meeting = std::exchange(rat.meeting, NoMeeting);
    for (auto &[id, other] : m_rats) {
        if (meeting != NoMeeting && other.meeting == meeting) {
            other.meeting = NoMeeting;
            start(other, {}, Cause::OwnChoice);
        }
    }
}

void CageSimulation::beginMeetingsOfAllPresent()
{
    const auto isWaiting = [](const Resident &rat) { return rat.runner.state().step.waitsForOthers; };
    QList<Resident *> ready;
    for (auto &[id, rat] : m_rats) {
        const auto isLate = [&, meeting = rat.meeting](const auto &other) {
            return other.second.meeting == meeting && !isWaiting(other.second);
        };
        if (isWaiting(rat) && std::ranges::none_of(m_rats, isLate))
            ready.append(&rat);
    }
    for (Resident *rat : std::as_const(ready))
        rat->runner.skipStep();
}

} // namespace ratcade::pet
