#pragma once

#include "model/rps/features.h"

namespace ratcade::rps {

/// Turns the features for one throw into a score: a weighted sum, plus a small hidden layer.
struct Weights
{
    static constexpr int Hidden = 12;
    using Activations = std::array<float, Hidden>;

    Features::Vector direct{};
    std::array<Features::Vector, Hidden> toHidden{};
    Activations hiddenBias{};
    Activations fromHidden{};

    Activations activations(const Features::Vector &features) const;
    float score(const Features::Vector &features, const Activations &hidden) const;

    /// Those that were fitted to people's games.
    static const Weights &fitted();
};

using Chances = EnumArray<Throw, float>;
Chances chancesFrom(const std::array<float, AllThrows.size()> &scores);

/// Predicts a person's throw. It starts from how people play, and goes on to learn how this one does.
class Predictor
{
public:
    explicit Predictor(const Weights &weights);

    const Chances &chances() const { return m_chances; }
    /// The throw that gains most against those chances.
    Throw bestAnswer() const;
    void observe(Round round);

private:
    void predict();

    Weights m_weights;
    Features m_features;
    Features::ForEachThrow m_nextFeatures{};
    Chances m_chances{};
};

} // namespace ratcade::rps
