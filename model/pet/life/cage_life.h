#pragma once

#include "model/pet/life/cage_simulation.h"
#include "model/pet/play/play_session.h"

namespace ratcade::pet {

/// The household's cage. It keeps a simulation in step with Care and the mini-games, and has the rats react to what
/// happens there. Nothing here changes the game.
class CageLife : public QObject
{
    Q_OBJECT

public:
    /// \a session must outlive this object.
    CageLife(const PlaySession &session, Seed seed, QObject *parent = nullptr);

    const CageSimulation &simulation() const { return m_simulation; }

    void setStill(bool isStill);
    void setPointer(std::optional<QPointF> point) { m_simulation.setPointer(point); }
    void advance(double seconds) { m_simulation.advance(seconds); }

    // Each of these is ignored during a mini-game, or if there is no such rat.
    void stroke(RatId id);
    /// The chosen rat shakes its head.
    void refuse();
    /// The chosen rat drinks from a water bottle or naps in a hide. Other items are used through the session.
    void sendTo(const Item &item);

signals:
    /// A rat was given a new plan.
    void reacted();
    /// Anything in the simulation may be different.
    void changed();

private:
    using Cause = CageSimulation::Cause;

    void connectCare();
    void connectGames();
    void synchronise();
    void synchroniseRats();
    QList<NumberFlag> flags() const;
    Spot duelSpot() const;
    Plan playPlan(Toy toy, double seconds) const;
    Plan task() const;
    void react(const Plan &plan, Cause cause = Cause::Reaction);
    void reactToDay(const DayReport &day);
    void reactToTreat(Treat treat);

    const PlaySession &m_session;
    const Care &m_care;
    CageSimulation m_simulation;
};

} // namespace ratcade::pet
