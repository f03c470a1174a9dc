#include "widgets/pet/life/director.h"

#include "model/pet/mini_games.h"
#include "widgets/theme/easing.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

constexpr double NightSeconds = 1.5;
constexpr double StillReactionSeconds = 3;
/// How long the pointer must rest before the rat comes to it.
constexpr double LureSeconds = 0.5;
constexpr double WithinReach = 150;
/// After a stall the rat carries on from where it was.
constexpr double LongestStep = 0.25;
constexpr double BlendFramesPerSecond = 15;
constexpr QPointF DuelSpot(730, 500);
constexpr Act Celebration{Popcorn, 1.76};

} // namespace

Director::Director(const Care &care, const MiniGames &games, Seed seed, QObject *parent)
    : QObject(parent)
    , m_care(care)
    , m_games(games)
    , m_random(seed)
{
    connect(&care, &Care::adopted, this, &Director::moveIn);
    connect(&care, &Care::dayEnded, this, &Director::answerDay);
    connect(&care, &Care::treatGiven, this, &Director::answerTreat);
    connect(&care, &Care::toyBought, this, [this](Toy toy) { direct(playWith(toy, 5, Run)); });
    connect(&care, &Care::furnished, this, [this] { direct({{Rear, 1.5}, Celebration}); });
    connect(&care, &Care::trickPerformed, this, [this](Trick trick) {
        direct({goTo(StageSpot, Run),
                {.behaviour = PerformTrick, .seconds = secondsFor(trick), .trick = trick},
                {Sit, 2}});
    });
    connect(&games.guess, &NumberGuess::changed, this, [this] {
        if (game() == MiniGame::GuessNumber && m_games.guess.guessCount() > 0)
            direct(gamePlan());
    });
    connect(&games.duel, &rps::Series::roundPlayed, this, [this](rps::Round round) {
        m_actor = Actor(DuelSpot); // a fast player does not wait for the rat to get there
        direct({{.behaviour = ThrowPaw, .seconds = 4, .facing = -1, .round = round}});
    });
    moveIn();
}

std::optional<MiniGame> Director::game() const
{
    return m_toyInPlay ? std::optional(infoOf(*m_toyInPlay).game) : std::nullopt;
}

std::pair<QPointF, QPointF> Director::flagSpots() const
{
    // They never close in further than leaves room for the rat.
    constexpr double Left = 230;
    constexpr double Span = 370;
    constexpr double Room = 300;
    const auto xOf = [](int number) {
        return Left + Span * (number - NumberGuess::Min) / (NumberGuess::Max - NumberGuess::Min);
    };
    return {{xOf(m_games.guess.lowest()), Floor.top()}, {xOf(m_games.guess.highest()) + Room, Floor.top()}};
}

double Director::night() const
{
    return plateau(m_nightSecondsLeft, 0, NightSeconds, NightSeconds * 0.45);
}

bool Director::isDawn() const
{
    return m_nightSecondsLeft < NightSeconds / 2;
}

double Director::framesPerSecond() const
{
    if (m_isStill)
        return 1;
    const bool isChanging = m_actor.isBlending() || m_nightSecondsLeft > 0;
    return std::max(framesPerSecondFor(m_actor.act().behaviour), isChanging ? BlendFramesPerSecond : 0);
}

void Director::setStill(bool isStill)
{
    m_isStill = isStill;
    m_nightSecondsLeft = 0;
    if (m_care.rat())
        direct(nextPlan(), Reason::Whim);
}

void Director::setToyInPlay(std::optional<Toy> toy)
{
    m_toyInPlay = toy;
    emit gameChanged();
    if (toy)
        direct(gamePlan(), Reason::Whim);
    else
        direct({goTo(StageSpot), signatureOf(moodOf(m_care.rat()->stats))}, Reason::Whim);
}

void Director::setPointer(std::optional<QPointF> position)
{
    m_pointer = position;
    m_pointerRestSeconds = 0;
    m_hasMetPointer = false;
}

void Director::snuggle()
{
    // Stroking on and on prolongs the act instead of restarting it.
    if (m_actor.act().behaviour != Snuggle || m_actor.actTime() > 1.6 || m_isStill)
        directAtLeisure({{Snuggle, 2.2}, {moodOf(m_care.rat()->stats) >= Mood::Content ? Boggle : Stand, 1.6}});
}

void Director::refuse()
{
    directAtLeisure({{Refuse, 1.2}});
}

void Director::drink()
{
    directAtLeisure(drinkFromBottle(RatLook::of(*m_care.rat())));
}

void Director::nap()
{
    directAtLeisure(napInHide());
}

void Director::advance(double seconds)
{
    if (!m_care.rat())
        return;
    if (m_isStill) {
        m_stillSecondsLeft -= seconds;
        if (m_stillSecondsLeft <= 0)
            direct(nextPlan(), Reason::Whim);
        return;
    }

    seconds = std::min(seconds, LongestStep);
    m_nightSecondsLeft = std::max(m_nightSecondsLeft - seconds, 0.0);
    m_pointerRestSeconds += seconds;
    const QPointF head = m_actor.position() - QPointF(0, 90 * depthScale(m_actor.position().y()));
    m_actor.watch(m_pointer ? std::optional(*m_pointer - head) : std::nullopt);
    m_actor.advance(seconds);

    if (const auto visit = planToMeetPointer()) {
        m_hasMetPointer = true;
        direct(*visit, Reason::Whim);
    } else if (m_actor.isDone()) {
        direct(nextPlan(), Reason::Whim);
    }
}

