// A game is fixed by its seed and its input, and a save holds all of it.

#include "model/breakout/bot.h"
#include "model/breakout/game.h"
#include "model/save/save_format.h"
#include "tests/support/digest.h"
#include "tests/support/test_main.h"

#include <QSet>
#include <QTest>

using namespace ratcade;
using namespace ratcade::breakout;
using namespace ratcade::test;
using namespace std::chrono_literals;

namespace {

using Phase = Match::Phase;
using Move = PaddleInput::Move;

constexpr int StepsPerGame = 40 * StepsPerSecond;

/// Short levels of any bricks, each with any drop.
PackPointer randomPack(Seed seed)
{
    Random random(seed);
    Pack pack;
    for (int count = 0; count < 9; ++count) {
        Level level = Level{}.resized({6, 7});
        for (int index = 0; index < (count % 2 == 0 ? 3 : 18); ++index)
            level.grid[level.grid.size() - 1 - index] = {random.pick(Bricks).id, random.pick(PowerUps).id};
        pack.levels.append(level);
    }
    return std::make_shared<const Pack>(pack);
}

/// An arcade game that keeps the hash of all that happens in it.
struct HashedGame : ArcadeGame
{
    explicit HashedGame(Seed seed)
        : ArcadeGame(seed, Length::WholePack)
    {
        connect(this, &ArcadeGame::happened, this,
                [this](const LevelEvent &event) { digest.add(event.kind, event.position, event.points, event.chain); });
    }

    /// Of what a player can see, so that it does not depend on what the save holds.
    void play(const StepInput &input)
    {
        step(input);
        digest.add(phase(), levelIndex(), score(), turnsLeft(), winnings().dollars, simulation().shots());
        for (const Paddle &paddle : world().paddles())
            digest.add(paddle.box(), paddle.isSolid());
        for (const Ball &ball : world().balls())
            digest.add(ball.position, ball.direction);
    }

