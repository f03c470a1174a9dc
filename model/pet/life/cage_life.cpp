#include "model/pet/life/cage_life.h"

#include "model/pet/life/photo_scene.h"
#include "model/pet/life/plans.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

constexpr PlanStep Celebration{Popcorn, 1.76};
constexpr double NewToySeconds = 5;
constexpr double EnjoySeconds = 9;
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

CageLife::CageLife(PetWorld &world, const PlaySession &session, Seed seed, QObject *parent)
    : QObject(parent)
    , m_world(world)
    , m_session(session)
    , m_care(session.care())
    , m_simulation(Habitat(), seed)
{
    connectCare();
    connectGames();
    connectWorld();
    synchronise();
}

bool CageLife::isBusy() const
{
    return m_session.isPlaying() || m_world.lesson().isRunning();
}

void CageLife::setStill(bool isStill)
{
    m_simulation.setStill(isStill);
    emit changed();
}

void CageLife::setPointer(std::optional<QPointF> point)
{
    m_simulation.setPointer(point);
    rouse();
}

void CageLife::rouse()
{
    if (m_simulation.rouse())
        emit reacted();
}

void CageLife::advance(double seconds)
{
    m_simulation.advance(seconds);
    if (!m_handPlay)
        return;
    const int scoreBefore = m_handPlay->score();
    m_handPlay->advance(seconds);
    if (m_handPlay->score() == scoreBefore)
        return;
    constexpr EnumMap<HandToy, Deed> Deeds{{HandToy::Feather, Deed::Feather},
                                           {HandToy::Ball, Deed::Ball},
                                           {HandToy::PomPom, Deed::Fetch},
                                           {HandToy::Seeds, Deed::Forage}};
    m_world.finishHandPlay(Deeds[m_handPlay->toy()]);
    emit handPlayChanged();
}

void CageLife::stroke(RatId id)
{
    if (isBusy() || !m_simulation.ratIds().contains(id))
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
    if (!isBusy())
        react({{Refuse, 1.2}});
}

void CageLife::sendTo(const Item &item)
{
    if (isBusy() || !m_care.rat())
        return;
    if (item.info().use == ItemUse::Drink)
        react(drinkFrom(m_simulation.habitat(), item, m_care.rat()->stage()));
    else if (item.info().use == ItemUse::Nap)
        react(napIn(m_simulation.habitat(), item));
    else if (item.info().use == ItemUse::Enjoy)
        react(planWith(item.kind, EnjoySeconds));
}

void CageLife::takeToy(HandToy toy)
{
    QList<RatId> players = m_care.ratIds();
    players.removeIf([this](RatId id) { return moodOf(m_care.findRat(id)->stats) == Mood::Ill; });
    if (isBusy() || !m_care.hasLivingRat() || players.isEmpty())
        return;
    std::ranges::stable_partition(players, [this](RatId id) { return id == m_care.chosenId(); });
    m_handPlay.emplace(m_simulation, toy, players, m_world.freshSeed());
    emit handPlayChanged();
    emit changed();
}

void CageLife::putToyAway()
{
    if (!m_handPlay)
        return;
    m_handPlay.reset();
    synchronise();
    for (const RatId id : m_care.ratIds())
        m_simulation.start(id, {}, Cause::OwnChoice);
    emit handPlayChanged();
}

void CageLife::takePhoto()
{
    Photo photo = photograph(m_simulation, m_world.home().state().cage);
    photo.date = m_world.today();
    photo.name = m_care.rat()->name;
    m_world.photos().add(photo);
}

