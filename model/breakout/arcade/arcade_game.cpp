#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/arcade/made_packs.h"

#include <algorithm>

namespace ratcade::breakout {

ArcadeGame::ArcadeGame(Seed seed, Length length, QObject *parent)
    : Match(parent)
    , m_random(seed)
    , m_length(length)
{
}

bool ArcadeGame::canSkipLevel() const
{
    return !isOver() && phase() != Phase::LevelCleared && !m_simulation->boss() && !m_simulation->bonus() &&
           m_simulation->requiredLeft() <= m_simulation->bricksAtStart() * SkippableShare;
}

std::optional<RunState> ArcadeGame::state() const
{
    if (!isInProgress())
        return std::nullopt;
    return RunState{.packId = m_pack->id,
                    .packPath = m_pack->path,
                    .difficulty = difficulty(),
                    .level = m_level,
                    .score = m_score,
                    .lives = m_lives,
                    .levelState = m_simulation->state(),
                    .match = matchState(),
                    .winnings = m_winnings,
                    .seed = m_random.state(),
                    .setup = m_setup,
                    .recipe = m_pack->recipe,
                    .seat = m_seat,
                    .loadout = m_loadout,
                    .isChoosing = m_isChoosing,
                    .waiting = m_waiting,
                    .finished = m_finished};
}

void ArcadeGame::payFrom(PrizeFund &fund, const Library &library)
{
    m_fund = &fund;
    m_library = &library;
}

void ArcadeGame::start(const PackPointer &pack, Difficulty difficulty, int level, int paddleCount)
{
    start(pack, {.difficulty = difficulty, .party = paddleCount > 1 ? Party::Together : Party::Solo}, level);
}

void ArcadeGame::start(const PackPointer &pack, const GameSetup &setup, int level)
{
    const auto first = pack->playableFrom(level);
    if (!first)
        return;
    if (isInProgress() && standings().constFirst().score > 0) {
        if (phase() != Phase::LevelCleared) // that one has been paid
            payLevel(false);
        emit abandoned();
    }
    const Seed seed = isUpgradeRun(pack->id) ? pack->recipe.seed : m_random.state();
    m_setup = setup;
    m_pack = pack;
    m_random = Random(seed);
    m_winnings = {};
    m_payCut.reset();
    m_waiting.clear();
    m_finished.clear();
    Seat seat{.level = *first, .lives = infoOf(difficulty()).lives};
    seat.levelState = LevelState::of(m_pack->levels[*first], m_random, m_setup.paddleCount());
    if (m_setup.perk)
        seat.loadout[*m_setup.perk] = 1;
    for (; seat.index < m_setup.seatCount(); ++seat.index)
        m_waiting.append(seat);
    setMatchState({}); // first, so that no signal finds the new game over
    takeSeat(m_waiting.takeFirst());
    awaitServe();
    emit started();
}

void ArcadeGame::restart()
{
    const auto made = idOf(MadeIds, m_pack->id);
    const bool isRenewed = made && made != Made::Daily;
    start(isRenewed ? makePack(*made, {m_random.fork(), m_pack->recipe.sources}) : m_pack, m_setup,
          isPractice() ? m_level : 0);
}

bool ArcadeGame::canContinue() const
{
    return phase() == Phase::Lost && !isPractice() && !isUpgradeRun(m_pack->id);
}

void ArcadeGame::continueAfterLoss()
{
    if (canContinue())
        start(m_pack, m_setup, std::ranges::max(m_finished, {}, &Standing::level).level);
}

void ArcadeGame::continueFrom(const PackPointer &pack, const RunState &state)
{
    load(pack, state);
    setPhase(phase());
    emit started();
}

void ArcadeGame::restore(const PackPointer &pack, const RunState &state)
{
    RunState underway = state;
    underway.match.hasServed = true; // a saved game is worth a question before it is replaced
    load(pack, underway);
    if (phase() == Phase::Paused)
        setPhase(Phase::Paused);
    else
        pause();
    emit started();
}

void ArcadeGame::forget()
{
    m_simulation.reset();
    beginGame();
}

void ArcadeGame::skipLevel()
{
    if (canSkipLevel())
        leaveLevel(false);
}

void ArcadeGame::stepPlay()
{
    if (m_fund)
        m_fund->countPlay(StepTime / timeFactor());
    m_simulation->step();
    for (const LevelEvent &event : m_simulation->takeEvents())
        account(event);
    if (const int steps = m_simulation->progress().steps; steps > 0 && steps % StepsPerSecond == 0)
        emit secondPassed();

    // Once a step, so that last bricks that break together end the level once, and before any loss.
    if (m_simulation->isCleared() || (m_simulation->bonus() && world().balls().empty())) {
        m_lives = std::max(m_lives, 1);
        leaveLevel(true);
    } else if (world().balls().empty() || m_lives == 0) {
        loseLife();
    }
}

void ArcadeGame::handleBalls(PaddleInput input, int paddle)
{
    m_simulation->turnAim(paddle, input.aimTurn);
    if (input.recalls)
        m_simulation->recallBalls(paddle);
}

void ArcadeGame::releaseBalls()
{
    m_tally.reset();
    m_simulation->releaseBalls();
}

void ArcadeGame::leaveClearedLevel()
{
    const auto next = nextLevel();
    if (!next) {
        leaveSeat(true);
        return;
    }
    const bool playsBonus = isBonusDue();
    const Level level = playsBonus ? BonusGame::levelFor(m_random.pick(EnumValues<Bonus>)) : m_pack->levels[*next];
    m_isChoosing = isUpgradeRun(m_pack->id) && std::ranges::min(m_loadout) < MaxCopies;
    LevelState state = LevelState::of(level, m_random);
    state.paddles.clear();
    for (const Paddle &paddle : world().paddles())
        state.paddles.append(Paddle::State{.x = paddle.x(), .width = paddle.width()});
    enter(playsBonus ? m_level : *next, state);
    awaitServe();
}

void ArcadeGame::load(const PackPointer &pack, const RunState &state)
{
    m_random = Random(state.seed);
    m_pack = pack;
    m_setup = state.setup;
    m_setup.difficulty = state.difficulty;
    m_waiting = state.waiting;
    m_finished = state.finished;
    m_winnings = state.winnings;
    m_payCut.reset();
    setMatchState(state.match);
    takeSeat({state.seat, state.level, state.score, state.lives, state.loadout, state.isChoosing, state.levelState});
}

void ArcadeGame::enter(int level, const LevelState &state)
{
    if (m_pack->id == MadeIds[Made::Endless].key && level + 1 >= m_pack->levels.size())
        m_pack = makePack(Made::Endless, m_pack->recipe, level);
    m_simulation = std::make_unique<LevelSimulation>(state, difficulty(), m_loadout);
    m_level = std::min(level, static_cast<int>(m_pack->levels.size()) - 1); // the pack may have lost levels
    emit levelBegan();
}

std::optional<int> ArcadeGame::nextLevel() const
{
    const bool passesSideLevel = m_pack->id == CampaignId && isSideLevel(m_level + 1);
    return isPractice() ? std::nullopt : m_pack->playableFrom(m_level + 1 + int{passesSideLevel});
}

bool ArcadeGame::isBonusDue() const
{
    return m_setup.hasBonusLevels && m_pack->id != CampaignId && !isUpgradeRun(m_pack->id) && !m_simulation->bonus() &&
           (m_level + 1) % LevelsPerBonus == 0;
}

void ArcadeGame::addScore(int points)
{
    m_score = std::min(m_score + points, MaxScore);
}

void ArcadeGame::account(const LevelEvent &event)
{
    using Kind = LevelEvent::Kind;
    addScore(event.points);
    if (event.kind == Kind::DropCaught) {
        const int change = int{event.powerUp == PowerUp::ExtraLife} - int{event.powerUp == PowerUp::LoseLife};
        m_lives = std::clamp(m_lives + change, 0, MaxLives);
    }

    emit happened(event);
    if (event.kind == Kind::PaddleHit)
        emit paddleHit();
    else if (event.chain > 0)
        emit chainGrew();
}

Money ArcadeGame::payLevel(bool isCleared)
{
    const Money won =
        isPractice() ? Money{} : BrickPrize * (m_simulation->bricksBroken() * (isCleared ? 2 : 1) / BricksPerPrize);
    const Money prize = m_fund ? drawFromFund(won, isCleared) : won;
    m_winnings = std::min(m_winnings + prize, Money{MaxScore});
    emit levelEnded(prize);
    return prize;
}

void ArcadeGame::takeTally(Money prize)
{
    const Level &level = m_pack->levels[m_level];
    const LevelProgress &progress = m_simulation->progress();
    const int seconds = (progress.steps + StepsPerSecond - 1) / StepsPerSecond;
    m_tally = {m_level,   progress.bricksBroken,       seconds,
               level.par, level.has(PartKind::Cheese), {{true, seconds <= level.par, progress.hasCheese}},
               prize};
    emit tallied();
}

/// Another try at a level that was not cleared is no repeat.
Money ArcadeGame::drawFromFund(Money prize, bool isCleared)
{
    if (m_library->isHomeMade(*m_pack)) {
        m_payCut = PayCut::HomeMade;
        return {};
    }
    if (isCleared && m_pack->id == CampaignId)
        prize = prize + CampaignBonus + BonusPerLevel * m_level;
    else if (isCleared && isUpgradeRun(m_pack->id))
        prize = prize + RunBonus;
    const auto reduced = m_fund->pay(prize, isCleared ? m_pack->id + u'/' + QString::number(m_level) : QString());
    m_payCut = reduced ? std::optional(reduced->cause) : std::nullopt;
    return reduced ? reduced->paid : prize;
}

void ArcadeGame::leaveLevel(bool isCleared)
{
    const bool isEarned = isCleared && !m_simulation->bonus();
    if (isEarned)
        addScore(qRound(LevelPoints * infoOf(difficulty()).scoreFactor));
    const Money prize = payLevel(isEarned);
    if (isEarned)
        takeTally(prize);
    if (isCleared && nextLevel())
        celebrateLevel();
    else
        leaveClearedLevel();
}

void ArcadeGame::loseLife()
{
    m_lives = std::max(m_lives - int{infoOf(difficulty()).losesTurns}, 0);
    emit ballMissed();
    if (m_lives > 0) {
        passThePaddle();
        return;
    }
    payLevel(false);
    leaveSeat(false);
}

void ArcadeGame::finish(Phase result)
{
    setPhase(result);
    emit finished({});
}

} // namespace ratcade::breakout
