#pragma once

#include "model/rps/history_matcher.h"
#include "model/rps/opponent.h"
#include "model/rps/predictor.h"

namespace ratcade::rps {

/// The opponent that learns the player.
///
/// It trusts its Predictor, unless one of many other candidates has clearly done better of late. When its plans
/// keep losing, the player is predicting it, so it throws at random until they would win again.
class MindReader : public Opponent
{
public:
    explicit MindReader(Random random, const Weights &weights = Weights::fitted());

    Throw choose() override;
    void observe(Round round) override;

    /// What it would throw if it were not throwing at random.
    Throw plan() const { return m_plan; }

private:
    /// How a way of choosing has fared, over a short, a middling and a long memory.
    class RunningScore
    {
    public:
        static constexpr std::array Fadings{0.85, 0.96, 0.996};

        void add(int gain);
        /// Its gains in standard deviations of pure luck.
        double strength(std::size_t memory) const;

    private:
        std::array<double, Fadings.size()> m_gains{};
        std::array<double, Fadings.size()> m_variances{};
    };

    /// Each source gives a throw. A candidate is that throw, or one of the two others, for a player who thinks ahead.
    static constexpr std::size_t Sources = 2 + 2 * HistoryMatcher::Count;
    static constexpr std::size_t Candidates = Sources * AllThrows.size();

    void makePlan();
    void weighRisk(int gain);

    Random m_random;
    Predictor m_predictor;
    /// The same with the seats swapped: what a player who predicts the Mind Reader would expect.
    Predictor m_mirror;
    HistoryMatcher m_matcher;
    std::array<Throw, Candidates> m_candidates{};
    std::array<RunningScore, Candidates> m_scores{};
    Throw m_plan = Throw::Rock;

    RunningScore m_planScore;
    int m_credit;
    int m_timesRead = 0;
    bool m_isHiding = false;
};

} // namespace ratcade::rps
