#include "model/pet/life/cage_life.h"

#include "model/pet/habitat/standard_cage.h"
#include "model/pet/life/plans.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

constexpr PlanStep Celebration{Popcorn, 1.76};
constexpr double NewToySeconds = 5;
constexpr double GamePlaySeconds = 60;
constexpr double SnuggleRenewalSeconds = 1.6;

// Offsets are from the stage.
constexpr QPointF DuelOffset(170, 4);
constexpr double LowFlagOffset = -330;
/// How far a flag moves from the lowest number to the highest.
constexpr double FlagTravel = 370;
/// What is left for the rat when the flags have closed in.
constexpr double RoomBetweenFlags = 300;
/// The rat turns round this far from a flag.
constexpr double FlagMargin = 130;

} // namespace

CageLife::CageLife(const PlaySession &session, Seed seed, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_care(session.care())
    , m_simulation(Habitat(), seed)
{
    connectCare();
    connectGames();
    synchronise();
}

void CageLife::setStill(bool isStill)
{
    m_simulation.setStill(isStill);
    emit changed();
}

void CageLife::stroke(RatId id)
{
    if (m_session.isPlaying() || !m_care.findRat(id))
        return;
    // Stroking on and on prolongs the snuggle instead of restarting it.
    const RatState &state = m_simulation.state(id);
    if (state.step.behaviour == Snuggle && state.stepSeconds <= SnuggleRenewalSeconds && !m_simulation.isStill())
        return;
    m_simulation.start(id, {{Snuggle, 2.2}, {m_simulation.profile(id).mood >= Mood::Content ? Boggle : Stand, 1.6}});
    emit reacted();
}

void CageLife::refuse()
{
    if (!m_session.isPlaying())
        react({{Refuse, 1.2}});
}

void CageLife::sendTo(const Item &item)
{
    if (m_session.isPlaying() || !m_care.rat())
        return;
    if (item.info().use == ItemUse::Drink)
        react(drinkFrom(m_simulation.habitat(), item, m_care.rat()->stage()));
    else if (item.info().use == ItemUse::Nap)
        react(napIn(m_simulation.habitat(), item));
}

/// Care tells of an event before it emits changed(), so a reaction that depends on the change synchronises first.
void CageLife::connectCare()
{
    connect(&m_care, &Care::changed, this, &CageLife::synchronise);
    connect(&m_care, &Care::adopted, this, [this] { m_simulation.endNight(); });
    connect(&m_care, &Care::dayEnded, this, [this](const DayReport &day) {
        reactToDay(day);
        m_simulation.beginNight();
    });
    connect(&m_care, &Care::treatGiven, this, &CageLife::reactToTreat);
    connect(&m_care, &Care::toyBought, this, [this](Toy toy) {
        synchronise();
        react(playPlan(toy, NewToySeconds));
    });
    connect(&m_care, &Care::furnished, this, [this] { react({{Rear, 1.5}, Celebration}); });
    connect(&m_care, &Care::trickPerformed, this, [this](Trick trick) {
        react({goTo(m_simulation.habitat().stage(), Run), perform(trick), {Sit, 2}});
    });
}

void CageLife::connectGames()
{
    const MiniGames &games = m_session.games();
    connect(&m_session, &PlaySession::toyInPlayChanged, this, [this](std::optional<Toy> toy) {
        synchronise();
        const Mood mood = moodOf(m_care.rat()->stats);
        react(toy ? task() : Plan{goTo(m_simulation.habitat().stage()), showMood(mood)}, Cause::OwnChoice);
    });
    connect(&games.guess, &NumberGuess::changed, this, [this, &games] {
        synchronise();
        if (m_session.game() == MiniGame::GuessNumber && games.guess.guessCount() > 0)
            react(task());
    });
    connect(&games.duel, &rps::Series::roundPlayed, this, [this](rps::Round round) {
        if (m_session.game() != MiniGame::RockPaperScissors)
            return;
        m_simulation.jumpTo(m_care.chosenId(), duelSpot()); // a fast player does not wait for the rat to get there
        react({{.behaviour = ThrowPaw, .seconds = 4, .facing = -1, .round = round}});
    });
}

void CageLife::synchronise()
{
    const std::optional<Rat> &rat = m_care.rat();
    m_simulation.setHabitat(standardCage(rat ? rat->toys : QList<Toy>(), m_care.household().furnishings));
    m_simulation.setFlags(flags());
    synchroniseRats();
    if (rat) {
        m_simulation.setFoodLevel(std::max(1 - double(rat->stats.hunger) / HungryAbove, 0.0));
        m_simulation.setTask(m_care.chosenId(), task());
    }
    emit changed();
}

void CageLife::synchroniseRats()
{
    const QList<RatId> present = m_simulation.ratIds();
    for (const RatId id : present) {
        if (!m_care.findRat(id))
            m_simulation.removeRat(id);
    }
    for (const RatId id : m_care.ratIds()) {
        const RatProfile profile = RatProfile::of(*m_care.findRat(id));
        if (present.contains(id))
            m_simulation.setProfile(id, profile);
        else
            m_simulation.addRat(id, profile);
    }
}

QList<NumberFlag> CageLife::flags() const
{
    const NumberGuess &guess = m_session.games().guess;
    if (m_session.game() != MiniGame::GuessNumber || guess.isSolved())
        return {};
    const Habitat &habitat = m_simulation.habitat();
    const auto flagAt = [&habitat](int number, double offset) {
        const double share = double(number - NumberGuess::Min) / (NumberGuess::Max - NumberGuess::Min);
        const double x = habitat.stage().ground.x() + offset + FlagTravel * share;
        return NumberFlag{number, {{x, habitat.floor().openArea.top()}}};
    };
    return {flagAt(guess.lowest(), LowFlagOffset), flagAt(guess.highest(), LowFlagOffset + RoomBetweenFlags)};
}

Spot CageLife::duelSpot() const
{
    return {m_simulation.habitat().stage().ground + DuelOffset};
}

/// Empty if \a toy is not in the cage.
Plan CageLife::playPlan(Toy toy, double seconds) const
{
    const QList<Item> &items = m_simulation.habitat().items();
    const auto item = std::ranges::find(items, kindOf(toy), &Item::kind);
    return item == items.end() ? Plan() : playWith(*item, seconds, Run);
}

/// What the chosen rat keeps doing. Empty if it is free.
Plan CageLife::task() const
{
    if (m_care.rat()->ending == Ending::OutOfHealth)
        return {{Sleep}};
    if (!m_session.isPlaying())
        return {};
    const MiniGames &games = m_session.games();
    if (m_session.game() == MiniGame::RockPaperScissors && games.duel.phase() == rps::Series::Phase::Playing)
        return {goTo(duelSpot(), Run), {.behaviour = ThrowPaw, .seconds = 10, .facing = -1}};
    if (const QList<NumberFlag> ends = flags(); !ends.isEmpty() && games.guess.guessCount() > 0) {
        const auto runTo = [](double x) { return goTo({{x, FrontRow}}, Run); };
        return {runTo(ends.first().spot.ground.x() + FlagMargin),
                runTo(ends.last().spot.ground.x() - FlagMargin),
                {Rear, 1}};
    }
    return playPlan(*m_session.toyInPlay(), GamePlaySeconds);
}

void CageLife::react(const Plan &plan, Cause cause)
{
    if (!m_care.rat())
        return;
    m_simulation.start(m_care.chosenId(), plan, cause);
    emit reacted();
}

void CageLife::reactToDay(const DayReport &day)
{
    synchronise();
    if (day.ending == Ending::OutOfHealth) {
        react(task());
        return;
    }
    const Habitat &habitat = m_simulation.habitat();
    switch (day.action) {
    case Action::Feed: {
        const auto bowl = nearestItem(habitat.items(), ItemUse::Eat, m_simulation.state(m_care.chosenId()).spot);
        react(bowl ? eatFrom(habitat, *bowl) : Plan{{Eat}});
        break;
    }
    case Action::Play:
    case Action::BuyAndPlay:
        if (m_session.game() != MiniGame::RockPaperScissors) // there, the last throw stays on show
            react({goTo(habitat.stage(), Run), Celebration});
        break;
    case Action::VisitVet:
        react({goTo(habitat.stage()), StretchStep, Celebration});
        break;
    case Action::BuyToy:
    case Action::Rest:
        react({{Sleep, CageSimulation::NightSeconds}, StretchStep});
        break;
    }
}

void CageLife::reactToTreat(Treat treat)
{
    synchronise();
    Plan plan{{.behaviour = Eat, .treat = treat}};
    if (treat == m_care.rat()->favourite)
        plan << Celebration << PlanStep{Boggle, 2};
    react(plan);
}

} // namespace ratcade::pet
