// Plays the Mind Reader against the sparring field, and times its throws.

#include "tests/support/sparring.h"

#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>

using namespace ratcade;
using namespace ratcade::rps;

int main()
{
    constexpr int Matches = 20;
    QTextStream out(stdout);
    for (const test::Sparrer &sparrer : test::sparringField()) {
        int total = 0;
        for (quint64 seed = 0; seed < Matches; ++seed)
            total += test::spar(sparrer, Seed{seed});
        out << sparrer.name << '\t' << total / Matches << '\n';
    }

    constexpr int Throws = 100'000;
    Random random(Seed{1});
    const auto reader = makeOpponent(Character::MindReader, random);
    QList<double> times;
    for (int count = 0; count < Throws; ++count) {
        QElapsedTimer timer;
        timer.start();
        reader->observe({random.pick(AllThrows), reader->choose()});
        times.append(timer.nsecsElapsed() / 1e3);
    }
    std::ranges::sort(times);
    out << "a throw: median " << times[Throws / 2] << " us, 99th percentile " << times[Throws * 99 / 100] << " us\n";
    return 0;
}
