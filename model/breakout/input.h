#pragma once

#include "model/breakout/rules.h"

#include <array>

namespace ratcade::breakout {

/// What one player did since the last step. The default is nothing.
struct PaddleInput
{
    /// Each order stands until the next.
    enum class Move { Unchanged, Aim, Left, Right, Stop };

    Move move = Move::Unchanged;
    double aimX = 0; ///< Where Move::Aim sends the paddle. It may lie beyond a wall.
    bool serves = false;
    int aimTurn = 0;      ///< Notches by which to turn a ball that waits on the paddle, to the right.
    bool recalls = false; ///< Calls the balls back, where the game allows it.

    /// The one input that does the same as this one followed by \a later.
    constexpr PaddleInput then(PaddleInput later) const
    {
        PaddleInput both = later.move == Move::Unchanged ? *this : later;
        both.serves = serves || later.serves;
        both.aimTurn = aimTurn + later.aimTurn;
        both.recalls = recalls || later.recalls;
        return both;
    }

    friend bool operator==(PaddleInput, PaddleInput) = default;
};

/// The input for one step, by paddle. A seed and a list of these fix a game.
using StepInput = std::array<PaddleInput, MaxPaddles>;

} // namespace ratcade::breakout
