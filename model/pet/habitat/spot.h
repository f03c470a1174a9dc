#pragma once

#include <QPointF>

#include <cmath>

/// The cage is measured in scene units, in which an adult rat is about 200 long without its tail.
namespace ratcade::pet {

/// The floor, a shelf or a ramp of one Habitat.
enum class SurfaceId : int {};
inline constexpr SurfaceId FloorId{0};

/// The depths at which large items and shelves stand, and at which a rat is best seen.
inline constexpr double BackRow = 392;
inline constexpr double FrontRow = 496;

/// How large an adult rat looks in the back row, and how that grows with each unit toward the front.
inline constexpr double BackRowScale = 0.7;
inline constexpr double ScalePerDepth = 0.35 / (FrontRow - BackRow);

constexpr double scaleAtDepth(double depth)
{
    return BackRowScale + ScalePerDepth * (depth - BackRow);
}

/// A place in a cage.
struct Spot
{
    QPointF ground;    ///< The point of the floor below it: x runs to the right, and y toward the viewer.
    double height = 0; ///< Above the floor.
    SurfaceId surface = FloorId;

    double depth() const { return ground.y(); }
    /// Where it is in the picture of the cage.
    QPointF point() const { return ground - QPointF(0, height); }
    double distanceTo(const Spot &other) const
    {
        return std::hypot(other.ground.x() - ground.x(), other.depth() - depth(), other.height - height);
    }

    friend bool operator==(const Spot &, const Spot &) = default;
};

} // namespace ratcade::pet
