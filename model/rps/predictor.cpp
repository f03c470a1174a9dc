#include "model/rps/predictor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ratcade::rps {
namespace {

constexpr float LearningRate = 0.003F;

float dot(const Features::Vector &a, const Features::Vector &b)
{
    // Eight sums in a fixed order can be vectorised, and still round alike everywhere.
    constexpr std::size_t Lanes = 8;
    static_assert(Features::Count % Lanes == 0);
    std::array<float, Lanes> sums{};
    for (std::size_t start = 0; start < a.size(); start += Lanes) {
        for (std::size_t lane = 0; lane < Lanes; ++lane)
            sums[lane] += a[start + lane] * b[start + lane];
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

} // namespace

Weights::Activations Weights::activations(const Features::Vector &features) const
{
    Activations hidden{};
    for (std::size_t unit = 0; unit < hidden.size(); ++unit)
        hidden[unit] = std::max(hiddenBias[unit] + dot(toHidden[unit], features), 0.0F);
    return hidden;
}

float Weights::score(const Features::Vector &features, const Activations &hidden) const
{
    return std::inner_product(hidden.begin(), hidden.end(), fromHidden.begin(), dot(direct, features));
}

const Weights &Weights::fitted()
{
    static constexpr Weights Fitted{
#include "model/rps/fitted_weights.inc"
    };
    return Fitted;
}

Chances chancesFrom(const std::array<float, AllThrows.size()> &scores)
{
    const float best = std::ranges::max(scores);
    const Chances odds{std::exp(scores[0] - best), std::exp(scores[1] - best), std::exp(scores[2] - best)};
    const float total = odds[0] + odds[1] + odds[2];
    return {odds[0] / total, odds[1] / total, odds[2] / total};
}

Predictor::Predictor(const Weights &weights)
    : m_weights(weights)
{
    predict();
}

Throw Predictor::bestAnswer() const
{
    return std::ranges::max(AllThrows, {}, [this](Throw answer) {
        const Throw beatsIt = throwThatBeats(answer);
        return m_chances[throwThatBeats(beatsIt)] - m_chances[beatsIt];
    });
}

void Predictor::observe(Round round)
{
    for (std::size_t candidate = 0; candidate < AllThrows.size(); ++candidate) {
        const float surprise = (AllThrows[candidate] == round.player ? 1.0F : 0.0F) - m_chances[candidate];
        for (std::size_t feature = 0; feature < m_weights.direct.size(); ++feature)
            m_weights.direct[feature] += LearningRate * surprise * m_nextFeatures[candidate][feature];
    }
    m_features.observe(round);
    predict();
}

void Predictor::predict()
{
    m_nextFeatures = m_features.next();
    const auto scoreOf = [this](const Features::Vector &features) {
        return m_weights.score(features, m_weights.activations(features));
    };
    m_chances = chancesFrom({scoreOf(m_nextFeatures[0]), scoreOf(m_nextFeatures[1]), scoreOf(m_nextFeatures[2])});
}

} // namespace ratcade::rps