void Director::direct(Plan plan, Reason reason)
{
    const Mood mood = moodOf(m_care.rat()->stats);
    for (Act &act : plan) {
        act.mood = mood;
        if (mood == Mood::Ill && act.behaviour == Run)
            act.behaviour = Walk;
    }
    // A still picture has no time for preliminaries.
    if (m_isStill)
        plan.removeIf([](const Act &act) { return !act.goal && act.seconds < 1; });

    m_reason = reason;
    m_actor.perform(plan);
    if (m_isStill)
        m_actor.holdStill();
    m_stillSecondsLeft = reason == Reason::Event ? StillReactionSeconds : 0;
    emit directed();
}

void Director::directAtLeisure(const Plan &plan)
{
    if (m_care.rat() && !m_toyInPlay)
        direct(plan);
}

Plan Director::nextPlan()
{
    if (m_care.rat()->ending == Ending::OutOfHealth)
        return {{Sleep}};
    if (m_toyInPlay)
        return gamePlan();
    const Mood mood = moodOf(m_care.rat()->stats);
    const bool isOffTheFloor = m_actor.position().y() < Floor.top() - 40;
    if (m_isStill || isOffTheFloor)
        return {goTo(StageSpot), signatureOf(mood)};
    // A need shows at once after an event, and is not left to chance.
    if (m_reason == Reason::Event && mood < Mood::Content)
        return {signatureOf(mood)};
    return choosePastime(*m_care.rat(), m_random);
}

Plan Director::gamePlan() const
{
    constexpr double Margin = 130;
    if (game() == MiniGame::RockPaperScissors && m_games.duel.phase() == rps::Series::Phase::Playing)
        return {goTo(DuelSpot, Run), {.behaviour = ThrowPaw, .seconds = 10, .facing = -1}};
    if (game() == MiniGame::GuessNumber && m_games.guess.guessCount() > 0 && !m_games.guess.isSolved()) {
        const auto [low, high] = flagSpots();
        const Act lookUp{Rear, 1};
        return {goTo({low.x() + Margin, StageSpot.y()}, Run), goTo({high.x() - Margin, StageSpot.y()}, Run), lookUp};
    }
    return playWith(*m_toyInPlay, 60, Run);
}

std::optional<Plan> Director::planToMeetPointer() const
{
    const bool isFree = m_reason == Reason::Whim && !m_toyInPlay && m_actor.act().behaviour != Sleep;
    if (!m_pointer || m_hasMetPointer || m_pointerRestSeconds < LureSeconds || !isFree ||
        moodOf(m_care.rat()->stats) == Mood::Ill)
        return std::nullopt;

    const double offset = m_pointer->x() - m_actor.position().x();
    if (std::abs(offset) < WithinReach)
        return std::nullopt;
    const double side = offset > 0 ? 1 : -1;
    const QPointF spot(std::clamp(m_pointer->x() - side * 110, Floor.left(), Floor.right()),
                       std::clamp(m_pointer->y() + 60, Floor.top(), Floor.bottom()));
    const bool isHighUp = m_pointer->y() < spot.y() - 150;
    return Plan{goTo(spot),
                {.behaviour = isHighUp ? Rear : Sniff, .seconds = 2, .facing = side},
                signatureOf(moodOf(m_care.rat()->stats))};
}

void Director::answerDay(const DayReport &day)
{
    if (!m_isStill)
        m_nightSecondsLeft = NightSeconds;
    if (day.ending == Ending::OutOfHealth) {
        direct(nextPlan());
        return;
    }
    switch (day.action) {
    case Action::Feed:
        direct(eatFromBowl());
        break;
    case Action::Play:
    case Action::BuyAndPlay:
        if (game() != MiniGame::RockPaperScissors) // there, the last throw stays on show
            direct({goTo(StageSpot, Run), Celebration});
        break;
    case Action::VisitVet:
        direct({goTo(StageSpot), {Stretch, 2.4}, Celebration});
        break;
    case Action::BuyToy:
    case Action::Rest:
        direct({{Sleep, NightSeconds}, {Stretch, 2.4}});
        break;
    }
}

void Director::answerTreat(Treat treat)
{
    Plan plan{{.behaviour = Eat, .treat = treat}};
    if (treat == m_care.rat()->favourite)
        plan << Celebration << Act{Boggle, 2};
    direct(plan);
}

void Director::moveIn()
{
    m_actor = Actor(StageSpot);
    m_nightSecondsLeft = 0;
    if (!m_care.rat())
        return;
    direct({signatureOf(moodOf(m_care.rat()->stats))}, Reason::Whim);
    m_actor.holdStill();
}

} // namespace ratcade::pet
