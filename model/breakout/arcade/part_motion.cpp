#include "model/breakout/arcade/part_motion.h"

#include "model/breakout/geometry.h"
#include "model/breakout/rules.h"

#include <cmath>

namespace ratcade::breakout {
namespace {

constexpr QSizeF LargestShuttle(64, 30);
constexpr QSizeF RingBrick(38, 20);
constexpr double RingPitch = 54;
constexpr double LeastRingRadius = 34;
constexpr int MostInRing = 16;
/// No ring swings lower, which leaves room to react above the paddle.
constexpr double RingBottom = 500;
constexpr double Circumference = 6.2832;

Piece boxAt(QPointF centre, QSizeF size)
{
    return {QRectF(centre - QPointF(size.width(), size.height()) / 2, size)};
}

Piece discAt(QPointF centre, double radius)
{
    return {QRectF(centre, QSizeF(0, 0)), radius};
}

QPointF toAndFro(QPointF from, QPointF to, double distance)
{
    const double span = length(to - from);
    return span == 0 ? from : to + (from - to) * std::abs(std::fmod(distance / span, 2) - 1);
}

QList<Piece> ringAround(QPointF centre, double wantedRadius, double distance)
{
    const double room = std::min({centre.x() - RingBrick.width() / 2, FieldWidth - centre.x() - RingBrick.width() / 2,
                                  centre.y() - RingBrick.height() / 2, RingBottom - centre.y()});
    const double radius = std::max(std::min(wantedRadius, room), LeastRingRadius);
    const int count = std::min(static_cast<int>(Circumference * radius / RingPitch), MostInRing);
    QList<Piece> pieces;
    pieces.reserve(count);
    for (int index = 0; index < count; ++index)
        pieces.append(
            boxAt(centre + onCircle(distance / (Circumference * radius) + double(index) / count) * radius, RingBrick));
    return pieces;
}

} // namespace

QPointF onCircle(double turns)
{
    const auto sine = [](double at) { // Bhaskara's approximation
        const double half = 2 * (at - std::floor(at));
        const double share = half < 1 ? half : half - 1;
        const double arch = share * (1 - share);
        return (half < 1 ? 16 : -16) * arch / (5 - 4 * arch);
    };
    return {sine(turns + 0.25), sine(turns)};
}

QPointF centreOf(QPoint cell, QSizeF cellSize)
{
    return {(cell.x() + 0.5) * cellSize.width(), (cell.y() + 0.5) * cellSize.height()};
}

QSizeF sizeOf(Boss boss)
{
    return EnumMap<Boss, QSizeF>{
        {Boss::Toaster, {150, 100}}, {Boss::Wasp, {110, 100}}, {Boss::Croc, {180, 84}},
        {Boss::Widow, {120, 100}},   {Boss::Cat, {140, 110}},  {Boss::Saucer, {180, 90}}}[boss];
}

QList<Piece> piecesOf(const Part &part, double seconds, QSizeF cellSize)
{
    const QPointF from = centreOf(part.from, cellSize);
    const QPointF to = centreOf(part.to, cellSize);
    const double distance = seconds * PartKinds[part.kind].speed;
    switch (part.kind) {
    case PartKind::Shuttle:
        return {boxAt(toAndFro(from, to, distance), cellSize.boundedTo(LargestShuttle))};
    case PartKind::Ring:
        return ringAround(from, length(to - from), part.to.x() < part.from.x() ? -distance : distance);
    case PartKind::Moth:
        return {discAt(toAndFro(from, to, distance) + QPointF(0, 16 * onCircle(seconds * 0.7).y()), 16)};
    case PartKind::Beetle:
    case PartKind::Spider:
        return {discAt(toAndFro(from, to, distance), 18)};
    case PartKind::Portal:
        return {discAt(from, 26), discAt(to, 26)};
    case PartKind::Switch:
    case PartKind::Cheese:
        return {discAt(from, 17)};
    case PartKind::Wind:
        return {{boxAt(from, cellSize).box | boxAt(to, cellSize).box}};
    case PartKind::Boss:
        break;
    }
    constexpr double BossSpeed = 80;
    return {boxAt(toAndFro(from, to, seconds * BossSpeed), sizeOf(part.boss))};
}

} // namespace ratcade::breakout
