#pragma once

#include "model/rps/opponent.h"

#include <vector>

namespace ratcade::test {

/// A sparring partner in the manner of the tournament programs Iocaine Powder and Greenberg.
///
/// It guesses both sides' next throws from their histories and frequencies, and makes one guess at random. Each guess
/// gives three plans. For each horizon, a judge backs the plan that has done best within it, and the program follows
/// the judge who has done best in the whole match.
class LayeredGuesser : public rps::Opponent
{
public:
    /// The guesses look back by each of \a spans, and the judges by each of \a horizons.
    LayeredGuesser(std::vector<int> spans, const std::vector<int> &horizons, Random random);

    rps::Throw choose() override;
    void observe(rps::Round round) override;

private:
    struct Judge
    {
        int horizon = 0;
        int score = 0;
        rps::Throw pick = rps::Throw::Rock;
    };

    void makePlans();
    void addPlans(rps::Throw guess);
    void addHistoryPlans(const std::vector<int> &matchLengths, int span);
    void addFrequencyPlans(rps::Throw rps::Round::*seat, int span);

    std::vector<int> m_spans;
    Random m_random;
    std::vector<rps::Round> m_games;
    /// By the player's throws, by its own and by both: how far the games before each one match the latest.
    std::array<std::vector<int>, 3> m_matchLengths;
    std::vector<rps::Throw> m_plans;
    /// After each game, the score of every plan so far.
    std::vector<std::vector<int>> m_totals;
    std::vector<Judge> m_judges;
};

} // namespace ratcade::test
