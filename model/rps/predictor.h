#pragma once

#include "model/rps/network.h"

namespace ratcade::rps {

/// The throw that gains most against a player who throws with these \a chances.
Throw bestAnswerTo(const PerThrow &chances);

/// Predicts a person's throw. It starts from how people play, and goes on to learn how this one does.
class Predictor
{
public:
    /// \a weights must outlive it.
    explicit Predictor(const Weights &weights);

    const PerThrow &chances() const { return m_prediction.chances; }
    void observe(Round round);

private:
    Features m_features;
    Network m_network;
    Network::Prediction m_prediction;
};

} // namespace ratcade::rps
