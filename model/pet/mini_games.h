#pragma once

#include "model/pet/number_guess.h"
#include "model/pet/story.h"
#include "model/rps/series.h"

namespace ratcade::pet {

/// The three games that toys lead to. One in progress is not saved: stopping it costs nothing.
struct MiniGames
{
    static constexpr int DuelLength = 3;

    explicit MiniGames(Random random)
        : guess(random.fork())
        , duel(random.fork())
        , story(random.fork())
    {
    }

    NumberGuess guess;
    rps::Series duel;
    StoryGame story;
};

inline PlayResult resultOf(const rps::Series &duel)
{
    return duel.score().outcome() == rps::Outcome::Win ? PlayResult::Won : PlayResult::Finished;
}

} // namespace ratcade::pet
