#include "model/breakout/arcade/bot_check.h"

namespace ratcade::breakout {
namespace {

/// About once a frame.
constexpr int StepsPerLook = 4;

} // namespace

BotCheck::BotCheck(const PackPointer &pack, int level, Difficulty difficulty, Seed seed)
    : m_game(seed, ArcadeGame::Length::OneLevel)
    , m_bot(seed)
    , m_difficulty(difficulty)
{
    QObject::connect(&m_game, &ArcadeGame::happened, &m_game,
                     [this](const LevelEvent &event) { m_wasHelped |= event.kind == LevelEvent::Kind::Gnawed; });
    m_game.start(pack, difficulty, level);
}

BotCheck::Verdict BotCheck::verdict() const
{
    if (!isCleared())
        return isOver() ? Verdict::NotCleared : Verdict::Pending;
    if (m_game.difficulty() != m_difficulty)
        return Verdict::ClearedOnlyOnEasy;
    return m_wasHelped ? Verdict::ClearedWithHelp : Verdict::Cleared;
}

void BotCheck::step()
{
    if (isGameOver()) {
        ++m_games;
        m_steps = 0;
        m_wasHelped = false;
        m_game.start(m_game.pack(), m_games < MaxGames ? m_difficulty : Difficulty::Easy, m_game.levelIndex());
    }
    StepInput input;
    if (m_steps++ % StepsPerLook == 0)
        input.front() = {.move = PaddleInput::Move::Aim, .aimX = m_bot.aim(m_game.simulation()), .serves = true};
    m_game.step(input);
}

} // namespace ratcade::breakout
