// Times a crowded frame of the arcade game and a frame of the classic one, at 1920x1080 and at 3840x2160, and a step
// of the simulation among more and more bricks.

#include "model/breakout/bot.h"
#include "model/breakout/game.h"
#include "widgets/breakout/arcade_canvas.h"
#include "widgets/breakout/classic_canvas.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPaintEvent>
#include <QTextStream>

#include <algorithm>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace std::chrono_literals;

namespace {

constexpr int Balls = 50;
constexpr int Shards = 500;
constexpr int Frames = 3000;
constexpr int WarmUpFrames = 60;
/// After this many frames the field is filled again, so that it stays nearly full.
constexpr int FramesPerField = 60;

/// A field with \a filledRows of \a bricks, and balls below it that cannot be lost.
RunState crowdedField(int columns, int rows, int filledRows, const QList<Brick> &bricks, Random &random)
{
    Level level{.columns = columns, .grid = QList<Slot>(qsizetype{columns} * rows)};
    for (int index = 0; index < columns * filledRows; ++index)
        level.grid[(rows - filledRows) * columns + index].brick = random.pick(bricks);
    level.grid.first().brick = Brick::Red;
    RunState run{.lives = 1, .levelState = LevelState::of(level, random), .match = {.isBallInFlight = true}};
    run.levelState.effects = {{PowerUp::Floor, Effects::MaxSteps}};
    for (int ball = 0; ball < Balls; ++ball)
        run.levelState.balls.append(
            {{random.real(20, 700), random.real(505, 570)}, {random.real(-1, 1), random.real(-1, -0.5)}});
    return run;
}

/// Proof that what was timed includes the painting.
struct PaintCounter : QObject
{
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) {
            const QRect area = static_cast<QPaintEvent *>(event)->rect();
            pixels += qint64{area.width()} * area.height();
        }
        return false;
    }

    qint64 pixels = 0;
};

void printFrameTimes(QTextStream &out, QList<double> times, const PaintCounter &counter)
{
    std::ranges::sort(times);
    out << "median " << times[Frames / 2] << " ms, 99th percentile " << times[Frames * 99 / 100] << " ms, "
        << counter.pixels / (WarmUpFrames + Frames) << " pixels painted on average\n";
}

void timeClassicFrames(QTextStream &out, QSize size)
{
    const AnimationClock clock([] { return 0ns; }); // the loop below advances the game
    Game game(Seed{1});
    Bot bot(Seed{1});
    ClassicCanvas canvas(game, clock);
    canvas.setFixedSize(size);
    canvas.show();
    QApplication::processEvents();
    PaintCounter counter;
    canvas.installEventFilter(&counter);

    QList<double> times;
    for (int frame = 0; frame < WarmUpFrames + Frames; ++frame) {
        QElapsedTimer timer;
        timer.start();
        game.give({.move = PaddleInput::Move::Aim, .aimX = bot.aim(game.world()), .serves = true});
        game.advance(16ms);
        canvas.showFrame();
        QApplication::sendPostedEvents();
        if (frame >= WarmUpFrames)
            times.append(timer.nsecsElapsed() / 1e6);
    }
    out << "classic frame: ";
    printFrameTimes(out, times, counter);
}

