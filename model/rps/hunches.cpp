#include "model/rps/hunches.h"

namespace ratcade::rps {
namespace {

constexpr std::array SecondGuessersFadings{0.7F, 0.9F, 0.98F, 0.999F};
constexpr int LongestCountedSequence = 3;

/// Its origin is the commonest throw. Its context is how the others rank, since a program may go by the rarest.
Cue cueFromCounts(const PerThrow &counts)
{
    const Throw commonest = std::ranges::max(AllThrows, {}, [&counts](Throw shape) { return counts[shape]; });
    const float top = counts[commonest];
    const float next = counts[steppedFrom(commonest, 1)];
    const float previous = counts[steppedFrom(commonest, 2)];
    const auto [bottom, middle] = std::minmax(next, previous);
    const int rarest = next < previous ? 1 : previous < next ? 2 : 0;
    const bool rarestStandsOut = middle - bottom > top - middle;
    return {top > bottom, commonest, rarest + 3 * int{rarestStandsOut}};
}

Cue shiftCue(const std::optional<Round> &last, Throw Round::*seat)
{
    return last ? Cue{true, *last.*seat} : Cue{};
}

} // namespace

Hunches::Hunches()
{
    addPlainCues();
    for (const float fading : SecondGuessersFadings) {
        m_secondGuessers.push_back({fading});
        m_secondGuessers.back().scores.resize(m_cues.size());
    }
    addSecondGuesses();
}

void Hunches::observe(Round round)
{
    for (SecondGuesser &guesser : m_secondGuessers) {
        for (std::size_t index = 0; index < guesser.scores.size(); ++index) {
            std::array<float, 3> &scores = guesser.scores[index];
            for (float &score : scores)
                score = fadedBy(guesser.fading, score);
            if (const Cue cue = m_cues[index]; cue.applies) {
                ++scores[stepOf(steppedFrom(round.opponent, 1), cue.origin)];
                --scores[stepOf(steppedFrom(round.opponent, 2), cue.origin)];
            }
        }
    }
    m_matcher.observe(round);
    m_player.observe(round.player);
    m_opponent.observe(round.opponent);
    m_playersShifts.add(shiftCue(m_last, &Round::player), round.player, 1);
    m_opponentsShifts.add(shiftCue(m_last, &Round::opponent), round.opponent, 1);
    m_last = round;

    m_cues.clear();
    addPlainCues();
    addSecondGuesses();
}

void Hunches::addPlainCues()
{
    for (const auto &[length, followUp] : m_matcher.matches()) {
        m_cues.push_back({length > 0, followUp.player});
        m_cues.push_back({length > 0, followUp.opponent});
    }
    for (int length = 0; length <= LongestCountedSequence; ++length) {
        m_cues.push_back(cueFromCounts(m_player.after(length)));
        m_cues.push_back(cueFromCounts(m_player.latelyAfter(length)));
        m_cues.push_back(cueFromCounts(m_opponent.after(length)));
    }
    m_cues.push_back(cueFromCounts(m_playersShifts.at(shiftCue(m_last, &Round::player))));
    m_cues.push_back(cueFromCounts(m_opponentsShifts.at(shiftCue(m_last, &Round::opponent))));
    m_cues.push_back(shiftCue(m_last, &Round::player));
    m_cues.push_back(shiftCue(m_last, &Round::opponent));
    m_cues.push_back({true, Throw::Rock});
}

void Hunches::addSecondGuesses()
{
    for (const SecondGuesser &guesser : m_secondGuessers) {
        Cue best;
        float bestScore = 0;
        for (std::size_t index = 0; index < guesser.scores.size(); ++index) {
            for (int step = 0; step < 3; ++step) {
                if (m_cues[index].applies && guesser.scores[index][step] > bestScore) {
                    bestScore = guesser.scores[index][step];
                    best = {true, steppedFrom(m_cues[index].origin, step)};
                }
            }
        }
        m_cues.push_back(best);
    }
}

} // namespace ratcade::rps