/// Care tells of an event before it emits changed(), so a reaction that depends on the change synchronises first.
void CageLife::connectCare()
{
    connect(&m_care, &Care::changed, this, &CageLife::synchronise);
    connect(&m_care, &Care::adopted, this, [this] { m_simulation.endNight(); });
    connect(&m_care, &Care::dayEnded, this, [this](const DayReport &day) {
        putToyAway();
        reactToDay(day);
        m_simulation.beginNight();
    });
    connect(&m_care, &Care::treatGiven, this, &CageLife::reactToTreat);
    connect(&m_care, &Care::toyBought, this, [this](Toy toy) {
        synchronise();
        react(planWith(kindOf(toy), NewToySeconds));
    });
    connect(&m_care, &Care::chosenChanged, this, &CageLife::putToyAway);
    connect(&m_care, &Care::dressed, this, [this] { react({{Groom, 1.5}, Celebration}); });
    connect(&m_care, &Care::milestoneReached, this, [this](const Milestone &milestone) {
        if (std::holds_alternative<Arrival>(milestone.what) && m_care.ratCount() > 1)
            m_simulation.startMeeting(Social::Greet, {m_care.ratIds().constFirst(), milestone.rat});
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

void CageLife::connectWorld()
{
    connect(&m_world.home(), &Home::changed, this, &CageLife::synchronise);
    connect(&m_world.home(), &Home::acquired, this, [this](ItemKind kind) {
        if (const auto item = m_simulation.habitat().findItem(kind))
            sendTo(*item);
    });
    connect(&m_world.guests(), &Guests::changed, this, &CageLife::synchronise);
    connect(&m_world.guests(), &Guests::guestArrived, this, [this] {
        const auto variety = m_world.guests().guest()->profile.variety;
        const Habitat &habitat = m_simulation.habitat();
        if (const auto lure = variety ? habitat.findItem(Varieties[*variety].lure) : std::nullopt)
            m_simulation.start(GuestId, lure->info().use == ItemUse::Nap ? napIn(habitat, *lure)
                                                                         : enjoy(habitat, *lure, EnjoySeconds));
    });
    connect(&m_world.lesson(), &Lesson::phaseChanged, this, &CageLife::reactToLesson);
}

void CageLife::synchronise()
{
    m_simulation.setHabitat(m_world.home().habitat());
    m_simulation.setFlags(flags());
    synchroniseRats();
    m_simulation.setFriendships(m_care.household().friendships);
    m_simulation.setMarkedRat(m_simulation.ratIds().size() > 1 ? std::optional(m_care.chosenId()) : std::nullopt);
    if (const std::optional<Rat> &rat = m_care.rat()) {
        m_simulation.setFoodLevel(std::max(1 - double(rat->stats.hunger) / HungryAbove, 0.0));
        for (const RatId id : m_handPlay ? QList<RatId>() : m_care.ratIds())
            m_simulation.setTask(id, id == rat->id ? task() : Plan());
    }
    m_simulation.rouse();
    emit changed();
}

void CageLife::synchroniseRats()
{
    QList<std::pair<RatId, RatProfile>> wanted;
    for (const RatId id : m_care.ratIds())
        wanted.append({id, RatProfile::of(*m_care.findRat(id))});
    if (const std::optional<Guest> &guest = m_world.guests().guest())
        wanted.append({GuestId, guest->profile});

    QList<RatId> unwanted = m_simulation.ratIds();
    for (const auto &[id, profile] : std::as_const(wanted)) {
        if (unwanted.removeOne(id))
            m_simulation.setProfile(id, profile);
        else
            m_simulation.addRat(id, profile);
    }
    for (const RatId id : std::as_const(unwanted)) {
        if (id != GuestId && m_handPlay) {
            m_handPlay.reset();
            emit handPlayChanged();
        }
        m_simulation.removeRat(id);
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

/// Empty if \a kind is not in the cage.
Plan CageLife::planWith(ItemKind kind, double seconds) const
{
    const auto item = m_simulation.habitat().findItem(kind);
    return item ? enjoy(m_simulation.habitat(), *item, seconds, Run) : Plan();
}

/// What the chosen rat keeps doing. Empty if it is free.
Plan CageLife::task() const
{
    if (m_care.rat()->ending == Ending::OutOfHealth)
        return {{Sleep}};
    if (!m_session.isPlaying())
        return m_world.lesson().isRunning() ? Plan{{Sit}} : Plan();
    const MiniGames &games = m_session.games();
    if (m_session.game() == MiniGame::RockPaperScissors && games.duel.phase() == rps::Series::Phase::Playing)
        return {goTo(duelSpot(), Run), {.behaviour = ThrowPaw, .seconds = 10, .facing = -1}};
    if (const QList<NumberFlag> ends = flags(); !ends.isEmpty() && games.guess.guessCount() > 0) {
        const auto runTo = [](double x) { return goTo({{x, FrontRow}}, Run); };
        return {runTo(ends.first().spot.ground.x() + FlagMargin),
                runTo(ends.last().spot.ground.x() - FlagMargin),
                {Rear, 1}};
    }
    return planWith(kindOf(*m_session.toyInPlay()), GamePlaySeconds);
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
    case Action::Feed:
        serveMeal();
        break;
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

void CageLife::serveMeal()
{
    const Habitat &habitat = m_simulation.habitat();
    const auto bowl = habitat.findItem(ItemKind::Bowl);
    for (qsizetype seat = 0; const RatId id : m_care.ratIds())
        m_simulation.start(id, bowl ? eatFrom(habitat, *bowl, seat++) : Plan{{Eat}});
    emit reacted();
}

void CageLife::reactToLesson(Lesson::Phase phase)
{
    const Lesson &lesson = m_world.lesson();
    synchronise();
    switch (phase) {
    case Lesson::Phase::Fidgeting:
        react({goTo(m_simulation.habitat().stage(), Run), {lesson.verdicts().size() % 2 == 0 ? Sniff : Groom}});
        break;
    case Lesson::Phase::Trying:
        m_simulation.jumpTo(m_care.chosenId(), m_simulation.habitat().stage());
        react({{.behaviour = Rear, .seconds = Lesson::RunUpSeconds, .facing = 1}, perform(lesson.trick())});
        break;
    case Lesson::Phase::Judged:
        react({lesson.verdicts().constLast() == Lesson::Verdict::Hit
                   ? PlanStep{.behaviour = Eat, .seconds = 1.4, .treat = Treat::Peas}
                   : PlanStep{Protest, 1.4}});
        break;
    case Lesson::Phase::Passed:
        react({Celebration, perform(lesson.trick())});
        break;
    case Lesson::Phase::Failed:
    case Lesson::Phase::Off:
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
