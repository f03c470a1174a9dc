// A program written against release 0.1.0, whose headers it also compiles with. Add to it, but change nothing in it:
// if it breaks, so does someone's own code. docs/compatibility.md lists what is public.

#include "app/arcade.h"
#include "app/language.h"
#include "app/main_window.h"
#include "app/settings.h"
#include "app/sound_cues.h"
#include "model/breakout/game.h"
#include "model/breakout/hall.h"
#include "model/breakout/world.h"
#include "model/common/wallet.h"
#include "model/pet/care.h"
#include "model/rps/series.h"
#include "tests/support/test_main.h"
#include "widgets/common/accessibility.h"
#include "widgets/common/motion.h"
#include "widgets/sound/speaker.h"

#include <QAction>
#include <QTemporaryDir>

using namespace ratcade;
using namespace Qt::StringLiterals;

namespace {

/// Notes which signals were emitted. listen() compiles only if the signal carries the \a Arguments.
class Heard : public QObject
{
public:
    template <typename... Arguments, typename Sender, typename Signal>
    void listen(const Sender &sender, Signal signal, const char *name)
    {
        connect(&sender, signal, this, [this, name](Arguments...) { m_names.append(name); });
    }

    bool hasAll(const QByteArrayList &names) const
    {
        return std::ranges::all_of(names, [this](const QByteArray &name) { return m_names.contains(name); });
    }

private:
    QByteArrayList m_names;
};

struct CountingReferee final : breakout::Referee
{
    std::optional<QPointF> meetBrick(breakout::Ball & /*ball*/, breakout::Cell /*cell*/, QPointF normal) override
    {
        ++bricks;
        return normal;
    }
    void meetPaddle(breakout::Ball & /*ball*/) override {}
    bool meetBottom(breakout::Ball & /*ball*/) override { return false; }

    int bricks = 0;
};

} // namespace

class TestReleasedNames : public QObject
{
    Q_OBJECT

private slots:
    void wallet()
    {
        Wallet wallet(Wallet::StartingBalance, nullptr);
        Heard heard;
        heard.listen<Money>(wallet, &Wallet::changed, "changed");
        wallet.deposit(Money{5});
        QCOMPARE(wallet.balance().dollars, 155);
        wallet.setBalance(Wallet::MaxBalance);
        QVERIFY(wallet.canAfford(Money{1000}));
        QVERIFY(heard.hasAll({"changed"}));
    }

    void series()
    {
        using namespace rps;
        Series series(Seed{1}, nullptr);
        Heard heard;
        heard.listen<>(series, &Series::wasReset, "wasReset");
        heard.listen<Round>(series, &Series::roundPlayed, "roundPlayed");
        heard.listen<Money>(series, &Series::finished, "finished");
        heard.listen<>(series, &Series::changed, "changed");

        series.start(Series::MinLength, Goal::Games, Character::MindReader);
        series.play(Throw::Rock);
        QCOMPARE(series.phase(), Series::Phase::Finished);
        QCOMPARE(series.length(), 1);
        const Score score = series.score();
        QCOMPARE(score.outcome(), series.rounds().first().outcome());
        QCOMPARE(series.winnings(),
                 Series::PrizePerWin * score.wins * Series::SeriesWinMultiplier + series.skillPrize());
        QVERIFY(heard.hasAll({"wasReset", "roundPlayed", "finished", "changed"}));

        Rivalries rivalries = series.rivalries();
        const std::array<Rivalry, Characters.size()> records = rivalries.records;
        QCOMPARE(records[static_cast<std::size_t>(Character::MindReader)].games, score);
        rivalries.records = records;
        rivalries.records[0] = rivalries.with(Character::MindReader);
        series.restoreRivalries(rivalries);
        series.forgetPlayer();
        QVERIFY(series.rivalries().remembered.isEmpty());

        const SeriesState state = series.state();
        series.clear();
        QCOMPARE(series.phase(), Series::Phase::NotStarted);
        series.restore(
            {.length = Series::MaxLength, .rounds = state.rounds, .goal = state.goal, .character = state.character});
        QCOMPARE(series.phase(), Series::Phase::Playing);
    }