    Digest digest;
};

/// The bot leads the first paddle, but looks away at times. The second is led by keys.
StepInput inputFor(const ArcadeGame &game, int step, Bot &bot, Random &whim)
{
    StepInput input;
    if (step % 2000 < 1500 && whim.chance(0.3))
        input[0] = {Move::Aim, bot.aim(game.simulation())};
    for (PaddleInput &each : input) {
        if (whim.chance(0.02))
            each.move = whim.pick(std::array{Move::Left, Move::Right, Move::Stop});
    }
    input[0].serves = whim.chance(0.02);
    return input;
}

/// Empty if the reader refuses what the writer wrote.
std::optional<RunState> throughJson(const RunState &state)
{
    const save::Decoded decoded = save::decode(save::encode({.run = state}));
    const auto *data = std::get_if<save::SaveData>(&decoded);
    return data ? data->run : std::nullopt;
}

/// Plays as a person at a window does: frames of any length, and any number of inputs between them.
QList<StepInput> playLive(Match &match)
{
    QList<StepInput> recording;
    QObject recorder;
    QObject::connect(&match, &Match::stepped, &recorder, [&](const StepInput &input) { recording.append(input); });
    Random whim(Seed{5});
    Bot bot(Seed{6});
    for (int frame = 0; frame < 6000; ++frame) {
        if (whim.chance(0.1))
            match.steerPaddle(whim.pick(std::array{Steering::Left, Steering::Right}));
        if (whim.chance(0.05))
            match.serve();
        if (whim.chance(0.7))
            match.aimPaddleAt(bot.aim(match.world()));
        if (whim.chance(0.3))
            match.steerPaddle(Steering::None);
        match.give({Move::Aim, whim.real(-100, 800)}, 1);
        match.advance(std::chrono::microseconds(whim.between(0, 20'000)));
    }
    match.step({}); // takes in the last input
    return recording;
}

} // namespace

class TestReplay : public QObject
{
    Q_OBJECT

private slots:
    void aRecordingReplaysAClassicGame()
    {
        const auto hashOf = [](const Game &game) {
            Digest digest;
            digest.add(game.score(), game.turnsLeft(), game.world().ball().position, game.world().paddle().x());
            return digest.hex();
        };
        Game live(Seed{1});
        Game replay(Seed{1});
        for (const StepInput &input : playLive(live))
            replay.step(input);
        QCOMPARE_GT(live.score(), 0);
        QCOMPARE(hashOf(replay), hashOf(live));
    }

    void aRecordingReplaysAnArcadeGameForTwo()
    {
        HashedGame live(Seed{1});
        HashedGame replay(Seed{1});
        for (HashedGame *game : {&live, &replay})
            game->start(randomPack(Seed{2}), Difficulty::Easy, 0, 2);
        for (const StepInput &input : playLive(live))
            replay.step(input);
        QCOMPARE_GT(live.levelIndex(), 0);
        QCOMPARE(replay.digest.hex(), live.digest.hex());
        QVERIFY(replay.state() == live.state());
    }

    void resumingAtAnyStepGivesTheUnbrokenGame_data()
    {
        QTest::addColumn<Difficulty>("difficulty");
        for (const DifficultyInfo &difficulty : Difficulties)
            QTest::newRow(difficulty.key.toLatin1()) << difficulty.id;
    }

    /// One game is saved and resumed again and again: at random, and at each step that changes its phase or level.
    void resumingAtAnyStepGivesTheUnbrokenGame()
    {
        QFETCH(Difficulty, difficulty);
        QSet<int> phasesSaved;
        int turnsLost = 0;
        for (int seed = 0; seed < 8; ++seed) {
            Random whim(static_cast<Seed>(seed));
            const PackPointer pack = randomPack(whim.fork());
            Bot bot(whim.fork());
            HashedGame unbroken(whim.state());
            HashedGame broken(whim.state());
            connect(&unbroken, &Match::ballMissed, this, [&turnsLost] { ++turnsLost; });
            for (HashedGame *game : {&unbroken, &broken})
                game->start(pack, difficulty, 0, 1 + seed % MaxPaddles);

            for (int step = 0; step < StepsPerGame && !unbroken.isOver(); ++step) {
                const StepInput input = inputFor(unbroken, step, bot, whim);
                const Phase before = unbroken.phase();
                unbroken.play(input);
                broken.play(input);
                if (broken.isOver() || (broken.phase() == before && !whim.chance(0.04)))
                    continue;
                const std::optional<RunState> saved = throughJson(*broken.state());
                QVERIFY(saved);
                phasesSaved.insert(static_cast<int>(broken.phase()));
                broken.start(pack, Difficulty::Easy); // nothing of the game may be left over
                if (whim.chance(0.02)) {              // as the program does it
                    broken.restore(pack, *saved);
                    broken.resume();
                    unbroken.pause();
                    unbroken.resume();
                } else {
                    broken.continueFrom(pack, *saved);
                }
            }
            QCOMPARE(broken.digest.hex(), unbroken.digest.hex());
        }
        QCOMPARE(phasesSaved.size(), 4); // serving, playing, getting ready and level cleared
        QCOMPARE_GT(turnsLost, 0);
    }

    void aGameAtEveryLimitOfTheSaveStaysWithinIt()
    {
        Level level = Level{}.resized({8, 8});
        level.grid.fill({Brick::Seed, PowerUp::Points100});
        const auto pack = std::make_shared<const Pack>(Pack{.levels = {level}});
        ArcadeGame game(Seed{1}, ArcadeGame::Length::WholePack);
        game.start(pack, Difficulty::Hard);
        RunState state = *game.state();
        state.score = ArcadeGame::MaxScore;
        state.match.flightTime = MaxCount * StepTime;
        LevelProgress &progress = state.levelState.progress;
        progress.bricksBroken = progress.chain = progress.returns = progress.stuckSteps = MaxCount;
        state.levelState.drops.fill({PowerUp::Points100, {10, 10}}, MaxDrops);
        state.levelState.shots.fill({100, 370}, MaxShots);
        state.levelState.effects = {{PowerUp::Gun, Effects::MaxSteps}};
        game.continueFrom(pack, *throughJson(state));

        game.step({{{.move = Move::Aim, .aimX = std::numeric_limits<double>::infinity(), .serves = true}}});
        QVERIFY(throughJson(*game.state()));
        game.advance(40ms);
        game.aimPaddleAt(std::numeric_limits<double>::quiet_NaN());
        QCOMPARE_LT(game.simulation().shots().size(), MaxShots); // so bricks were hit
        QVERIFY(throughJson(*game.state()));
    }
};

RATCADE_TEST_MAIN(TestReplay)
#include "tst_replay.moc"
