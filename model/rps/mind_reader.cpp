#include "model/rps/mind_reader.h"

#include <algorithm>
#include <cmath>

namespace ratcade::rps {
namespace {

/// A candidate displaces the predictor when its running score is this strong, and this much stronger than the
/// predictor's.
constexpr double ConvincingStrength = 2.9;
constexpr double ConvincingLead = 1.0;

/// How many games the plans may lose on balance before it hides by throwing at random. Wins add to the credit, up to a
/// limit.
constexpr int FirstCredit = 8;
constexpr int LaterCredit = 4;
constexpr int MaxCredit = 20;
/// The running score that its plans need before it stops hiding. It grows each time that the player out-predicts it.
constexpr double StrengthToReturn = 0.5;
constexpr double MaxStrengthToReturn = 3;

int gainOf(Throw ours, Round round)
{
    return -Round{round.player, ours}.playersGain();
}

} // namespace

void MindReader::RunningScore::add(int gain)
{
    constexpr double LuckVariance = 2.0 / 3;
    for (std::size_t memory = 0; memory < Fadings.size(); ++memory) {
        m_gains[memory] = m_gains[memory] * Fadings[memory] + gain;
        m_variances[memory] = m_variances[memory] * Fadings[memory] * Fadings[memory] + LuckVariance;
    }
}

double MindReader::RunningScore::strength(std::size_t memory) const
{
    return m_variances[memory] > 0 ? m_gains[memory] / std::sqrt(m_variances[memory]) : 0;
}

MindReader::MindReader(Random random, const Weights &weights)
    : m_random(random)
    , m_predictor(weights)
    , m_mirror(weights)
    , m_credit(FirstCredit)
{
    makePlan();
}

Throw MindReader::choose()
{
    return m_isHiding ? m_random.pick(AllThrows) : m_plan;
}

void MindReader::observe(Round round)
{
    for (std::size_t candidate = 0; candidate < Candidates; ++candidate)
        m_scores[candidate].add(gainOf(m_candidates[candidate], round));
    weighRisk(gainOf(m_plan, round));
    m_predictor.observe(round);
    m_mirror.observe({round.opponent, round.player});
    m_matcher.observe(round);
    makePlan();
}

void MindReader::makePlan()
{
    std::size_t filled = 0;
    const auto addSource = [this, &filled](Throw source) {
        for (std::size_t turn = 0; turn < AllThrows.size(); ++turn, source = throwThatBeats(source))
            m_candidates[filled++] = source;
    };
    addSource(m_predictor.bestAnswer());
    addSource(m_mirror.bestAnswer());
    for (const Round followUp : m_matcher.followUps()) {
        addSource(followUp.player);
        addSource(followUp.opponent);
    }

    m_plan = m_candidates.front();
    double strongest = ConvincingStrength;
    for (std::size_t memory = 0; memory < RunningScore::Fadings.size(); ++memory) {
        const double toBeat = m_scores.front().strength(memory);
        for (std::size_t index = 0; index < Candidates; ++index) {
            const double strength = m_scores[index].strength(memory);
            if (strength > strongest && (index == 0 || strength > toBeat + ConvincingLead)) {
                strongest = strength;
                m_plan = m_candidates[index];
            }
        }
    }
}

void MindReader::weighRisk(int gain)
{
    m_planScore.add(gain);
    if (m_isHiding) {
        const double needed = std::min(StrengthToReturn * m_timesRead, MaxStrengthToReturn);
        m_isHiding = m_planScore.strength(1) < needed;
        m_credit = LaterCredit;
        return;
    }
    m_credit = std::min(m_credit + gain, MaxCredit);
    if (m_credit == MaxCredit) {
        m_timesRead = 0;
    } else if (m_credit <= 0) {
        m_isHiding = true;
        m_timesRead = std::min(m_timesRead * 2 + 1, MaxCredit);
    }
}

} // namespace ratcade::rps
