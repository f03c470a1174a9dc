#include "model/rps/mind_reader.h"

#include <algorithm>

namespace ratcade::rps {
namespace {

/// How many games the plans may lose on balance before it hides by throwing at random. Wins add to the credit, up to a
/// limit.
constexpr int FirstCredit = 8;
constexpr int LaterCredit = 4;
constexpr int MaxCredit = 20;
/// The recent gain that its plans need before it stops hiding. It grows each time that the player out-predicts it, up
/// to three standard deviations of luck.
constexpr float GainToReturn = 1.5F;
constexpr float MaxGainToReturn = 9;
constexpr float RecentGainFading = 0.96F;

} // namespace

MindReader::MindReader(Random random, const Weights &weights)
    : m_random(random)
    , m_panel(weights)
    , m_plan(bestAnswerTo(m_panel.chances()))
    , m_credit(FirstCredit)
{
}

Throw MindReader::choose()
{
    return m_isHiding ? m_random.pick(AllThrows) : m_plan;
}

void MindReader::observe(Round round)
{
    weighRisk(-Round{round.player, m_plan}.playersGain());
    m_panel.observe(round);
    m_plan = bestAnswerTo(m_panel.chances());
}

void MindReader::weighRisk(int gain)
{
    m_recentGain = fadedBy(RecentGainFading, m_recentGain) + float(gain);
    if (m_isHiding) {
        m_isHiding = m_recentGain < std::min(GainToReturn * float(m_timesRead), MaxGainToReturn);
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
