// Fits the Mind Reader's weights to people's recorded games. It prints the cross-validated score, and writes the
// weights that are fitted to all the games.

#include "model/common/random.h"
#include "model/common/whole_file.h"
#include "tests/tools/recorded_games.h"

#include <QTextStream>

#include <cmath>

using namespace ratcade;
using namespace ratcade::rps;

namespace {

constexpr int Folds = 5;
constexpr int Epochs = 10;
constexpr float FirstRate = 0.006F;
constexpr float Decay = 0.003F;

struct Example
{
    Features::ForEachThrow features;
    Throw thrown;
    int game;
};

std::vector<Example> examplesFrom(const QList<Recording> &recordings)
{
    std::vector<Example> examples;
    for (const Recording &recording : recordings) {
        Features features;
        for (const Round round : recording.rounds) {
            examples.push_back({features.next(), round.player, recording.game});
            features.observe(round);
        }
    }
    return examples;
}

void addScaled(Features::Vector &to, const Features::Vector &from, float scale)
{
    for (std::size_t index = 0; index < to.size(); ++index)
        to[index] += scale * from[index];
}

/// One step down the gradient of the log loss.
void learn(Weights &weights, const Example &example, float rate)
{
    std::array<Weights::Activations, AllThrows.size()> hidden{};
    std::array<float, AllThrows.size()> scores{};
    for (std::size_t candidate = 0; candidate < scores.size(); ++candidate) {
        hidden[candidate] = weights.activations(example.features[candidate]);
        scores[candidate] = weights.score(example.features[candidate], hidden[candidate]);
    }
    const Chances chances = chancesFrom(scores);
    for (std::size_t candidate = 0; candidate < scores.size(); ++candidate) {
        const float step = rate * ((AllThrows[candidate] == example.thrown ? 1.0F : 0.0F) - chances[candidate]);
        addScaled(weights.direct, example.features[candidate], step);
        for (std::size_t unit = 0; unit < Weights::Hidden; ++unit) {
            if (hidden[candidate][unit] <= 0)
                continue;
            addScaled(weights.toHidden[unit], example.features[candidate], step * weights.fromHidden[unit]);
            weights.hiddenBias[unit] += step * weights.fromHidden[unit];
            weights.fromHidden[unit] += step * hidden[candidate][unit];
        }
    }
    addScaled(weights.direct, weights.direct, -rate * Decay);
    for (std::size_t unit = 0; unit < Weights::Hidden; ++unit) {
        addScaled(weights.toHidden[unit], weights.toHidden[unit], -rate * Decay);
        weights.fromHidden[unit] *= 1 - rate * Decay;
    }
}

/// Leaves out the games of \a heldOutFold, if it is one.
Weights fit(const std::vector<Example> &examples, int heldOutFold)
{
    Random random(Seed{1});
    Weights weights;
    for (std::size_t unit = 0; unit < Weights::Hidden; ++unit) {
        weights.fromHidden[unit] = unit % 2 == 0 ? 0.3F : -0.3F;
        for (float &weight : weights.toHidden[unit])
            weight = float(random.real(-0.1, 0.1));
    }
    const std::size_t steps = Epochs * examples.size();
    for (std::size_t step = 0; step < steps; ++step) {
        const Example &example = examples[random.between(0, static_cast<int>(examples.size()) - 1)];
        if (example.game % Folds != heldOutFold)
            learn(weights, example, FirstRate * float(steps - step) / float(steps));
    }
    return weights;
}

template <std::size_t Size>
QByteArray listOf(const std::array<float, Size> &values)
{
    constexpr std::size_t PerLine = 12;
    QByteArray text = "{";
    for (std::size_t index = 0; index < Size; ++index)
        text += (index % PerLine == 0 ? "\n" : " ") + QByteArray::number(values[index], 'f', 3) + "F,";
    return text + "\n},\n";
}

QByteArray sourceOf(const Weights &weights)
{
    QByteArray text =
        "// Written by rps-train; do not edit. Fitted to games collected by Erik Brockbank and Edward Vul\n"
        "// (github.com/erik-brockbank/rps). docs/opponents.md tells how.\n" +
        listOf(weights.direct) + "{{\n";
    for (const Features::Vector &unit : weights.toHidden)
        text += listOf(unit);
    return text + "}},\n" + listOf(weights.hiddenBias) + listOf(weights.fromHidden);
}

} // namespace

int main(int argc, char **argv)
{
    QTextStream errors(stderr);
    if (argc != 3) {
        errors << "Usage: rps-train FILE model/rps/fitted_weights.inc\n";
        return 2;
    }
    const auto file = readRecordings(QString::fromLocal8Bit(argv[1]));
    const auto *recordings = std::get_if<QList<Recording>>(&file);
    if (!recordings) {
        errors << "rps-train: " << *std::get_if<QString>(&file) << '\n';
        return 1;
    }

    const std::vector<Example> examples = examplesFrom(*recordings);
    ReplayScore heldOut;
    for (int fold = 0; fold < Folds; ++fold) {
        const Weights weights = fit(examples, fold);
        for (const Recording &recording : *recordings) {
            if (recording.game % Folds == fold)
                heldOut.replay(recording, weights);
        }
    }
    QTextStream(stdout) << "cross-validated over " << recordings->last().game + 1 << " games\n" << heldOut.report();

    if (const auto error = writeWholeFile(QString::fromLocal8Bit(argv[2]), sourceOf(fit(examples, Folds)))) {
        errors << "rps-train: " << error->path << ": " << error->reason << '\n';
        return 1;
    }
    return 0;
}
