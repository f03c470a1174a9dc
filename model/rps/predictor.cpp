#include "model/rps/predictor.h"

namespace ratcade::rps {

Throw bestAnswerTo(const PerThrow &chances)
{
    return std::ranges::max(AllThrows, {}, [&chances](Throw answer) {
        return chances[steppedFrom(answer, 2)] - chances[steppedFrom(answer, 1)];
    });
}

Predictor::Predictor(const Weights &weights)
    : m_network(weights)
    , m_prediction(m_network.predict(m_features.next()))
{
}

void Predictor::observe(Round round)
{
    m_network.adapt(m_prediction, round.player);
    m_features.observe(round);
    m_prediction = m_network.predict(m_features.next());
}

} // namespace ratcade::rps
