#pragma once

#include "widgets/pet/art/rat_look.h"
#include "widgets/pet/life/act.h"

#include <QList>

namespace ratcade::pet {

using Plan = QList<Act>;

/// The rat in motion. It goes through a plan act by act, blends each into the next, breathes, blinks, and turns its
/// head to what it watches. It knows nothing of widgets or timers.
class Actor
{
public:
    explicit Actor(QPointF position = {});

    const Act &act() const { return m_act; }
    double actTime() const { return m_actTime; }
    QPointF position() const { return m_position; }
    /// Whether the plan has run out. The last act then goes on.
    bool isDone() const;
    bool isBlending() const;
    Moment moment() const;

    /// Drops what it was doing. Requires at least one act.
    void perform(const Plan &plan);
    /// Skips all travel and blending, to a telling instant of the first act that goes nowhere.
    void holdStill();
    void advance(double seconds);
    /// \a direction is from the rat's head toward what it watches, or empty if there is nothing.
    void watch(std::optional<QPointF> direction) { m_watched = direction; }

private:
    bool isActOver() const;
    void begin(const Act &act);
    Moment blendedMoment() const;

    Act m_act;
    Plan m_rest;
    double m_actTime = 0;
    double m_lifeTime = 1;
    double m_facing = 1;
    QPointF m_position;
    std::optional<Moment> m_blendFrom;
    std::optional<QPointF> m_watched;
    QPointF m_gaze;
    double m_interest = 0;
};

/// Paints the rat with what it holds at the painter's origin. The shift and the size are left to the caller.
void paintActor(QPainter &painter, const Actor &actor, const Moment &moment, const RatLook &look);
/// Paints what floats above it, which nothing in the cage covers.
void paintActorEmote(QPainter &painter, const Actor &actor, const Moment &moment);
/// All that those two may touch.
QRectF actorExtent(const Actor &actor, const Moment &moment);

} // namespace ratcade::pet
