#include "app/companions.h"

#include "app/arcade.h"
#include "widgets/controls/controls.h"
#include "widgets/pet/companion.h"

namespace ratcade {
namespace {

using pet::Companion;
using Reaction = pet::Spectator::Reaction;

constexpr int ChainWorthACheer = 4;

Companion *makeCompanion(const char *name, Arcade &arcade, const AnimationClock &clock)
{
    auto *companion = named(name, new Companion(arcade.care(), clock));
    QObject::connect(companion, &Companion::stroked, &arcade.care(), &pet::Care::stroke);
    return companion;
}

} // namespace

QWidget *makeBreakoutCompanion(Arcade &arcade, const AnimationClock &clock, const breakout::Match &match)
{
    using breakout::Match;
    Companion *rat = makeCompanion("breakoutCompanion", arcade, clock);
    QObject::connect(&match, &Match::chainGrew, rat, [rat, &match] {
        rat->react(match.chain() % ChainWorthACheer == 0 ? Reaction::Cheer : Reaction::Watch);
    });
    QObject::connect(&match, &Match::ballMissed, rat, [rat] { rat->react(Reaction::Wince); });
    QObject::connect(&match, &Match::phaseChanged, rat, [rat](Match::Phase phase) {
        if (phase == Match::Phase::Won || phase == Match::Phase::LevelCleared)
            rat->react(Reaction::Celebrate);
        else if (phase == Match::Phase::Lost)
            rat->react(Reaction::Commiserate);
    });
    if (const auto *classic = qobject_cast<const breakout::Game *>(&match))
        QObject::connect(classic, &breakout::Game::brokeOut, rat, [rat] { rat->react(Reaction::Cheer); });
    return rat;
}

QWidget *makeSeriesCompanion(Arcade &arcade, const AnimationClock &clock)
{
    using rps::Series;
    Companion *rat = makeCompanion("seriesCompanion", arcade, clock);
    const Series &series = arcade.series();
    clock.suspense().relay(&series, &Series::roundPlayed, rat, [rat, &series] {
        constexpr EnumMap<rps::Outcome, Reaction> Reactions{{rps::Outcome::Win, Reaction::Cheer},
                                                            {rps::Outcome::Loss, Reaction::Wince},
                                                            {rps::Outcome::Tie, Reaction::Watch}};
        if (series.phase() == Series::Phase::Finished)
            rat->react(series.score().outcome() == rps::Outcome::Win ? Reaction::Celebrate : Reaction::Commiserate);
        else if (!series.rounds().isEmpty())
            rat->react(Reactions[series.rounds().last().outcome()]);
    });
    return rat;
}

} // namespace ratcade
