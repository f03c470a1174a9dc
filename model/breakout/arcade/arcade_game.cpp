#include "model/breakout/arcade/arcade_game.h"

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
    return !isOver() && phase() != Phase::LevelCleared &&
           m_simulation->bricks().requiredLeft() <= m_simulation->bricksAtStart() * SkippableShare;
}

std::optional<RunState> ArcadeGame::state() const
{
    if (!isInProgress())
        return std::nullopt;
    return RunState{.packId = m_pack->id,
                    .packPath = m_pack->path,
                    .difficulty = m_difficulty,
                    .level = m_level,
                    .score = m_score,
                    .lives = m_lives,
                    .levelState = m_simulation->state(),
                    .match = matchState(),
                    .winnings = m_winnings,
                    .seed = m_random.state()};
}

void ArcadeGame::payFrom(PrizeFund &fund, const Library &library)
{
    m_fund = &fund;
    m_library = &library;
}

void ArcadeGame::start(const PackPointer &pack, Difficulty difficulty, int level, int paddleCount)
{
    const auto first = pack->playableFrom(level);
    if (!first)
        return;
    if (isInProgress() && m_score > 0) {
        if (phase() != Phase::LevelCleared) // that one has been paid
            payLevel(false);
        emit abandoned();
    }
    m_pack = pack;
    m_difficulty = difficulty;
    m_score = 0;
    m_lives = infoOf(difficulty).lives;
    m_winnings = {};
    m_payCut.reset();
    beginGame();
    enter(*first, LevelState::of(pack->levels[*first], m_random, std::clamp(paddleCount, 1, MaxPaddles)));
    awaitServe();
    emit started();
}

void ArcadeGame::restart()
{
    start(m_pack, m_difficulty, isPractice() ? m_level : 0, world().paddleCount());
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
        m_fund->countPlay(std::chrono::duration_cast<std::chrono::milliseconds>(StepTime));
    m_simulation->step();
    for (const LevelEvent &event : m_simulation->takeEvents())
        account(event);

    // Once a step, so that last bricks that break together end the level once, and before any loss.
    if (m_simulation->isCleared()) {
        m_lives = std::max(m_lives, 1);
        leaveLevel(true);
    } else if (world().balls().empty() || m_lives == 0) {
        loseLife();
    }
}

void ArcadeGame::releaseBalls()
{
    m_simulation->releaseBalls();
}

void ArcadeGame::leaveClearedLevel()
{
    const auto next = nextLevel();
    if (!next) {
        finish(Phase::Won);
        return;
    }
    LevelState state = LevelState::of(m_pack->levels[*next], m_random);
    state.paddles.clear();
    for (const Paddle &paddle : world().paddles())
        state.paddles.append(Paddle::State{.x = paddle.x(), .width = paddle.width()});
    enter(*next, state);
    awaitServe();
}

void ArcadeGame::load(const PackPointer &pack, const RunState &state)
{
    m_random = Random(state.seed);
    m_pack = pack;
    m_difficulty = state.difficulty;
    m_score = state.score;
    m_lives = state.lives;
    m_winnings = state.winnings;
    m_payCut.reset();
    setMatchState(state.match);
    enter(state.level, state.levelState);
}

void ArcadeGame::enter(int level, const LevelState &state)
{
    m_simulation = std::make_unique<LevelSimulation>(state, m_difficulty);
    m_level = level;
    emit levelBegan();
}

std::optional<int> ArcadeGame::nextLevel() const
{
    return isPractice() ? std::nullopt : m_pack->playableFrom(m_level + 1);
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
    else if (event.kind == Kind::BrickBroken)
        emit chainGrew();
}

void ArcadeGame::payLevel(bool isCleared)
{
    const Money won =
        isPractice() ? Money{} : BrickPrize * (m_simulation->bricksBroken() * (isCleared ? 2 : 1) / BricksPerPrize);
    const Money prize = m_fund ? drawFromFund(won, isCleared) : won;
    m_winnings = std::min(m_winnings + prize, Money{MaxScore});
    emit levelEnded(prize);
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
    const auto reduced = m_fund->pay(prize, isCleared ? m_pack->id + u'/' + QString::number(m_level) : QString());
    m_payCut = reduced ? std::optional(reduced->cause) : std::nullopt;
    return reduced ? reduced->paid : prize;
}

void ArcadeGame::leaveLevel(bool isCleared)
{
    if (isCleared)
        addScore(qRound(LevelPoints * infoOf(m_difficulty).scoreFactor));
    payLevel(isCleared);
    if (isCleared && nextLevel())
        celebrateLevel();
    else
        leaveClearedLevel();
}

void ArcadeGame::loseLife()
{
    m_lives = std::max(m_lives - 1, 0);
    emit ballMissed();
    if (m_lives > 0) {
        m_simulation->beginTurn();
        awaitServe();
        return;
    }
    payLevel(false);
    finish(Phase::Lost);
}

void ArcadeGame::finish(Phase result)
{
    setPhase(result);
    emit finished({});
}

} // namespace ratcade::breakout
