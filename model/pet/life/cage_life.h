#pragma once

#include "model/pet/life/hand_play.h"
#include "model/pet/pet_world.h"
#include "model/pet/play/play_session.h"

namespace ratcade::pet {

/// The household's cage. It keeps a simulation in step with the other models, and has the rats react to what happens
/// there.
class CageLife : public QObject
{
    Q_OBJECT

public:
    static constexpr RatId GuestId{-1};

    /// \a world and \a session must outlive this object.
    CageLife(PetWorld &world, const PlaySession &session, Seed seed, QObject *parent = nullptr);

    const CageSimulation &simulation() const { return m_simulation; }
    /// Whether the chosen rat is taken up with a mini-game or a lesson.
    bool isBusy() const;

    void setStill(bool isStill);
    void setPointer(std::optional<QPointF> point);
    /// The player is there, so the rats do not doze.
    void rouse();
    void advance(double seconds);

    // Each of these is ignored while the rat is busy, or if there is no such rat.
    void stroke(RatId id);
    /// The chosen rat shakes its head.
    void refuse();
    /// The chosen rat uses an item, unless that is a toy or a bowl, which are used through the session.
    void sendTo(const Item &item);

    /// Every rat that is well joins in. It lasts until putToyAway() or the end of the day.
    void takeToy(HandToy toy);
    void putToyAway();
    /// Null unless a toy is in the hand.
    HandPlay *handPlay() { return m_handPlay ? &*m_handPlay : nullptr; }

    /// Adds a photo of this instant to the album. Requires a rat.
    void takePhoto();

signals:
    /// A rat was given a new plan.
    void reacted();
    /// A toy was taken or put away, or its score rose.
    void handPlayChanged();
    /// Anything in the simulation may be different.
    void changed();

private:
    using Cause = CageSimulation::Cause;

    void connectCare();
    void connectGames();
    void connectWorld();
    void synchronise();
    void synchroniseRats();
    QList<NumberFlag> flags() const;
    Spot duelSpot() const;
    Plan planWith(ItemKind kind, double seconds) const;
    Plan task() const;
    void react(const Plan &plan, Cause cause = Cause::Reaction);
    void reactToDay(const DayReport &day);
    void serveMeal();
    void reactToTreat(Treat treat);
    void reactToLesson(Lesson::Phase phase);

    PetWorld &m_world;
    const PlaySession &m_session;
    const Care &m_care;
    CageSimulation m_simulation;
    std::optional<HandPlay> m_handPlay;
};

} // namespace ratcade::pet
