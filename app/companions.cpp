#include "app/companions.h"

#include "app/arcade.h"
#include "widgets/common/controls.h"
#include "widgets/pet/companion.h"

namespace ratcade {
namespace {

using pet::Companion;
using Reaction = Companion::Reaction;

constexpr int ChainWorthACheer = 4;

Companion *makeCompanion(const char *name, Arcade &arcade, const Motion &motion)
{
    auto *companion = named(name, new Companion(arcade.care(), motion));
    QObject::connect(companion, &Companion::stroked, &arcade.care(), &pet::Care::stroke);
    return companion;
}

} // namespace

QWidget *makeBreakoutCompanion(Arcade &arcade, const Motion &motion)
{
    using breakout::Game;
    Companion *rat = makeCompanion("breakoutCompanion", arcade, motion);
    const Game &game = arcade.breakoutGame();
    QObject::connect(&game, &Game::brickBroken, rat, [rat, &game] {
        rat->react(game.chain() % ChainWorthACheer == 0 ? Reaction::Cheer : Reaction::Watch);
    });
    QObject::connect(&game, &Game::brokeOut, rat, [rat] { rat->react(Reaction::Cheer); });
    QObject::connect(&game, &Game::ballMissed, rat, [rat] { rat->react(Reaction::Wince); });
    QObject::connect(&game, &Game::finished, rat, [rat, &game] {
        rat->react(game.phase() == Game::Phase::Won ? Reaction::Celebrate : Reaction::Commiserate);
    });
    return rat;
}

QWidget *makeSeriesCompanion(Arcade &arcade, const Motion &motion)
{
    using rps::Series;
    Companion *rat = makeCompanion("seriesCompanion", arcade, motion);
    const Series &series = arcade.series();
    QObject::connect(&series, &Series::roundPlayed, rat, [rat](rps::Round round) {
        rat->react(
            std::array{Reaction::Cheer, Reaction::Wince, Reaction::Watch}[static_cast<std::size_t>(round.outcome())]);
    });
    QObject::connect(&series, &Series::finished, rat, [rat, &series] {
        rat->react(series.score().outcome() == rps::Outcome::Win ? Reaction::Celebrate : Reaction::Commiserate);
    });
    return rat;
}

} // namespace ratcade
