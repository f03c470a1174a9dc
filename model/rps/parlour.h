#pragma once

#include "model/rps/knockout.h"
#include "model/rps/ladder.h"
#include "model/rps/practice.h"
#include "model/rps/reading_diary.h"

namespace ratcade::rps {

struct ParlourState
{
    LadderState ladder;
    QList<ReadingDay> readingDays;
    KnockoutState duel;
    KnockoutState tournament;

    friend bool operator==(const ParlourState &, const ParlourState &) = default;
};

/// Every way to play rock-paper-scissors.
struct Parlour
{
    /// \a played must outlive it.
    Parlour(Series &played, Seed seed)
        : series(played)
        , seeds(seed)
    {
    }

    ParlourState state() const { return {ladder.state(), diary.days(), duel.state(), tournament.state()}; }
    void restore(const ParlourState &state)
    {
        ladder.restore(state.ladder);
        diary.restore(state.readingDays);
        duel.restore(state.duel);
        tournament.restore(state.tournament);
    }

    Series &series;
    Random seeds;
    Ladder ladder{series};
    ReadingDiary diary{series};
    Knockout duel{seeds.fork()};
    Knockout tournament{seeds.fork()};
    Practice practice{seeds.fork()};
};

} // namespace ratcade::rps
