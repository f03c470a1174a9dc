#pragma once

#include "model/rps/features.h"

namespace ratcade::rps {

/// What was learnt from many people's games. A throw's signals are its features, followed by the hidden units that
/// those drive. Its score is a weighted sum of the signals.
struct Weights
{
    static constexpr std::size_t HiddenCount = 32;
    static constexpr std::size_t SignalCount = Features::Count + HiddenCount;
    using PerHidden = std::array<float, HiddenCount>;
    using PerSignal = std::array<float, SignalCount>;

    std::array<PerHidden, Features::Count> toHidden{};
    /// The weight of each signal for a stranger.
    PerSignal start{};
    /// How fast each of those moves to suit the player: people differ in some things, and are all alike in others.
    PerSignal pace{};

    /// Those that ship with the game.
    static const Weights &fitted();
};

/// A small neural network that gives the chances of a person's next throw, and adapts to that person.
class Network
{
public:
    struct Prediction
    {
        EnumArray<Throw, Weights::PerSignal> signalValues{};
        PerThrow chances{};
    };

    /// \a weights must outlive it.
    explicit Network(const Weights &weights);

    Prediction predict(const Features::ForEachThrow &features) const;
    void adapt(const Prediction &prediction, Throw thrown);

    /// For each signal, how much more of it this player's throws have had than was predicted.
    const Weights::PerSignal &surprises() const { return m_surprises; }
    /// The weight of each signal for this player.
    Weights::PerSignal adaptedWeights() const;

private:
    const Weights *m_weights;
    Weights::PerSignal m_surprises{};
};

} // namespace ratcade::rps
