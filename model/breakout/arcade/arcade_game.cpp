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
    return !isOver() && !m_next &&
           m_simulation->bricks().requiredLeft() <= m_simulation->bricksAtStart() * SkippableShare;
}

std::optional<RunState> ArcadeGame::state() const
{
    if (!isInProgress())
        return std::nullopt;
    return RunState{m_pack->id,
                    m_pack->path,
                    m_difficulty,
                    m_next ? m_next->first : m_level,
                    m_score,
                    m_lives,
                    m_next ? m_next->second : m_simulation->state()};
}

void ArcadeGame::start(const PackPointer &pack, Difficulty difficulty, int level)
{
    const auto first = pack->playableFrom(level);
    if (!first)
        return;
    if (isInProgress() && m_score > 0) {
        if (!m_next)
            payLevel(false);
        emit abandoned();
    }
    m_pack = pack;
    m_difficulty = difficulty;
    m_score = 0;
    m_lives = infoOf(difficulty).lives;
    m_winnings = {};
    beginGame();
    enter(*first, LevelState::of(pack->levels[*first], m_random));
    awaitServe();
    emit started();
}

void ArcadeGame::restart()
{
    start(m_pack, m_difficulty, isPractice() ? m_level : 0);
}

void ArcadeGame::restore(const PackPointer &pack, const RunState &state)
{
    m_pack = pack;
    m_difficulty = state.difficulty;
    m_score = state.score;
    m_lives = state.lives;
    m_winnings = {};
    enter(state.level, state.levelState);
    beginPaused(std::ranges::any_of(world().balls(), [](const Ball &ball) { return !ball.heldAt; }));
    emit started();
}

void ArcadeGame::forget()
{
    m_simulation.reset();
    m_next.reset();
    beginGame();
}

void ArcadeGame::skipLevel()
{
    if (canSkipLevel())
        leaveLevel(false);
}

void ArcadeGame::stepPlay()
{
    m_simulation->step();
    for (const LevelEvent &event : m_simulation->takeEvents())
        answer(event);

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
    auto [level, state] = *m_next;
    state.paddleX = world().paddle().x();
    enter(level, state);
    awaitServe();
}

void ArcadeGame::enter(int level, const LevelState &state)
{
    m_simulation = std::make_unique<LevelSimulation>(state, m_difficulty, m_random.fork());
    m_level = level;
    m_next.reset();
    emit levelBegan();
}

void ArcadeGame::addScore(int points)
{
    m_score = std::min(m_score + points, MaxScore);
}

void ArcadeGame::answer(const LevelEvent &event)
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
    const Money prize =
        isPractice() ? Money{} : BrickPrize * (m_simulation->bricksBroken() * (isCleared ? 2 : 1) / BricksPerPrize);
    m_winnings = std::min(m_winnings + prize, Money{MaxScore});
    emit levelEnded(prize);
}

void ArcadeGame::leaveLevel(bool isCleared)
{
    if (isCleared)
        addScore(qRound(LevelPoints * infoOf(m_difficulty).scoreFactor));
    const auto next = isPractice() ? std::nullopt : m_pack->playableFrom(m_level + 1);
    if (next)
        m_next = {*next, LevelState::of(m_pack->levels[*next], m_random)};
    payLevel(isCleared);
    if (next && isCleared) {
        celebrateLevel();
    } else if (next) {
        leaveClearedLevel();
    } else {
        setPhase(Phase::Won);
        emit finished({});
    }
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
    setPhase(Phase::Lost);
    emit finished({});
}

} // namespace ratcade::breakout
