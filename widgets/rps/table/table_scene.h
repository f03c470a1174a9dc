#pragma once

#include "model/rps/knockout.h"
#include "widgets/rps/art/character_painter.h"

namespace ratcade::rps {

struct Seat
{
    std::optional<Character> character;
    QString name; ///< Empty for the one player who is called "you".
    HandLook hand = HandLook::player();
    bool hasThrown = false; ///< Its next throw lies face down.

    static Seat of(Character character);
};

/// A match of any kind, as the table shows it.
struct TableScene
{
    EnumArray<Side, Seat> seats;
    QList<Round> rounds;
    QString progress;
    std::optional<Outcome> result; ///< For the Near side.
    bool isMatchPoint = false;
    std::optional<Throw> sign;     ///< For the next game.
    std::optional<Throw> lastSign; ///< For the one before.

    /// Whether the last game's sign was a lie, and not just ears that slipped.
    bool wasBluff() const;
    /// How a character on the Far side takes it all.
    Pose pose() const;
};

} // namespace ratcade::rps