void timeArcadeFrames(QTextStream &out, QSize size)
{
    Random random(Seed{1});
    const auto pack = std::make_shared<const Pack>(campaign());
    const AnimationClock clock([] { return 0ns; }); // the loop below advances the game
    ArcadeGame game(Seed{1}, ArcadeGame::Length::OneLevel);
    game.start(pack, Difficulty::Normal);
    ArcadeCanvas canvas(game, clock);
    canvas.setFixedSize(size);
    canvas.show();
    PaintCounter counter;
    canvas.installEventFilter(&counter);

    QList<double> times;
    int fewestBricks = std::numeric_limits<int>::max();
    for (int frame = 0; frame < WarmUpFrames + Frames; ++frame) {
        if (frame % FramesPerField == 0) {
            game.restore(pack, crowdedField(14, 18, 18,
                                            {Brick::Tough3, Brick::Healing3, Brick::Crate, Brick::Red, Brick::Steel},
                                            random));
            game.resume();
            while (game.phase() != Match::Phase::Playing)
                game.advance(StepTime);
            QApplication::processEvents(); // a level's backdrop is painted once, before play
        }
        QElapsedTimer timer;
        timer.start();
        const double seconds = std::chrono::duration<double>(game.flightTime()).count();
        while (canvas.sparks().shardCount() < Shards)
            canvas.sparks().burst({random.real(0, FieldWidth), random.real(0, FieldHeight)}, Qt::red, 10, 200, seconds);
        game.advance(16ms);
        canvas.showFrame();
        QApplication::sendPostedEvents();
        if (frame >= WarmUpFrames)
            times.append(timer.nsecsElapsed() / 1e6);
        fewestBricks = std::min(fewestBricks, game.world().wall().bricksLeft());
    }
    out << "arcade frame: " << game.world().balls().size() << " balls, " << Shards << " shards or more, "
        << fewestBricks << " to 252 bricks: ";
    printFrameTimes(out, times, counter);
}

/// The last boss in its last phase, with its two rings and its wind, against eight balls.
void timeBossFrames(QTextStream &out, QSize size)
{
    constexpr int FramesPerFight = 300;
    const auto pack = std::make_shared<const Pack>(campaign());
    const AnimationClock clock([] { return 0ns; });
    ArcadeGame game(Seed{1}, ArcadeGame::Length::OneLevel);
    game.start(pack, Difficulty::Normal, CampaignLevels - 1);
    RunState fight = *game.state();
    fight.match = {.phase = Match::Phase::Playing};
    fight.levelState.boss->health = BossFight::fullHealthOf(Boss::Saucer) / BossFight::Phases;
    fight.levelState.effects = {{PowerUp::Floor, Effects::MaxSteps}};
    for (int ball = 1; ball < 8; ++ball)
        fight.levelState.balls.append({{ball * 90.0, 520}, {ball % 2 - 0.5, -1}});
    ArcadeCanvas canvas(game, clock);
    canvas.setFixedSize(size);
    canvas.show();
    PaintCounter counter;
    canvas.installEventFilter(&counter);

    QList<double> times;
    for (int frame = 0; frame < WarmUpFrames + Frames; ++frame) {
        if (frame % FramesPerFight == 0 || game.phase() != Match::Phase::Playing) {
            game.continueFrom(pack, fight);
            QApplication::processEvents();
        }
        QElapsedTimer timer;
        timer.start();
        game.advance(16ms);
        canvas.showFrame();
        QApplication::sendPostedEvents();
        if (frame >= WarmUpFrames)
            times.append(timer.nsecsElapsed() / 1e6);
    }
    out << "boss frame: ";
    printFrameTimes(out, times, counter);
}

/// The balls meet the same wall each time; only the number of bricks behind it grows.
void timeSteps(QTextStream &out)
{
    constexpr int Steps = 1200;
    constexpr int Runs = 41;
    for (const int filledRows : {1, 10, 40}) {
        QList<double> times;
        for (int run = 0; run < Runs; ++run) {
            Random random(Seed{1});
            RunState state = crowdedField(40, 40, filledRows, {Brick::Wall}, random);
            LevelSimulation simulation(state.levelState, Difficulty::Normal);
            QElapsedTimer timer;
            timer.start();
            for (int step = 0; step < Steps; ++step) {
                simulation.step();
                simulation.takeEvents();
            }
            times.append(timer.nsecsElapsed() / 1e3 / Steps);
        }
        std::ranges::sort(times);
        out << "step: " << Balls << " balls, " << 40 * filledRows << " bricks: " << times[Runs / 2] << " us\n";
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QTextStream out(stdout);
    for (const QSize size : {QSize(1920, 1080), QSize(3840, 2160)}) {
        out << size.width() << 'x' << size.height() << '\n';
        timeArcadeFrames(out, size);
        timeBossFrames(out, size);
        timeClassicFrames(out, size);
    }
    timeSteps(out);
    return 0;
}
