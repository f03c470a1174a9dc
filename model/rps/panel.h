#pragma once

#include "model/rps/hunches.h"
#include "model/rps/predictor.h"

namespace ratcade::rps {

/// Weighs many experts' opinions of the player's next throw, by Bayes' rule: each is trusted in proportion to the
/// chance that it gave to what the player did. Nearly all the trust starts with the expert on people.
class Panel
{
public:
    /// \a weights must outlive it.
    explicit Panel(const Weights &weights);

    PerThrow chances() const;
    void observe(Round round);

private:
    /// A short memory and a long one.
    using Memories = std::array<StepCounts, 2>;

    void gatherCues();
    void gatherOpinions();
    void shiftTrust(Throw thrown);
    float firstTrust(std::size_t expert) const;

    Predictor m_predictor;
    Hunches m_hunches;
    std::vector<Cue> m_cues;
    /// For each cue, the steps that the player has taken from it.
    std::vector<Memories> m_steps;
    // For each expert, of which the predictor is the first.
    std::vector<PerThrow> m_opinions;
    std::vector<float> m_trust;
};

} // namespace ratcade::rps
