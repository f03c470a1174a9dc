#include "tests/tools/rps_fitting.h"

#include "model/common/random.h"

#include <cmath>

namespace ratcade::rps {
namespace {

constexpr int Epochs = 24;
/// One step learns from this many people, and this many throws in a row by each.
constexpr int PeoplePerStep = 4;
constexpr int ThrowsPerPerson = 30;
/// The share of the features that is hidden at each throw, so that the network leans on no few of them.
constexpr double Dropout = 0.1;
constexpr double FirstHiddenSpread = 0.03;
constexpr double FirstStartSpread = 0.2;
constexpr float FirstPace = 0.003F;

/// How one kind of weight is fitted.
struct Schedule
{
    float firstRate;
    /// The pull towards 0.
    float decay;
    /// They are rounded to this many, which keeps their file small.
    int decimals;
};
constexpr Schedule WeightSchedule{0.003F, 0.8F, 3};
constexpr Schedule PaceSchedule{0.0003F, 0.1F, 4};

/// Calls \a visit with the schedule of each weight, and that weight in each of \a sets.
void forEachWeight(auto visit, auto &...sets)
{
    for (std::size_t feature = 0; feature < Features::Count; ++feature) {
        for (std::size_t unit = 0; unit < Weights::HiddenCount; ++unit)
            visit(WeightSchedule, sets.toHidden[feature][unit]...);
    }
    for (std::size_t signal = 0; signal < Weights::SignalCount; ++signal) {
        visit(WeightSchedule, sets.start[signal]...);
        visit(PaceSchedule, sets.pace[signal]...);
    }
}

/// Adam with decoupled weight decay: each weight moves by its running gradient, over the usual size of that.
class Optimiser
{
public:
    /// \a remaining falls from 1 to 0 during the fit, and the rates with it.
    void step(Weights &weights, const Weights &gradient, float remaining)
    {
        constexpr float MeanRate = 0.1F;
        constexpr float SquareRate = 0.01F;
        constexpr float LeastSquare = 1e-6F;
        m_warmth += SquareRate * (1 - m_warmth);
        const auto move = [&](Schedule schedule, float &weight, float slope, float &mean, float &square) {
            mean = fadedBy(1 - MeanRate, mean) + MeanRate * slope;
            square = fadedBy(1 - SquareRate, square) + SquareRate * slope * slope;
            const float push = mean / std::sqrt(square / m_warmth + LeastSquare);
            weight += remaining * schedule.firstRate * (push - schedule.decay * weight);
        };
        forEachWeight(move, weights, gradient, m_means, m_squares);
        // A pace below 0 would feed on its own mistakes.
        for (float &pace : weights.pace)
            pace = std::max(pace, 0.0F);
    }

private:
    Weights m_means;
    Weights m_squares;
    /// Makes up for the squares having started at 0.
    float m_warmth = 0;
};

Features::ForEachThrow withDropout(Features::ForEachThrow features, Random &random)
{
    for (std::size_t feature = 0; feature < Features::Count; ++feature) {
        const float scale = random.chance(Dropout) ? 0 : float(1 / (1 - Dropout));
        for (Features::Vector &candidate : features)
            candidate[feature] *= scale;
    }
    return features;
}

/// Adds the gradient of the logarithm of the chance of \a thrown. The network's surprises count as given.
void addGradient(Weights &gradient, const Network &network, const Network::Prediction &prediction, Throw thrown)
{
    const Weights::PerSignal adapted = network.adaptedWeights();
    for (const Throw candidate : AllThrows) {
        const Weights::PerSignal &values = prediction.signalValues[candidate];
        const float error = (candidate == thrown ? 1.0F : 0.0F) - prediction.chances[candidate];
        for (std::size_t signal = 0; signal < values.size(); ++signal) {
            gradient.start[signal] += error * values[signal];
            gradient.pace[signal] += error * values[signal] * network.surprises()[signal];
        }
        Weights::PerHidden hiddenErrors{};
        for (std::size_t unit = 0; unit < hiddenErrors.size(); ++unit)
            hiddenErrors[unit] = values[Features::Count + unit] > 0 ? error * adapted[Features::Count + unit] : 0;
        for (std::size_t feature = 0; feature < Features::Count; ++feature) {
            const float value = values[feature];
            for (std::size_t unit = 0; unit < hiddenErrors.size(); ++unit)
                gradient.toHidden[feature][unit] += value * hiddenErrors[unit];
        }
    }
}

/// One person's game, played through again and again. The network adapts on the way, as it does in a real one.
class Rehearsal
{
public:
    Rehearsal(const Recording &recording, const Weights &weights)
        : m_rounds(recording.rounds)
        , m_weights(&weights)
        , m_network(weights)
    {
    }

