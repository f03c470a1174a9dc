#include "model/breakout/arcade/bot_check.h"

namespace ratcade::breakout {
namespace {

/// About once a frame.
constexpr int StepsPerLook = 4;

} // namespace

BotCheck::BotCheck(const PackPointer &pack, int level, Difficulty difficulty, Seed seed)
    : m_game(seed, ArcadeGame::Length::OneLevel)
    , m_bot(seed)
{
    QObject::connect(&m_game, &ArcadeGame::happened, &m_game,
                     [this](const LevelEvent &event) { m_wasHelped |= event.kind == LevelEvent::Kind::Gnawed; });
    m_game.start(pack, difficulty, level);
}

void BotCheck::step()
{
    if (isGameOver()) {
        ++m_games;
        m_steps = 0;
        m_wasHelped = false;
        m_game.start(m_game.pack(), m_games < MaxGames ? m_game.difficulty() : Difficulty::Easy, m_game.levelIndex());
    }
    if (m_steps++ % StepsPerLook == 0) {
        m_game.serve();
        m_game.aimPaddleAt(m_bot.aim(m_game.simulation()));
    }
    m_game.advance(StepTime);
}

} // namespace ratcade::breakout
