#pragma once

#include "widgets/art/painting.h"
#include "widgets/pet/art/rat_pose.h"

namespace ratcade::pet::coat {

/// A round spot on the rat, measured from the middle of its hip or of its skull. The chest is 62 ahead of the hip.
struct Dab
{
    double ahead = 0;
    double aside = 0;
    double up = 0;
    double radius = 0;

    Dab mirrored() const { return {ahead, -aside, up, radius}; }
};

/// A streak from one dab to another, or a spot if there is only the first.
struct Streak
{
    Dab from;
    Dab to = from;
};

/// The trunk or the skull in one pose: says where on screen each part of its coat is.
class Surface
{
public:
    static Surface ofTrunk(const Capsule &shape, const RatPose &pose);
    /// \a sine and \a cosine are of the angle by which the head is turned away from us.
    static Surface ofSkull(const Capsule &shape, double sine, double cosine);

    QPointF place(const Dab &dab) const;
    /// From 1 on the side that we see to 0 on the other, so that a spot shrinks away as the rat turns.
    double shown(const Dab &dab) const;
    /// The outline of \a streak, pressed inside the shape. That is far cheaper than clipping it.
    QPolygonF cover(const Streak &streak) const;
    /// A line one unit long that points outward from the edge, \a share of the way round from the front over the back.
    QLineF rim(double share) const;

private:
    struct Axis
    {
        QPointF onScreen;
        double towardUs = 0;
    };

    QPointF pressedInside(QPointF point) const;

    Capsule m_shape;
    Axis m_ahead;
    Axis m_aside;
    Axis m_up;
    double m_spineLength = 0;
    double m_mirror = 1;
    double m_pitch = 0; ///< Radians that the front is raised.
};

} // namespace ratcade::pet::coat
