// Usage: bench_worlds campaign | runs [COUNT] | upgrades [LEVELS]
// Has a bot play the campaign, seeded runs, or each upgrade by itself. It fails if a promise of docs/campaign.md or
// docs/runs.md does not hold.

#include "model/breakout/arcade/bot_check.h"
#include "model/breakout/arcade/level_maker.h"
#include "model/breakout/arcade/made_packs.h"
#include "tests/support/fallible_player.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace ratcade;
using namespace ratcade::breakout;

namespace {

struct Outcome
{
    double seconds = 0;
    double lostBalls = 0;
    double score = 0;
    bool hasCheese = false;
};

/// With as many turns as it takes.
Outcome playLevel(const Level &level, Seed seed, const Loadout &loadout = {})
{
    const auto pack = std::make_shared<const Pack>(Pack{.levels = {level}});
    ArcadeGame game(seed, ArcadeGame::Length::OneLevel);
    game.start(pack, Difficulty::Normal);
    Outcome outcome;
    QObject::connect(&game, &Match::ballMissed, [&outcome] { ++outcome.lostBalls; });
    RunState state = *game.state();
    state.loadout = loadout;
    state.levelState.balls.clear();
    state.lives = ArcadeGame::MaxLives;
    game.continueFrom(pack, state);
    for (test::FalliblePlayer player(seed); !game.isOver(); player.step(game)) {
        if (game.turnsLeft() < ArcadeGame::MaxLives / 2) {
            state = *game.state();
            state.lives = ArcadeGame::MaxLives;
            game.continueFrom(pack, state);
        }
    }
    outcome.seconds = std::chrono::duration<double>(game.flightTime()).count();
    outcome.score = game.score();
    outcome.hasCheese = game.simulation().progress().hasCheese;
    return outcome;
}

double medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

bool playCampaign(QTextStream &out)
{
    constexpr int Games = 21;
    constexpr double LongestMedian = 180;
    const Pack pack = campaign();
    bool holds = true;
    out << "level median_s lost_balls cheese_found\n";
    for (int world = 0; world < std::ssize(Worlds); ++world) {
        QList<double> medians;
        double lostInWorld = 0;
        for (int index = world * LevelsPerWorld; index < (world + 1) * LevelsPerWorld; ++index) {
            QList<double> times;
            double lost = 0;
            int cheeses = 0;
            for (int game = 1; game <= Games; ++game) {
                const Outcome outcome = playLevel(pack.levels[index], static_cast<Seed>(game));
                times.append(outcome.seconds);
                lost += outcome.lostBalls / Games;
                cheeses += int{outcome.hasCheese};
            }
            holds &= medians.emplace_back(medianOf(times)) <= LongestMedian && cheeses > 0;
            lostInWorld += lost / LevelsPerWorld;
            out << index + 1 << ' ' << qRound(medians.constLast()) << ' ' << lost << ' ' << cheeses << '\n';
        }
        out << "world " << world + 1 << ": mean of medians "
            << qRound(std::reduce(medians.begin(), medians.end()) / LevelsPerWorld) << " s, longest "
            << qRound(std::ranges::max(medians)) << " s, lost balls " << lostInWorld << Qt::endl;
    }
    return holds;
}

/// Each level is played without upgrades by the robot of the editor's check.
bool playRuns(QTextStream &out, int runs)
{
    int cleared = 0;
    int helped = 0;
    std::array<QList<double>, LevelsPerRun> times;
    for (int run = 1; run <= runs; ++run) {
        const PackPointer pack = makePack(Made::Midnight, {static_cast<Seed>(run)});
        for (int level = 0; level < LevelsPerRun; ++level) {
            BotCheck check(pack, level);
            while (!check.isOver())
                check.step();
            cleared += int{check.isCleared() && check.game().difficulty() == Difficulty::Normal};
            helped += int{check.wasHelped()};
            times[level].append(std::chrono::duration<double>(check.game().flightTime()).count());
        }
    }
    out << "cleared " << cleared << " of " << runs * LevelsPerRun << ", with a rat's help " << helped
        << "\nmedian seconds by level:";
    for (const QList<double> &level : times)
        out << ' ' << qRound(medianOf(level));
    out << Qt::endl;
    return cleared == runs * LevelsPerRun;
}

/// One copy of each, against none, on the same levels. Spare turns are judged by the turns that they add.
bool compareUpgrades(QTextStream &out, int levels)
{
    constexpr double LeastGain = 0.05;
    const auto playAll = [levels](const Loadout &loadout) {
        QList<Outcome> outcomes;
        for (int seed = 1; seed <= levels; ++seed)
            outcomes.append(playLevel(makeLevel(static_cast<Seed>(seed), 1 + seed % (LevelsPerRun - 1)),
                                      static_cast<Seed>(seed), loadout));
        return outcomes;
    };
    const auto sumOf = [](const QList<Outcome> &outcomes, double Outcome::*measure) {
        return std::transform_reduce(outcomes.begin(), outcomes.end(), 0.0, std::plus(), std::mem_fn(measure));
    };
    const QList<Outcome> plain = playAll({});
    EnumArray<Upgrade, QList<Outcome>> all;
    for (const Upgrade upgrade : EnumValues<Upgrade>) {
        Loadout loadout{};
        loadout[upgrade] = 1;
        all[upgrade] = playAll(loadout);
    }
    bool holds = true;
    out << "upgrade time_% lost_balls_% score_% fastest_in\n";
    for (const UpgradeInfo &upgrade : Upgrades) {
        const auto change = [&](double Outcome::*measure) {
            return sumOf(all[upgrade.id], measure) / sumOf(plain, measure) - 1;
        };
        int fastest = 0;
        for (int level = 0; level < levels; ++level)
            fastest += int{std::ranges::none_of(
                all, [&](const auto &other) { return other[level].seconds < all[upgrade.id][level].seconds; })};
        const double gain =
            std::max({-change(&Outcome::seconds), -change(&Outcome::lostBalls), change(&Outcome::score)});
        holds &= (gain >= LeastGain || upgrade.id == Upgrade::SpareTurn) && fastest < levels / 2;
        out << upgrade.key << ' ' << qRound(100 * change(&Outcome::seconds)) << ' '
            << qRound(100 * change(&Outcome::lostBalls)) << ' ' << qRound(100 * change(&Outcome::score)) << ' '
            << fastest << '\n';
    }
    return holds;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString what = QCoreApplication::arguments().value(1);
    const int count = QCoreApplication::arguments().value(2).toInt();
    QTextStream out(stdout);
    if (what == u"runs")
        return playRuns(out, count > 0 ? count : 1000) ? 0 : 1;
    if (what == u"upgrades")
        return compareUpgrades(out, count > 0 ? count : 120) ? 0 : 1;
    return playCampaign(out) ? 0 : 1;
}
