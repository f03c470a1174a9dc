// Replays people's recorded games against the Mind Reader as it ships.

#include "tests/tools/rps_replay.h"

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
    QTextStream out(stdout);
    out << Qt::fixed << qSetRealNumberPrecision(2);
    out << "throws " << score.whole.throws() << '\n';
    out << "first_30_net_per_100 " << score.opening.per100() << '\n';
    out << "net_per_100 " << score.whole.per100() << '\n';
    return 0;
}
