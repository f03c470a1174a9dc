// Plays the Mind Reader against the sparring field, and times its throws.

#include "tests/support/sparring.h"
#include "model/rps/series.h"

#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>
#include <cmath>

using namespace ratcade;
using namespace ratcade::rps;

namespace {

void playTheField(QTextStream &out)
{
    constexpr int Matches = 100;
    out << "program\tnet_per_1000\terror\n";
    for (const test::Sparrer &sparrer : test::sparringField()) {
        double sum = 0;
        double squares = 0;
        for (quint64 seed = 0; seed < Matches; ++seed) {
            const int gain = test::spar(sparrer, Seed{seed});
            sum += gain;
            squares += gain * gain;
        }
        const double variance = (squares - sum * sum / Matches) / (Matches - 1);
        out << sparrer.name << '\t' << qRound(sum / Matches) << '\t' << qRound(std::sqrt(variance / Matches))
            << Qt::endl;
    }
}

/// The times of \a runs calls of \a work in microseconds, from the shortest to the longest.
QList<double> timesOf(int runs, const std::function<void()> &work)
{
    QList<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.append(timer.nsecsElapsed() / 1e3);
    }
    std::ranges::sort(times);
    return times;
}

void timeThrows(QTextStream &out)
{
    constexpr int Throws = 100'000;
    constexpr int Recalls = 101;
    Random random(Seed{1});
    const auto playOneGame = [&random](Opponent &reader) { reader.observe({random.pick(AllThrows), reader.choose()}); };

    const auto veteran = makeOpponent(Character::MindReader, Random(random.fork()));
    const QList<double> throws = timesOf(Throws, [&] { playOneGame(*veteran); });
    out << "a throw: median " << throws[Throws / 2] << " us, 99th percentile " << throws[Throws * 99 / 100] << " us\n";

    const QList<double> recalls = timesOf(Recalls, [&] {
        const auto reader = makeOpponent(Character::MindReader, Random(random.fork()));
        for (int game = 0; game < Rivalries::MaxRemembered; ++game)
            playOneGame(*reader);
    });
    out << "recalling a full rivalry: median " << recalls[Recalls / 2] << " us\n";
}

} // namespace

int main()
{
    QTextStream out(stdout);
    playTheField(out);
    timeThrows(out);
    return 0;
}
