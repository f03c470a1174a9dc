#pragma once

#include "model/rps/opponent.h"
#include "model/rps/panel.h"

namespace ratcade::rps {

/// The opponent that learns the player.
///
/// It plans the best answer to what its Panel expects. When its plans keep losing, the player is predicting it, so it
/// throws at random until they would win again.
class MindReader : public Opponent
{
public:
    /// \a weights must outlive it.
    explicit MindReader(Random random, const Weights &weights = Weights::fitted());

    Throw choose() override;
    void observe(Round round) override;

    /// What it would throw if it were not throwing at random.
    Throw plan() const { return m_plan; }

private:
    void weighRisk(int gain);

    Random m_random;
    Panel m_panel;
    Throw m_plan;

    /// The plans' wins less their losses, fading.
    float m_recentGain = 0;
    int m_credit;
    int m_timesRead = 0;
    bool m_isHiding = false;
};

} // namespace ratcade::rps
