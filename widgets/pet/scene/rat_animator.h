#pragma once

#include "model/pet/life/plan_runner.h"
#include "widgets/pet/art/rat_look.h"
#include "widgets/pet/scene/rat_frame.h"

namespace ratcade::pet {

/// Turns the states of one rat into frames. It blends each step into the next, and has the rat breathe, blink and
/// turn its head to what it watches.
class RatAnimator
{
public:
    const RatState &state() const { return m_state; }
    const RatFrame &frame() const { return m_frame; }
    bool isBlending() const;

    /// Moves on to \a state, \a seconds after the last one. \a watched is from the rat's head to what it looks at.
    void follow(const RatState &state, double seconds, std::optional<QPointF> watched = {});

    /// Paints the rat with what it holds at the painter's origin. The frame's shift and size are left to the caller.
    void paint(QPainter &painter, const RatLook &look) const;
    /// Paints what floats above it, which nothing in the cage covers.
    void paintAbove(QPainter &painter) const;
    /// All that those two may touch.
    QRectF extent(const RatLook &look) const;

private:
    static constexpr double BetweenBlinks = 1;

    RatFrame blendedFrame() const;
    void turnToward(std::optional<QPointF> watched, double seconds);
    void addSignsOfLife();

    RatState m_state;
    RatFrame m_frame;
    RatFrame m_blendFrom;
    double m_lifeSeconds = BetweenBlinks;
    QPointF m_gaze;
    double m_interest = 0;
};

} // namespace ratcade::pet