    void breakoutGame()
    {
        using namespace breakout;
        Game game(Seed{1}, nullptr);
        Heard heard;
        heard.listen<>(game, &Game::started, "started");
        heard.listen<Match::Phase>(game, &Game::phaseChanged, "phaseChanged");
        heard.listen<>(game, &Game::paddleHit, "paddleHit");
        heard.listen<>(game, &Game::chainGrew, "chainGrew");
        heard.listen<>(game, &Game::ballMissed, "ballMissed");
        heard.listen<Money>(game, &Game::finished, "finished");
        heard.listen<BrokenBrick>(game, &Game::brickBroken, "brickBroken");
        heard.listen<>(game, &Game::brokeOut, "brokeOut");

        game.start(Setup{.rows = 10, .columns = 10, .speed = 4});
        QVERIFY(game.isClassic() && game.setup() == Setup());
        game.serve();
        game.steerPaddle(Steering::Left);
        game.advance(StepTime * 3 / 2);
        QCOMPARE(game.stepShare(), 0.5);
        QCOMPARE(game.flightTime(), StepTime);
        game.steerPaddle(Steering::None);
        game.pause();
        QVERIFY(game.isUnderway() && !game.isInMotion());
        game.resume();
        QCOMPARE(game.readyTimeLeft(), ReadyTime);

        for (int step = 0; step < 100'000 && !game.isOver(); ++step) {
            if (game.phase() == Game::Phase::Serving)
                game.serve();
            const double ball = game.world().ball().position.x();
            const double farSide = ball < FieldWidth / 2 ? FieldWidth : 0;
            game.aimPaddleAt(game.score() == 0 ? ball : farSide);
            game.advance(StepTime);
        }
        QCOMPARE(game.phase(), Game::Phase::Lost);
        QCOMPARE(game.turnsLeft(), 0);
        QCOMPARE_LE(game.chain(), game.world().wall().bricksBroken());
        QCOMPARE(game.winnings(), BrickPrize * (game.world().wall().bricksBroken() / BricksPerPrize));
        QVERIFY(heard.hasAll({"started", "phaseChanged", "paddleHit", "ballMissed", "finished", "brickBroken"}));
    }

    void breakoutWorld()
    {
        using namespace breakout;
        World world(BrickWall(2, 5));
        world.balls() = {Ball{.position = {100, 300}, .direction = {0, -1}, .speed = 400}};
        QVERIFY(world.isFree(world.ball()));
        CountingReferee referee;
        for (int step = 0; step < 200; ++step)
            world.step(referee);
        QCOMPARE(referee.bricks, 1);
        world.wall().set(Cell{0, 0}, std::nullopt);

        world.reshapePaddle(PaddleWidth * 2, true);
        world.hold(world.balls().front(), 0);
        world.paddle().aimAt(0);
        world.stepPaddle();
        const World &seen = world;
        QCOMPARE(seen.wall().bricksLeft(), 9);
        QCOMPARE(seen.paddle().width(), PaddleWidth * 2);
        QCOMPARE_LT(seen.paddle().x(), FieldWidth / 2);
        QVERIFY(seen.balls().front().heldAt);
    }

    void care()
    {
        using namespace pet;
        Wallet wallet(Money{1000});
        Care care(wallet, Seed{1}, nullptr);
        Heard heard;
        heard.listen<>(care, &Care::adopted, "adopted");
        heard.listen<const DayReport &>(care, &Care::dayEnded, "dayEnded");
        heard.listen<Toy>(care, &Care::toyBought, "toyBought");
        heard.listen<Treat>(care, &Care::treatGiven, "treatGiven");
        heard.listen<>(care, &Care::furnished, "furnished");
        heard.listen<>(care, &Care::stroked, "stroked");
        heard.listen<Trick>(care, &Care::trickPerformed, "trickPerformed");
        heard.listen<>(care, &Care::changed, "changed");

        QCOMPARE(care.refusalToFeed(), Refusal::NoRat);
        care.adopt(Breed::Brown, u"Pip"_s);
        QVERIFY(care.hasLivingRat() && !care.endingAfter(Action::Rest));
        const Toy toy = toysOf(Breed::Brown).front();
        QVERIFY(!care.refusalToBuy(toy));
        care.buyToy(toy);
        care.declineNewToy();
        QVERIFY(!care.refusalToPlay(toy));
        care.finishPlay(toy, PlayResult::Won);
        QCOMPARE(care.lastDay()->prize, WinPrize);
        care.feed();
        care.rest();
        QCOMPARE(care.lastChange(), care.lastDay()->change());
        QCOMPARE(care.rat()->age, 4);

        care.restore(Rat{.name = u"Pip"_s, .stats = {.health = IllUpTo, .happiness = 50}, .bond = MaxBond},
                     Household{});
        QVERIFY(!care.refusalToVisitVet());
        care.visitVet();
        QVERIFY(!care.refusalToTreat() && !care.refusalToBuy(Furnishing::Rug) && !care.refusalToPerform(Trick::Spin));
        care.giveTreat(Treat::Peas);
        care.buyFurnishing(Furnishing::Rug);
        care.performTrick(Trick::Spin);
        care.stroke();
        care.keepStory(KeptStory{Plot::Heist, u"Once"_s});
        QCOMPARE(care.household().scrapbook.size(), 1);
        QCOMPARE(&care.wallet(), &wallet);
        QVERIFY(heard.hasAll(
            {"adopted", "dayEnded", "toyBought", "treatGiven", "furnished", "stroked", "trickPerformed", "changed"}));
    }

