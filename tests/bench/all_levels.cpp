// A seeded bot plays every level of the campaign and of every installed pack, checking each step.

#include "model/breakout/arcade/bot_check.h"

#include <QCoreApplication>
#include <QTextStream>

#include <algorithm>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace std::chrono_literals;

namespace {

struct Totals
{
    int cleared = 0;
    int clearedAtOnce = 0;
    int clearedOnEasy = 0;
    int skipped = 0;
    int unfinished = 0;
    int faults = 0;
    int helped = 0;
    QList<std::chrono::milliseconds> times;
};

/// Returns whether every ball stayed clear of every solid.
bool playOut(BotCheck &botCheck)
{
    while (!botCheck.isOver()) {
        botCheck.step();
        const World &world = botCheck.game().world();
        if (!std::ranges::all_of(world.balls(), [&world](const Ball &ball) { return world.isFree(ball); }))
            return false;
    }
    return true;
}

void playPack(const PackPointer &pack, Difficulty difficulty, Totals &tally)
{
    for (int level = 0; level < pack->levels.size(); ++level) {
        if (!pack->levels[level].isPlayable()) {
            ++tally.skipped;
            continue;
        }
        BotCheck botCheck(pack, level, difficulty, Seed{static_cast<quint64>(level)});
        tally.faults += int{!playOut(botCheck)};
        const bool isCleared = botCheck.isCleared();
        ++(isCleared ? tally.cleared : tally.unfinished);
        tally.clearedAtOnce += int{isCleared && botCheck.games() == 1};
        tally.clearedOnEasy += int{isCleared && botCheck.games() == BotCheck::MaxGames};
        tally.helped += int{botCheck.wasHelped()};
        tally.times.append(botCheck.game().flightTime());
        if (!isCleared)
            QTextStream(stderr) << "unfinished: " << pack->title << ", level " << level + 1 << '\n';
    }
}

bool report(const QString &name, Totals tally)
{
    std::ranges::sort(tally.times);
    QTextStream(stdout) << name << ": cleared " << tally.cleared << " (" << tally.clearedAtOnce
                        << " in the first game, " << tally.clearedOnEasy << " only on easy, " << tally.helped
                        << " with the rat's help), skipped " << tally.skipped << ", unfinished " << tally.unfinished
                        << ", faults " << tally.faults << ", median " << tally.times.value(tally.times.size() / 2) / 1s
                        << " s, longest " << tally.times.value(tally.times.size() - 1) / 1s << " s\n";
    return tally.unfinished == 0 && tally.faults == 0;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Library library(Library::installedFolders());
    library.discover();

    bool isGood = library.errors().isEmpty();
    for (const DifficultyInfo &difficulty : Difficulties) {
        Totals tally;
        playPack(library.packs().first(), difficulty.id, tally);
        isGood &= report(QStringLiteral("campaign, ") + difficulty.key.toString(), tally);
    }
    Totals tally;
    for (const PackPointer &pack : library.packs().sliced(1))
        playPack(pack, Difficulty::Normal, tally);
    isGood &= report(QStringLiteral("%1 installed packs, normal").arg(library.packs().size() - 1), tally);
    return isGood ? 0 : 1;
}
