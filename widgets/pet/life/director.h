#pragma once

#include "model/pet/care.h"
#include "widgets/pet/life/plans.h"

namespace ratcade::pet {

struct MiniGames;

/// Decides what the rat in the cage does: it answers what happens in the models and what the pointer does, and
/// otherwise lets the rat amuse itself. Nothing here changes the game.
class Director : public QObject
{
    Q_OBJECT

public:
    Director(const Care &care, const MiniGames &games, Seed seed, QObject *parent = nullptr);

    const Actor &actor() const { return m_actor; }
    /// The mini-game being played, if any.
    std::optional<MiniGame> game() const;
    /// Where the flags at the ends of the numbers still in question stand.
    std::pair<QPointF, QPointF> flagSpots() const;
    /// How far night has fallen between two days, from 0 to 1, and whether it is already lifting.
    double night() const;
    bool isDawn() const;
    /// Whether advance() would change anything.
    bool isActive() const { return !m_isStill || m_stillSecondsLeft > 0; }
    double framesPerSecond() const;

    /// While still, the rat holds one pose for its mood, and another for a moment after each event.
    void setStill(bool isStill);
    void setToyInPlay(std::optional<Toy> toy);
    /// \a position is in the scene, or empty if the pointer is elsewhere.
    void setPointer(std::optional<QPointF> position);
    /// Each of these is ignored during a mini-game.
    void snuggle();
    void refuse();
    void drink();
    void nap();

    void advance(double seconds);

signals:
    /// The rat was given a new plan.
    void directed();
    void gameChanged();

private:
    enum class Reason { Whim, Event };

    void direct(Plan plan, Reason reason = Reason::Event);
    void directAtLeisure(const Plan &plan);
    Plan nextPlan();
    Plan gamePlan() const;
    std::optional<Plan> planToMeetPointer() const;
    void answerDay(const DayReport &day);
    void answerTreat(Treat treat);
    void moveIn();

    const Care &m_care;
    const MiniGames &m_games;
    Random m_random;
    Actor m_actor;
    Reason m_reason = Reason::Whim;
    std::optional<Toy> m_toyInPlay;
    std::optional<QPointF> m_pointer;
    double m_pointerRestSeconds = 0;
    bool m_hasMetPointer = false;
    double m_nightSecondsLeft = 0;
    bool m_isStill = false;
    double m_stillSecondsLeft = 0;
};

} // namespace ratcade::pet
