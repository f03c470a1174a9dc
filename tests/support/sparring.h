#pragma once

#include "model/rps/opponent.h"

#include <QList>

namespace ratcade::test {

/// A program to play the Mind Reader. It sits in the opponent's seat of its own games.
struct Sparrer
{
    const char *name;
    /// What the Mind Reader must gain on average in a match of 1,000 throws.
    int requiredGain;
    std::function<std::unique_ptr<rps::Opponent>(Random)> make;
};

QList<Sparrer> sparringField();

/// The Mind Reader's wins less its losses.
int spar(const Sparrer &sparrer, Seed seed, int throws = 1000);

} // namespace ratcade::test
