// Usage: bench_long_play [HOURS]
// Plays every game in the real window for a simulated hour or more, and prints the memory in use as it goes.

#include "tests/support/files.h"
#include "tests/support/households.h"
#include "tests/support/player.h"
#include "widgets/breakout/canvas.h"

#include <QApplication>
#include <QTextStream>

using namespace ratcade;
using namespace ratcade::test;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// Empty where there is no /proc.
QByteArray residentMemory()
{
    for (const QByteArray &line : readFile(u"/proc/self/status"_s).split('\n')) {
        if (line.startsWith("VmRSS:"))
            return line.sliced(6).simplified();
    }
    return {};
}

void visit(Player &player, std::initializer_list<const char *> buttons)
{
    for (const char *button : buttons) {
        player.click(button);
        player.watch(1);
    }
}

void careForTheRat(Player &player)
{
    player.openTab(Tab::Pet);
    for (const auto game : {pet::MiniGame::GuessNumber, pet::MiniGame::RockPaperScissors, pet::MiniGame::Story}) {
        player.startMiniGame(game);
        player.finishMiniGame(game);
        player.leaveMiniGame(game);
        player.click("feed");
        for (int frame = 0; frame < 200; ++frame)
            player.watch(0.1);
    }
    visit(player, {"album", "closeAlbum", "arrange", "arrangeMarket", "marketLeave", "arrangeLeave", "course",
                   "runCourse", "courseLeave", "book", "bookLeave"});
}

void playTheLadder(Player &player)
{
    player.openTab(Tab::Rps);
    visit(player, {"ladderPage", "challenge"});
    player.beatTheHabit();
    visit(player, {"showReading", "closeReading", "newSeries"});
    if (player.sees("moreRps"))
        player.click("moreRps");
    visit(player, {"notebookPage", "practicePage", "practiceRock", "duelPage"});
    if (player.sees("startKnockout"))
        player.click("startKnockout");
    while (player.sees("hiddenRock"))
        visit(player, {"hiddenRock", "hiddenPaper"});
    player.click("continueKnockout");
}

void playTheCampaign(Player &player)
{
    player.openTab(Tab::Breakout);
    player.click("levels");
    const breakout::ArcadeGame &run = player.arcade().breakoutModes().run;
    player.click(run.state() ? "continueRun" : "playPack");
    player.click("canvas");
    player.playArcade(run, [&player, end = player.now() + 3min] {
        QCoreApplication::processEvents();
        player.find<breakout::Canvas>("canvas").showFrame();
        return player.now() >= end;
    });
    player.press(Qt::Key_P); // a click on a tab would only pause
}

void drawALevel(Player &player)
{
    player.choose("editorAction");
    const QWidget &canvas = player.find("levelCanvas");
    for (int stroke = 1; stroke < 10; ++stroke)
        player.drag(canvas, canvas.rect().center(), QPointF(60 * stroke, 40));
    player.click("leaveEditor");
    player.click("unsavedAlternative");
    player.click("classicGame");
}

} // namespace

int main(int argc, char **argv)
try {
    const QApplication application(argc, argv);
    Player player({.save = fullHousehold()});
    const std::chrono::hours length(std::max(QApplication::arguments().value(1).toInt(), 1));
    while (player.now() < length) {
        careForTheRat(player);
        playTheLadder(player);
        playTheCampaign(player);
        drawALevel(player);
        QTextStream(stdout) << "minute " << player.now() / 1min << ": " << residentMemory() << ", day "
                            << player.arcade().care().rat()->age << ", level "
                            << player.arcade().breakoutModes().run.levelIndex() + 1 << Qt::endl;
    }
    return 0;
} catch (const std::exception &error) { // the player did not find a control
    QTextStream(stderr) << error.what() << Qt::endl;
    return 1;
}