    void learnFromNextThrow(Weights &gradient, Random &random)
    {
        if (m_next == m_rounds.size()) {
            m_next = 0;
            m_features = {};
            m_network = Network(*m_weights);
        }
        const Round round = m_rounds.at(m_next++);
        const Network::Prediction prediction = m_network.predict(withDropout(m_features.next(), random));
        addGradient(gradient, m_network, prediction, round.player);
        m_network.adapt(prediction, round.player);
        m_features.observe(round);
    }

private:
    QList<Round> m_rounds;
    const Weights *m_weights;
    qsizetype m_next = 0;
    Features m_features;
    Network m_network;
};

Weights firstWeights(Random &random)
{
    Weights weights;
    for (std::size_t unit = 0; unit < Weights::HiddenCount; ++unit) {
        for (Weights::PerHidden &feature : weights.toHidden)
            feature[unit] = float(random.real(-FirstHiddenSpread, FirstHiddenSpread));
        weights.start[Features::Count + unit] = float(random.real(-FirstStartSpread, FirstStartSpread));
    }
    weights.pace.fill(FirstPace);
    return weights;
}

QByteArray digitsOf(float weight, Schedule schedule)
{
    return QByteArray::number(weight, 'f', schedule.decimals);
}

template <std::size_t Size>
QByteArray listOf(const std::array<float, Size> &weights, Schedule schedule)
{
    constexpr std::size_t PerLine = 16;
    QByteArray text = "{";
    for (std::size_t index = 0; index < Size; ++index) {
        const QByteArray digits = digitsOf(weights[index], schedule);
        text += index > 0 && index % PerLine == 0 ? "\n" : "";
        text += weights[index] == 0 ? "0," : QByteArray(digits + "F,");
    }
    return text + "},\n";
}

} // namespace

Weights fitWeights(const QList<Recording> &recordings)
{
    Random random(Seed{1});
    Weights weights = firstWeights(random);
    std::vector<Rehearsal> rehearsals;
    // Each person is drawn as often as their game is long.
    std::vector<std::size_t> lots;
    for (const Recording &recording : recordings) {
        lots.insert(lots.end(), recording.rounds.size(), rehearsals.size());
        rehearsals.emplace_back(recording, weights);
    }

    Optimiser optimiser;
    const std::size_t steps = Epochs * lots.size() / PeoplePerStep / ThrowsPerPerson;
    for (std::size_t step = 0; step < steps; ++step) {
        Weights gradient;
        for (int person = 0; person < PeoplePerStep; ++person) {
            Rehearsal &rehearsal = rehearsals[random.pick(lots)];
            for (int count = 0; count < ThrowsPerPerson; ++count)
                rehearsal.learnFromNextThrow(gradient, random);
        }
        optimiser.step(weights, gradient, float(steps - step) / float(steps));
    }
    forEachWeight([](Schedule schedule, float &weight) { weight = digitsOf(weight, schedule).toFloat(); }, weights);
    return weights;
}

QByteArray sourceOf(const Weights &weights)
{
    QByteArray text =
        "// Written by rps-train; do not edit. Fitted to games collected by Erik Brockbank and Edward Vul\n"
        "// (github.com/erik-brockbank/rps). docs/mind-reader.md tells how.\n{{\n";
    for (const Weights::PerHidden &feature : weights.toHidden)
        text += listOf(feature, WeightSchedule);
    return text + "}},\n" + listOf(weights.start, WeightSchedule) + listOf(weights.pace, PaceSchedule);
}

} // namespace ratcade::rps
