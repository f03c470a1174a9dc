// A seeded bot plays every level of the campaign and of every installed pack, checking each step.

#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/bot.h"

#include <QCoreApplication>
#include <QTextStream>

#include <algorithm>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace std::chrono_literals;

namespace {

constexpr auto TimeLimit = 30min;
constexpr int MaxGames = 10;
/// About once a frame.
constexpr int StepsPerLook = 4;

struct Tally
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

/// Plays one game, and returns whether the level was cleared.
bool play(ArcadeGame &game, Bot &bot, Tally &tally)
{
    for (int step = 0; !game.isOver() && game.flightTime() < TimeLimit; ++step) {
        if (step % StepsPerLook == 0) {
            game.serve();
            game.aimPaddleAt(bot.aim(game.stage()));
        }
        game.advance(StepTime);
        const World &world = game.world();
        if (!std::ranges::all_of(world.balls(), [&world](const Ball &ball) { return world.isFree(ball); })) {
            ++tally.faults;
            return false;
        }
    }
    return game.phase() == Match::Phase::Won;
}

void playPack(const PackPointer &pack, Difficulty difficulty, Tally &tally)
{
    for (int level = 0; level < pack->levels.size(); ++level) {
        if (!pack->levels[level].isPlayable()) {
            ++tally.skipped;
            continue;
        }
        const Seed seed{static_cast<quint64>(level)};
        ArcadeGame game(seed, ArcadeGame::Length::OneLevel);
        Bot bot(seed);
        bool wasHelped = false;
        QObject::connect(&game, &ArcadeGame::happened, &game,
                         [&](const StageEvent &event) { wasHelped |= event.kind == StageEvent::Kind::Gnawed; });
        int games = 0;
        bool isCleared = false;
        for (; !isCleared && games < MaxGames; ++games) {
            // A level that rains penalties may be too much for the bot. Easy has none.
            game.start(pack, games < MaxGames - 1 ? difficulty : Difficulty::Easy, level);
            isCleared = play(game, bot, tally);
        }
        ++(isCleared ? tally.cleared : tally.unfinished);
        tally.clearedAtOnce += int{isCleared && games == 1};
        tally.clearedOnEasy += int{isCleared && games == MaxGames};
        tally.helped += int{wasHelped};
        tally.times.append(game.flightTime());
        if (!isCleared)
            QTextStream(stderr) << "unfinished: " << pack->title << ", level " << level + 1 << '\n';
    }
}

bool report(const QString &name, Tally tally)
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
        Tally tally;
        playPack(library.packs().first(), difficulty.id, tally);
        isGood &= report(QStringLiteral("campaign, ") + difficulty.key.toString(), tally);
    }
    Tally tally;
    for (const PackPointer &pack : library.packs().sliced(1))
        playPack(pack, Difficulty::Normal, tally);
    isGood &= report(QStringLiteral("%1 installed packs, normal").arg(library.packs().size() - 1), tally);
    return isGood ? 0 : 1;
}
