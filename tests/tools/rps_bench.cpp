// Replays people's recorded games against the Mind Reader as it ships.

#include "tests/tools/recorded_games.h"

#include <QTextStream>

using namespace ratcade::rps;

int main(int argc, char **argv)
{
    if (argc != 2) {
        QTextStream(stderr) << "Usage: rps-bench FILE\n";
        return 2;
    }
    const auto file = readRecordings(QString::fromLocal8Bit(argv[1]));
    const auto *recordings = std::get_if<QList<Recording>>(&file);
    if (!recordings) {
        QTextStream(stderr) << "rps-bench: " << *std::get_if<QString>(&file) << '\n';
        return 1;
    }
    ReplayScore score;
    for (const Recording &recording : *recordings)
        score.replay(recording, Weights::fitted());
    QTextStream(stdout) << score.report();
    return 0;
}
