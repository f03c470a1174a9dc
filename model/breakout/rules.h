#pragma once

#include "model/common/money.h"
#include "model/levels/bricks.h"

#include <algorithm>
#include <array>
#include <chrono>

/// Lengths are in field units, with the origin at the top left and y growing downward.
namespace ratcade::breakout {

inline constexpr double FieldWidth = 720;
inline constexpr double FieldHeight = 640;
inline constexpr double WallTop = 80; ///< The room above the bricks to break out into.
inline constexpr double BrickHeight = 21;
inline constexpr double BallRadius = 8;

/// The paddle is a capsule: a horizontal line at PaddleY, thickened by PaddleRadius.
inline constexpr double PaddleY = 596;
inline constexpr double PaddleWidth = 108;
inline constexpr double PaddleRadius = 8;
/// Paddles share that line, and pass through each other.
inline constexpr int MaxPaddles = 2;

/// The simulation advances by exactly this much at a time. Changing it changes every seeded game.
inline constexpr std::chrono::milliseconds StepTime{4};
inline constexpr double StepSeconds = std::chrono::duration<double>(StepTime).count();

inline constexpr int TurnsPerGame = 3;
/// How long the ball waits after a pause.
inline constexpr std::chrono::milliseconds ReadyTime{1500};

/// A game pays this for every BricksPerPrize bricks, and again for clearing the wall.
inline constexpr Money BrickPrize{1};
inline constexpr int BricksPerPrize = 4;

/// The classic wall from the top, each for RowsPerColour rows.
inline constexpr std::array BrickOrder{Brick::Red, Brick::Orange, Brick::Yellow, Brick::Green, Brick::Cyan};
inline constexpr int RowsPerColour = 2;

/// In the classic game: 50 at the top, down to 10. Requires a brick from BrickOrder.
constexpr int pointsFor(Brick brick)
{
    constexpr int PointsPerColour = 10;
    return PointsPerColour * static_cast<int>(BrickOrder.end() - std::ranges::find(BrickOrder, brick));
}

/// What a custom game can change. The defaults are the classic game.
struct Setup
{
    static constexpr int Min = 1;
    static constexpr int Max = 10;

    int rows = 10;
    int columns = 10;
    int speed = 4;

    /// Units a second: 240 at speed 1, 420 in the classic game, 780 at speed 10.
    constexpr double ballSpeed() const { return 180.0 + 60.0 * speed; }

    friend bool operator==(const Setup &, const Setup &) = default;
};

} // namespace ratcade::breakout
