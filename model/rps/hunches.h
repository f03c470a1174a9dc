#pragma once

#include "model/rps/history_matcher.h"
#include "model/rps/sequence_counts.h"

namespace ratcade::rps {

/// The things that a program might base its next throw on. Each is a cue, whose origin is a throw that the program
/// may have in mind. Whether it then makes that throw, beats it or avoids it is for the Panel to find out.
class Hunches
{
public:
    Hunches();

    /// There are always as many, in the same order.
    const std::vector<Cue> &cues() const { return m_cues; }
    /// The chances of the player's next throw, if it depends on nothing but their own last few.
    PerThrow sequenceChances() const { return m_player.chances(); }
    void observe(Round round);

private:
    /// A player who tries many plans against us, and follows the one that has done best over some memory.
    struct SecondGuesser
    {
        float fading = 1;
        /// For each plain cue, the score of each step from its origin.
        std::vector<std::array<float, AllThrows.size()>> scores;
    };

    void addPlainCues();
    void addSecondGuesses();

    HistoryMatcher m_matcher;
    SequenceCounts m_player;
    SequenceCounts m_opponent;
    /// Of each side's steps from its own last throw.
    StepCounts m_playersShifts;
    StepCounts m_opponentsShifts;
    std::optional<Round> m_last;
    std::vector<SecondGuesser> m_secondGuessers;
    std::vector<Cue> m_cues;
};

} // namespace ratcade::rps