    void arcade()
    {
        const QTemporaryDir folder;
        Arcade arcade(folder.path(), Seed{1}, {}, nullptr);
        Heard heard;
        heard.listen<>(arcade, &Arcade::saveProblemChanged, "saveProblemChanged");
        heard.listen<>(arcade, &Arcade::aboutToBeReplaced, "aboutToBeReplaced");
        heard.listen<>(arcade, &Arcade::replaced, "replaced");

        const std::optional<save::Recovery> &recovery = arcade.recovery();
        const save::FileError error = arcade.saveProblem().value_or(save::SaveProblem()).error;
        QVERIFY(!recovery && error.reason.isEmpty());
        arcade.care().adopt(pet::Breed::Grey, u"Pip"_s);
        arcade.series().start(3);
        QVERIFY(arcade.achievements().has(Achievement::NewFriend));
        QVERIFY(!arcade.miniGames().guess.isSolved());
        QVERIFY(arcade.freshSeed() != Seed{1});
        QVERIFY(arcade.saveNow());

        breakout::Hall &hall = arcade.hall();
        QVERIFY(hall.records.all().isEmpty() && !hall.strandedRun);
        hall.library.discover();
        hall.startRun(hall.library.packs().first(), breakout::Difficulty::Easy);
        QVERIFY(hall.classic.isClassic() && hall.run.hasGame() && !hall.practice.hasGame() && !hall.trial.hasGame());
        const editor::Workshop &workshop = hall.workshop;
        QVERIFY(!workshop.hasUnsavedWork() && !workshop.shelterFault() && !workshop.rescueError());

        save::SaveData data = arcade.snapshot();
        QCOMPARE(data.rat->name, u"Pip");
        QCOMPARE(data.series.length, 3);
        data.money = Money{7};
        QVERIFY(!arcade.replaceSave(data));
        QCOMPARE(arcade.wallet().balance().dollars, 7);
        QCOMPARE(arcade.backups().all().size(), 1);
        QVERIFY(heard.hasAll({"aboutToBeReplaced", "replaced"}));
    }

    void mainWindow()
    {
        const QTemporaryDir folder;
        Settings settings(folder.path());
        Appearance appearance;
        Language language(QLocale::c());
        const Clock clock = steadyClock();
        Motion motion(clock);
        Speaker speaker({});
        Arcade arcade(folder.path(), Seed{1});
        installAccessibility();
        appearance.use(settings.theme());
        language.use(settings.language());
        motion.setReduced(settings.isMotionReduced());
        speaker.setVolume(settings.volume());
        speaker.setMuted(settings.isMuted());
        connectSounds(arcade, speaker);

        MainWindow window(arcade, Preferences{settings, language, appearance, motion, speaker}, Tab::Rps);
        window.resize(MainWindow::DefaultSize.expandedTo(MainWindow::SmallestSize));
        QCOMPARE(window.currentTab(), Tab::Rps);
        window.showTab(Tab::Pet);
        QCOMPARE(window.currentTab(), Tab::Pet);
        window.openPack(QStringLiteral(RATCADE_SOURCE_DIR "/tests/fixtures/packs/Crumbs"));
        QCOMPARE(window.currentTab(), Tab::Breakout);

        for (const QString &name : {u"darkThemeAction"_s, u"reducedMotionAction"_s, u"volumeAction25"_s,
                                    u"muteAction"_s, u"languageAction_de"_s}) {
            auto *action = window.findChild<QAction *>(name);
            QVERIFY2(action, qPrintable(name));
            action->trigger();
        }
        QCOMPARE(appearance.choice(), ThemeChoice::Dark);
        QVERIFY(motion.isReduced() && speaker.isMuted());
        QCOMPARE(speaker.volume(), 25);
        QCOMPARE(language.code(), u"de");
        QCOMPARE(settings.language(), u"de");
    }
};

RATCADE_TEST_MAIN(TestReleasedNames)
#include "tst_released_names.moc"
