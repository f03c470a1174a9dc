#pragma once

#include "model/common/random.h"
#include "model/pet/life/idle_plans.h"
#include "model/pet/life/plan_runner.h"
#include "model/pet/life/social_plans.h"

#include <map>

namespace ratcade::pet {

/// Marks one end of the numbers still in question in the guessing game.
struct NumberFlag
{
    int number = 0;
    Spot spot;
};

enum class HandToy { Feather, Ball, PomPom, Seeds };

/// What the player is playing with. The points are in the picture of the cage.
struct ToyInHand
{
    HandToy kind = HandToy::Feather;
    QPointF hand;
    QPointF point;
    bool isCarried = false; ///< By a rat.
    QList<Spot> seeds;      ///< Those that are hidden.

    friend bool operator==(const ToyInHand &, const ToyInHand &) = default;
};

/// Any number of rats living in a habitat. Each follows the plan that it is given, and then amuses itself. The seed
/// and the calls made fix the outcome. Every method that takes a RatId, except addRat(), requires one of ratIds().
class CageSimulation
{
public:
    static constexpr double NightSeconds = 1.5;
    /// After a stall, the rats carry on from where they were.
    static constexpr double LongestAdvance = 0.25;
    /// Left alone for this long, the rats settle down, and then nothing moves until they are roused.
    static constexpr double SecondsBeforeDozing = 180;

    /// The pointer can lure a rat away from a plan of its own, but not from a reaction.
    enum class Cause { OwnChoice, Reaction };

    CageSimulation(Habitat habitat, Seed seed);

    const Habitat &habitat() const { return m_habitat; }
    /// Rats stop using items that have moved or gone. If shelves or ramps change, they start again from the floor.
    void setHabitat(const Habitat &habitat);

    QList<RatId> ratIds() const;
    const RatState &state(RatId id) const { return m_rats.at(id).runner.state(); }
    const RatProfile &profile(RatId id) const { return m_rats.at(id).profile; }
    /// Puts it on the floor, showing its mood. Requires a new \a id.
    void addRat(RatId id, const RatProfile &profile);
    /// The same, but exactly as in \a state.
    void addPosedRat(RatId id, const RatProfile &profile, const RatState &state);
    void removeRat(RatId id);
    /// It takes effect with the rat's next plan.
    void setProfile(RatId id, const RatProfile &profile) { m_rats.at(id).profile = profile; }

    /// Drops what the rat is doing. If \a plan is empty or leads where it cannot go, it shows its mood instead.
    void start(RatId id, const Plan &plan, Cause cause = Cause::Reaction);
    /// Whenever a plan runs out, the rat takes up \a task instead of amusing itself, unless that is empty.
    void setTask(RatId id, const Plan &task) { m_rats.at(id).task = task; }
    void jumpTo(RatId id, const Spot &spot) { m_rats.at(id).runner.jumpTo(spot); }

    /// Rats that are not among the \a friendships, such as guests, are pals with all.
    void setFriendships(const QList<Friendship> &friendships) { m_friendships = friendships; }
    /// Has \a ids, at least two, drop what they are doing and meet on the floor.
    void startMeeting(Social social, const QList<RatId> &ids);
    /// The rat that is pointed out among the others.
    std::optional<RatId> markedRat() const { return m_markedRat; }
    void setMarkedRat(std::optional<RatId> id) { m_markedRat = id; }
    const std::optional<ToyInHand> &toyInHand() const { return m_toyInHand; }
    void setToyInHand(const std::optional<ToyInHand> &toy) { m_toyInHand = toy; }

    /// In the picture of the cage, or empty if it is elsewhere. A rat comes to it once it rests.
    std::optional<QPointF> pointer() const { return m_pointer; }
    void setPointer(std::optional<QPointF> point);

    /// How full the bowls are, from 0 to 1. They are full while a rat is at its meal, or on its way there.
    double foodLevel() const { return isMealUnderway() ? 1 : m_foodLevel; }
    void setFoodLevel(double level) { m_foodLevel = level; }
    /// None, or the lower and then the higher.
    const QList<NumberFlag> &flags() const { return m_flags; }
    void setFlags(const QList<NumberFlag> &flags) { m_flags = flags; }

    /// From 0 at dusk to 1 at dawn, or empty by day.
    std::optional<double> nightProgress() const;
    /// It waits for the end of a meal.
    void beginNight();
    void endNight();

    /// While still, a rat holds one pose for its mood, and another for a while as a reaction. Night does not fall.
    bool isStill() const { return m_isStill; }
    void setStill(bool isStill);

    /// Someone is there. A reaction counts as that by itself. Returns whether any rat had settled down.
    bool rouse();

    /// Whether advance() would change anything.
    bool isActive() const;
    void advance(double seconds);

private:
    static constexpr int NoMeeting = 0;

    struct Resident
    {
        RatProfile profile;
        PlanRunner runner;
        int seat = 0; ///< Gives each rat its own place to come back to.
        Plan task;
        Cause cause = Cause::OwnChoice;
        double holdSecondsLeft = 0; ///< Of a reaction, while still.
        int meeting = NoMeeting;
        bool isSettling = false; ///< It stays as its plan leaves it.
    };

    bool isMealUnderway() const;
    Spot homeOf(const Resident &rat) const;
    Vicinity vicinityOf(const Resident &rat) const;
    Closeness closenessOf(RatId one, RatId other) const;
    bool seekCompany(RatId id);
    void callOffMeetingOf(Resident &rat);
    void beginMeetingsOfAllPresent();
    Plan nextPlan(const Resident &rat);
    std::optional<Plan> planToMeetPointer(const Resident &rat) const;
    void start(Resident &rat, const Plan &plan, Cause cause);
    void startNextPlan(Resident &rat);
    void settle(Resident &rat);
    void advanceRat(RatId id, double seconds);

    Habitat m_habitat;
    Random m_random;
    std::map<RatId, Resident> m_rats;
    QList<Friendship> m_friendships;
    int m_meetingsHeld = 0;
    std::optional<RatId> m_markedRat;
    std::optional<ToyInHand> m_toyInHand;
    std::optional<QPointF> m_pointer;
    double m_pointerRestSeconds = 0;
    bool m_isPointerMet = false;
    double m_secondsAlone = 0;
    double m_foodLevel = 1;
    QList<NumberFlag> m_flags;
    double m_nightSecondsLeft = 0;
    bool m_isNightDue = false;
    bool m_isStill = false;
};

} // namespace ratcade::pet
