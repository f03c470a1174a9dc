#include "model/rps/network.h"

#include <cmath>
#include <numeric>

namespace ratcade::rps {
namespace {

constexpr float SurpriseFading = 0.995F;

float dot(const Weights::PerSignal &a, const Weights::PerSignal &b)
{
    // Eight sums in a fixed order can be vectorised, and still round alike everywhere.
    constexpr std::size_t Lanes = 8;
    static_assert(Weights::SignalCount % Lanes == 0);
    std::array<float, Lanes> sums{};
    for (std::size_t start = 0; start < a.size(); start += Lanes) {
        for (std::size_t lane = 0; lane < Lanes; ++lane)
            sums[lane] += a[start + lane] * b[start + lane];
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

Weights::PerSignal signalsFrom(const Features::Vector &features, const Weights &weights)
{
    Weights::PerHidden sums{};
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        if (features[feature] == 0) // most are
            continue;
        for (std::size_t unit = 0; unit < sums.size(); ++unit)
            sums[unit] += features[feature] * weights.toHidden[feature][unit];
    }
    Weights::PerSignal values{};
    const auto hidden = std::ranges::copy(features, values.begin()).out;
    std::ranges::transform(sums, hidden, [](float sum) { return std::max(sum, 0.0F); });
    return values;
}

PerThrow chancesFrom(const PerThrow &scores)
{
    const float best = std::ranges::max(scores);
    const PerThrow odds{std::exp(scores[0] - best), std::exp(scores[1] - best), std::exp(scores[2] - best)};
    const float total = totalOf(odds);
    return {odds[0] / total, odds[1] / total, odds[2] / total};
}

} // namespace

const Weights &Weights::fitted()
{
    static constexpr Weights Fitted{
#include "model/rps/fitted_weights.inc"
    };
    return Fitted;
}

Network::Network(const Weights &weights)
    : m_weights(&weights)
{
}

Network::Prediction Network::predict(const Features::ForEachThrow &features) const
{
    const Weights::PerSignal weights = adaptedWeights();
    Prediction prediction;
    PerThrow scores{};
    for (const Throw candidate : AllThrows) {
        prediction.signalValues[candidate] = signalsFrom(features[candidate], *m_weights);
        scores[candidate] = dot(weights, prediction.signalValues[candidate]);
    }
    prediction.chances = chancesFrom(scores);
    return prediction;
}

void Network::adapt(const Prediction &prediction, Throw thrown)
{
    const auto &[values, chances] = prediction;
    for (std::size_t signal = 0; signal < m_surprises.size(); ++signal) {
        const float expected =
            chances[0] * values[0][signal] + chances[1] * values[1][signal] + chances[2] * values[2][signal];
        m_surprises[signal] = fadedBy(SurpriseFading, m_surprises[signal]) + values[thrown][signal] - expected;
    }
}

Weights::PerSignal Network::adaptedWeights() const
{
    Weights::PerSignal weights{};
    for (std::size_t signal = 0; signal < weights.size(); ++signal)
        weights[signal] = m_weights->start[signal] + m_weights->pace[signal] * m_surprises[signal];
    return weights;
}

} // namespace ratcade::rps
