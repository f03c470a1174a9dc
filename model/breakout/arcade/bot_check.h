#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/bot.h"

namespace ratcade::breakout {

/// The bot's attempt to clear one level, a step at a time, so that the caller can stop whenever it likes.
class BotCheck
{
public:
    /// The last is played on Easy: a level that rains penalties may be too much for the bot, and Easy has none.
    static constexpr int MaxGames = 10;
    static constexpr std::chrono::minutes TimePerGame{30};

    enum class Verdict { Pending, NotCleared, ClearedOnlyOnEasy, ClearedWithHelp, Cleared };

    /// Requires that \a pack has a playable \a level. With one seed, the same level always gets the same verdict.
    BotCheck(const PackPointer &pack, int level, Difficulty difficulty = Difficulty::Normal, Seed seed = Seed{1});

    /// Requires that it is not over.
    void step();
    bool isOver() const { return isCleared() || (m_games == MaxGames && isGameOver()); }
    bool isCleared() const { return m_game.phase() == Match::Phase::Won; }
    Verdict verdict() const;

    /// The present or last game, and its number from 1.
    const ArcadeGame &game() const { return m_game; }
    int games() const { return m_games; }
    /// Whether a rat had to gnaw a brick away in that game.
    bool wasHelped() const { return m_wasHelped; }

private:
    bool isGameOver() const { return m_game.isOver() || m_game.flightTime() >= TimePerGame; }

    ArcadeGame m_game;
    Bot m_bot;
    Difficulty m_difficulty;
    int m_games = 1;
    int m_steps = 0;
    bool m_wasHelped = false;
};

} // namespace ratcade::breakout
