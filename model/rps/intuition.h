#pragma once

#include "model/rps/clues.h"

namespace ratcade::rps {

/// Turns the clues for one throw into a score: a weighted sum, plus a small hidden layer.
struct Weights
{
    static constexpr int Hidden = 12;
    using Activations = std::array<float, Hidden>;

    Clues::Vector direct{};
    std::array<Clues::Vector, Hidden> toHidden{};
    Activations hiddenBias{};
    Activations fromHidden{};

    Activations activations(const Clues::Vector &clues) const;
    float score(const Clues::Vector &clues, const Activations &hidden) const;

    /// Those that were fitted to people's games.
    static const Weights &fitted();
};

/// For each throw.
using Chances = std::array<float, AllThrows.size()>;
Chances chancesFrom(const std::array<float, AllThrows.size()> &scores);

/// Foresees a person's throw. It starts from how people play, and goes on to learn how this one does.
class Intuition
{
public:
    explicit Intuition(const Weights &weights);

    const Chances &chances() const { return m_chances; }
    /// The throw that gains most against those chances.
    Throw bestAnswer() const;
    void observe(Round round);

private:
    void foresee();

    Weights m_weights;
    Clues m_clues;
    Clues::ForEachThrow m_nextClues{};
    Chances m_chances{};
};

} // namespace ratcade::rps
