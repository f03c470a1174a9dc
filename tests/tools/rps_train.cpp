// Fits the Mind Reader's weights to people's recorded games. It prints the cross-validated scores, and writes the
// weights that are fitted to all the games.

#include "model/common/whole_file.h"
#include "tests/tools/rps_fitting.h"
#include "tests/tools/rps_replay.h"

#include <QTextStream>

using namespace ratcade;
using namespace ratcade::rps;
using namespace Qt::StringLiterals;

namespace {

constexpr int Folds = 5;

void printRow(const QString &name, const ReplayScore &score)
{
    QTextStream out(stdout);
    out << Qt::fixed << qSetRealNumberPrecision(2) << name << '\t' << score.whole.games();
    for (const NetScore &part : {score.whole, score.opening})
        out << '\t' << part.per100() << '\t' << part.standardError();
    out << '\n';
}

/// Scores the games of each fold with weights that are fitted to those of the other folds.
void crossValidate(const QList<Recording> &recordings)
{
    QTextStream(stdout) << "fold\tgames\tnet_per_100\terror\tfirst_30\terror\n";
    ReplayScore allFolds;
    for (int fold = 0; fold < Folds; ++fold) {
        QList<Recording> heldOut;
        QList<Recording> others;
        for (const Recording &recording : recordings)
            (recording.game % Folds == fold ? heldOut : others).append(recording);
        const Weights weights = fitWeights(others);
        ReplayScore thisFold;
        for (const Recording &recording : std::as_const(heldOut)) {
            thisFold.replay(recording, weights);
            allFolds.replay(recording, weights);
        }
        printRow(QString::number(fold + 1), thisFold);
    }
    printRow(u"all"_s, allFolds);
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
    if (const int games = recordings->last().game + 1; games < Folds) {
        errors << "rps-train: " << Folds << " games are needed, and the file holds " << games << '\n';
        return 1;
    }

    crossValidate(*recordings);
    if (const auto error = writeWholeFile(QString::fromLocal8Bit(argv[2]), sourceOf(fitWeights(*recordings)))) {
        errors << "rps-train: " << error->path << ": " << error->reason << '\n';
        return 1;
    }
    return 0;
}
