#pragma once

#include "model/breakout/arcade/level_simulation.h"
#include "tests/support/levels.h"

namespace ratcade::test {

/// A level from its text, as packText() takes it, with all that has happened in it.
struct PlayedLevel
{
    explicit PlayedLevel(const breakout::Level &level, const breakout::Loadout &loadout = {}, Seed seed = Seed{1})
        : random(seed)
        , simulation(breakout::LevelState::of(level, random), breakout::Difficulty::Normal, loadout)
    {
    }

    explicit PlayedLevel(const QByteArray &text, const breakout::Loadout &loadout = {})
        : PlayedLevel(packFrom(packText({text}))->levels.constFirst(), loadout)
    {
    }

    breakout::Ball &ball() { return simulation.world().balls().front(); }

    void shoot(QPointF from, QPointF direction)
    {
        ball().heldAt.reset();
        ball().position = from;
        ball().direction = direction / breakout::length(direction);
    }

    /// Returns whether \a kind happened within that time. A ball that is lost is replaced by one that waits.
    bool runUntil(breakout::LevelEvent::Kind kind, double seconds)
    {
        for (int step = 0; step < seconds * breakout::StepsPerSecond; ++step) {
            simulation.step();
            const QList<breakout::LevelEvent> fresh = simulation.takeEvents();
            events += fresh;
            if (std::ranges::count(fresh, kind, &breakout::LevelEvent::kind) > 0)
                return true;
            if (simulation.world().balls().empty())
                simulation.beginTurn();
        }
        return false;
    }

    Random random;
    breakout::LevelSimulation simulation;
    QList<breakout::LevelEvent> events;
};

/// So many empty rows of 14 columns, each after a "/".
inline QByteArray emptyRows(int count)
{
    return QByteArray("/..............").repeated(count);
}

} // namespace ratcade::test
