#pragma once

#include "model/breakout/arcade/game_setup.h"
#include "model/breakout/arcade/level_state.h"
#include "model/breakout/match.h"
#include "model/levels/campaign.h"

namespace ratcade::breakout {

/// One player's game, while another has the paddle.
struct Seat
{
    int index = 0;
    int level = 0;
    int score = 0;
    int lives = 1;
    Loadout loadout{};
    bool isChoosing = false;
    LevelState levelState;

    friend bool operator==(const Seat &, const Seat &) = default;
};

/// How far one player came.
struct Standing
{
    int seat = 0;
    int level = 0;
    int score = 0;
    bool hasWon = false;
    Loadout loadout{};

    friend bool operator==(const Standing &, const Standing &) = default;
};

/// What a level that was just cleared has brought.
struct Tally
{
    int level = 0;
    int bricks = 0;
    int seconds = 0;
    int par = 0;
    bool hidesCheese = false;
    Stars stars{};
    Money prize;
};

/// A game through a pack between two steps, in full. From level to levelState, it is that of the player who has the
/// paddle.
struct RunState
{
    QString packId;
    QString packPath;
    Difficulty difficulty = Difficulty::Normal;
    int level = 0; ///< Its index in the pack.
    int score = 0;
    int lives = 1;
    LevelState levelState;
    Match::State match;
    Money winnings;
    Seed seed{}; ///< Of the levels to come.
    GameSetup setup{.difficulty = difficulty};
    Recipe recipe;
    int seat = 0;
    Loadout loadout{};
    bool isChoosing = false; ///< An upgrade, before the next serve.
    QList<Seat> waiting;     ///< The next one first.
    QList<Standing> finished;

    /// Of every player, the best first.
    QList<Standing> standings() const;

    friend bool operator==(const RunState &, const RunState &) = default;
};

/// Puts the best first.
QList<Standing> ranked(QList<Standing> standings);

} // namespace ratcade::breakout
