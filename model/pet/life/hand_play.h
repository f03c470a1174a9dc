#pragma once

#include "model/pet/life/cage_simulation.h"

namespace ratcade::pet {

/// Play with a toy in the player's hand. It moves the toy, and sends the rats of a simulation after it. Points are in
/// the picture of the cage.
class HandPlay
{
public:
    static constexpr int MaxSeeds = 5;

    /// \a simulation must outlive this object. \a players are the rats that join in, at least one.
    HandPlay(CageSimulation &simulation, HandToy toy, const QList<RatId> &players, Seed seed);
    ~HandPlay();
    Q_DISABLE_COPY_MOVE(HandPlay)

    HandToy toy() const { return m_toy.kind; }
    QPointF hand() const { return m_toy.hand; }
    /// Catches, rallies, fetches or finds.
    int score() const { return m_score; }

    /// The feather dangles from the hand.
    void moveHand(QPointF point);
    /// Picks up the ball or the pom-pom, or hides a seed.
    void press();
    /// Lets go at the speed of the hand. From a hand at rest, the toy is tossed toward the middle of the cage.
    void release();
    void advance(double seconds);

private:
    enum class Errand { None, Chasing, Pouncing, Fetching, Returning, Searching, Approaching, Digging };

    struct Player
    {
        RatId id{};
        Errand errand = Errand::None;
        Spot goal;
        Spot seed;
        double busySeconds = 0;
    };

    void swingFeather(double seconds);
    void moveLooseToy(double seconds);
    void chaseFeather(Player &player, qsizetype place);
    void chaseBall(Player &player, qsizetype place);
    void fetch(Player &player);
    void forage(Player &player);
    void send(Player &player, Errand errand, const Spot &goal);
    void occupy(Player &player, Errand errand, const Plan &plan);
    bool runAfterToy(Player &player, qsizetype place, double distance);
    const Spot &spotOf(const Player &player) const { return m_simulation.state(player.id).spot; }
    double sideOfToy(const Player &player) const;

    CageSimulation &m_simulation;
    Random m_random;
    QList<Player> m_players;
    ToyInHand m_toy;
    QPointF m_velocity;
    QPointF m_handVelocity;
    QPointF m_lastHand;
    double m_excitement = 0; ///< The feather's way since it was last caught.
    int m_nudgesLeft = 0;
    bool m_isHeld = false;
    bool m_wantsFetching = false;
    int m_score = 0;
};

} // namespace ratcade::pet
