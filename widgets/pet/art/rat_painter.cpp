#include "widgets/pet/art/rat_painter.h"

#include "widgets/pet/art/coat_painter.h"
#include "widgets/pet/art/garment_neckwear.h"
#include "widgets/pet/art/head_painter.h"

#include <cmath>
#include <numbers>

// The rat is painted in opaque colours. Qt hands a smooth fill that is see-through or graded to its thread pool, which
// costs several times more than the fill itself.

namespace ratcade::pet {
namespace {

constexpr double HipRadius = 43;
constexpr double ChestRadius = 30;
constexpr double WhiskerReach = 118; ///< From the middle of a kitten's head, the largest.
constexpr double EarReach = 76;

/// A joint as we see it. Turning swings the body round through the view from the front.
QPointF seen(const RatPose &pose, QPointF joint)
{
    return {joint.x() * pose.facing, joint.y()};
}

/// How far the limbs on each side stand apart when we see the rat from the front.
QPointF sideStep(const RatPose &pose, double side)
{
    return {side * 17 * std::sqrt(std::max(1 - pose.facing * pose.facing, 0.0)) * (pose.facing < 0 ? -1 : 1), 0};
}

QTransform bodyTransform(const RatPose &pose)
{
    const QPointF middle = seen(pose, (pose.hip * 2 + pose.chest) / 3);
    QTransform transform;
    transform.translate(middle.x(), middle.y() - pose.hop);
    transform.rotate(pose.roll * pose.facing);
    return transform.translate(-middle.x(), -middle.y());
}

/// From the middle of the head, upright, in units that grow with it.
QTransform neckTransform(const RatPose &pose, const RatLook &look)
{
    const QPointF middle = seen(pose, pose.head) - QPointF(0, 0.7 * pose.breath);
    return QTransform::fromTranslate(middle.x(), middle.y()).scale(look.headSize(), look.headSize());
}

QTransform headTransform(const RatPose &pose, const RatLook &look)
{
    return neckTransform(pose, look).rotate(pose.nod * pose.facing);
}

Capsule trunkOf(const RatPose &pose)
{
    const double swell = 1.3 * pose.breath;
    return {seen(pose, pose.hip) - QPointF(0, swell), HipRadius + swell, seen(pose, pose.chest),
            ChestRadius + swell * 0.6, 2.5};
}

QColor duskySkin(const RatLook &look)
{
    return mix(look.markings, RatSkin, 0.22);
}

/// \a shade is how far the paw is in the body's shadow.
QColor pawSkin(const RatLook &look, double shade)
{
    const coat::Paws paws = coat::patternOf(look.style.marking).paws;
    if (paws == coat::Paws::Dark)
        return mix(duskySkin(look), look.outline, shade * 0.4);
    return mix(paws == coat::Paws::Socks ? look.belly : QColor(RatSkin), RatDeepSkin, shade);
}

QPainterPath tailSpine(const RatPose &pose)
{
    QPainterPath spine(seen(pose, pose.hip + QPointF(-30, 22)));
    spine.cubicTo(seen(pose, pose.tailBend), seen(pose, pose.tailCurl), seen(pose, pose.tailTip));
    return spine;
}

void paintTail(QPainter &painter, const RatPose &pose, const RatLook &look)
{
    constexpr int Segments = 18;
    const QPainterPath spine = tailSpine(pose);
    const auto at = [&spine](double t) {
        const double u = 1 - t;
        return QPointF(spine.elementAt(0)) * u * u * u + QPointF(spine.elementAt(1)) * 3 * u * u * t +
               QPointF(spine.elementAt(2)) * 3 * u * t * t + QPointF(spine.elementAt(3)) * t * t * t;
    };

    std::array<QPointF, Segments + 1> middles;
    std::array<QPointF, Segments + 1> normals;
    for (int joint = 0; joint <= Segments; ++joint) {
        const double t = double(joint) / Segments;
        const QPointF along = at(t + 0.01) - at(t - 0.01);
        middles[joint] = at(t);
        normals[joint] = QPointF(-along.y(), along.x()) / std::max(std::hypot(along.x(), along.y()), 0.001);
    }
    const auto halfWidth = [](int joint) { return std::lerp(7.2, 1.5, double(joint) / Segments); };
    const auto fill = [&](double growth, const QColor &colour, int first = 0) {
        QPolygonF sides(2 * (std::ssize(middles) - first));
        for (int joint = first; joint <= Segments; ++joint) {
            const QPointF outward = normals[joint] * (halfWidth(joint) + growth);
            sides[joint - first] = middles[joint] + outward;
            sides[sides.size() - 1 - joint + first] = middles[joint] - outward;
        }
        QPainterPath shape;
        shape.setFillRule(Qt::WindingFill);
        shape.addPolygon(sides);
        painter.fillPath(shape, colour);
        painter.fillPath(oval(middles.back(), halfWidth(Segments) + growth, halfWidth(Segments) + growth), colour);
    };
    fill(RatOutline * 0.85, look.outline);
    const bool isPink = look.style.tail == coat::Tail::Pink;
    const QColor skin = isPink ? QColor(RatSkin) : duskySkin(look);
    fill(0, skin);

    QPainterPath rings;
    for (int joint = 2; joint < Segments - 1; ++joint) {
        rings.moveTo(middles[joint] + normals[joint] * halfWidth(joint) * 0.8);
        rings.lineTo(middles[joint] - normals[joint] * halfWidth(joint) * 0.5);
    }
    const QColor ringColour = isPink ? QColor(RatDeepSkin) : mix(skin, look.outline, 0.45);
    painter.strokePath(rings, QPen(ringColour, 1.3, Qt::SolidLine, Qt::FlatCap));
    if (look.style.tail == coat::Tail::PaleTipped)
        fill(0, look.belly, Segments / 2);
}

/// A paw from \a heel to \a toes.
void paintPaw(QPainter &painter, QPointF heel, QPointF toes, double radius, const QColor &skin, const RatLook &look)
{
    paintJoined(painter, {{heel, radius * 0.85, toes, radius}}, skin, RatOutline * 0.85, look.outline);
    if (constexpr double LeastScaleForToes = 0.45;
        std::abs(painter.deviceTransform().determinant()) < LeastScaleForToes * LeastScaleForToes)
        return;
    const QPointF along = QLineF::fromPolar(radius, QLineF(heel, toes).angle()).p2();
    const QPointF across(-along.y(), along.x());
    QPainterPath gaps;
    for (const double side : {-0.33, 0.33}) {
        gaps.moveTo(toes + across * side + along * 0.1);
        gaps.lineTo(toes + across * side * 1.15 + along);
    }
    painter.strokePath(gaps, QPen(look.outline, 1, Qt::SolidLine, Qt::FlatCap));
}

void paintFoot(QPainter &painter, const RatPose &pose, QPointF foot, double side, const RatLook &look)
{
    const QPointF heel = seen(pose, foot - QPointF(10, 0)) + sideStep(pose, side);
    const QPointF toes = seen(pose, foot + QPointF(15, 0)) + sideStep(pose, side * 1.8);
    paintPaw(painter, heel, toes, 5.6, pawSkin(look, side > 0 ? 0.45 : 0), look);
}

enum class Limb { Whole, PawOnly };

void paintArm(QPainter &painter, const RatPose &pose, QPointF hand, double side, const RatLook &look,
              Limb limb = Limb::Whole)
{
    const QPointF root = pose.chest + QPointF(side > 0 ? 14 : -3, 8);
    const QPointF shoulder = seen(pose, root) + sideStep(pose, side);
    const QPointF wrist = seen(pose, hand) + sideStep(pose, side * 0.8);
    const QColor &sleeve = coat::furAt(coat::Hood::Shoulders, look);
    const QColor fur = side > 0 ? sleeve.darker(112) : sleeve;

    // A paw on the ground lies flat; a lifted one follows the arm.
    const double lifted = std::clamp((-hand.y() - 10) / 25, 0.0, 1.0);
    const QPointF alongArm = QLineF::fromPolar(7, QLineF(shoulder, wrist).angle()).p2();
    const QPointF toes = wrist + QPointF(8 * pose.facing, 0.5) * (1 - lifted) + alongArm * lifted;
    const QPointF cuff = wrist - alongArm * 0.7;
    if (limb == Limb::Whole)
        painter.fillPath(Capsule{shoulder * 0.62 + cuff * 0.38, 8.4, cuff, 6}.path(RatOutline), look.outline);
    paintPaw(painter, wrist, toes, 5.2, pawSkin(look, side > 0 ? 0.3 : 0), look);
    if (limb == Limb::PawOnly)
        return;
    painter.fillPath(Capsule{shoulder, 10, cuff, 6}.path(), fur);
    if (coat::patternOf(look.style.marking).paws == coat::Paws::Socks)
        painter.fillPath(Capsule{shoulder * 0.2 + cuff * 0.8, 6.8, cuff, 6}.path(), look.belly);
}

void paintBib(QPainter &painter, const RatPose &pose, const RatLook &look)
{
    // The belly is on the side of the spine that faces the ground, or ahead when the rat sits up.
    const QLineF spine(pose.hip, pose.chest);
    const QPointF under = QLineF::fromPolar(1, spine.angle() - 90).p2();
    const Capsule belly{seen(pose, spine.pointAt(0.12) + under * 22), 20,
                        seen(pose, pose.chest + under * 15 + QPointF(6, -3)), 13, 2};
    painter.fillPath(belly.path(), look.belly);
    const Capsule sheen{seen(pose, spine.pointAt(-0.08) - under * 29), 7, seen(pose, spine.pointAt(0.5) - under * 29),
                        3.5, 1};
    painter.fillPath(sheen.path(), mix(look.fur, look.belly, 0.2));
}

void paintHaunchAndBack(QPainter &painter, const RatPose &pose, const coat::Surface &surface, const RatLook &look)
{
    const QPointF centre =
        seen(pose, (pose.hip * 0.52 + pose.nearFoot * 0.48) + QPointF(-6, -3)) + sideStep(pose, -1.2);
    constexpr double Radius = 23;
    painter.fillPath(oval(centre, Radius, Radius), look.fur);
    coat::paintArea(painter, surface, coat::Area::Back, look);
    QPainterPath knee;
    const auto mirrored = [&pose](double degrees) { return pose.facing < 0 ? 180 - degrees : degrees; };
    knee.arcMoveTo(squareAround(centre, Radius), mirrored(95));
    knee.arcTo(squareAround(centre, Radius), mirrored(95), mirrored(-62) - mirrored(95));
    painter.strokePath(knee, roundPen(mix(look.fur, look.outline, std::abs(pose.facing)), RatOutline * 0.85));
}

void paintBody(QPainter &painter, const RatPose &pose, const RatLook &look)
{
    const Capsule trunk = trunkOf(pose);
    const Capsule neck{trunk.to, ChestRadius - 3, seen(pose, pose.head), 24};
    const auto surface = coat::Surface::ofTrunk(trunk, pose);
    coat::paintOutline(painter, {trunk, neck}, surface, coat::Area::Back, look);
    painter.fillPath(trunk.path(), look.fur);
    painter.fillPath(neck.path(), coat::furAt(coat::Hood::Shoulders, look));
    if (coat::patternOf(look.style.marking).hasBib)
        paintBib(painter, pose, look);
    coat::paintArea(painter, surface, coat::Area::Belly, look);
    paintHaunchAndBack(painter, pose, surface, look);
}

/// The room taken by what a plain rat does not have.
QRectF extrasExtent(const RatPose &pose, const RatLook &look)
{
    QRectF extent;
    if (const QRectF head = headExtrasExtent(pose, look); !head.isEmpty())
        extent = headTransform(pose, look).mapRect(head);
    if (const std::optional<Garment> neckwear = look.outfit[WornOn::Neck])
        extent |= neckTransform(pose, look).mapRect(neckwearExtent(*neckwear, Neckline::of(pose, look.headSize())));
    if (coat::isShaggy(look) || look.style.texture == coat::Texture::Tufted)
        extent |= trunkOf(pose).path(coat::ShagReach).boundingRect();
    return extent;
}

} // namespace

void paintRat(QPainter &painter, const RatPose &pose, const RatLook &look)
{
    const PainterScope scope(painter);
    painter.setTransform(bodyTransform(pose), true);
    const bool handsAreAtFace = pose.nearHand.y() < pose.head.y() + 46 && pose.nearHand.y() < -24;
    const bool facesUs = std::abs(pose.facing) < 0.6;
    const auto paintArms = [&] {
        if (facesUs)
            paintArm(painter, pose, pose.farHand, 1, look);
        else if (handsAreAtFace)
            paintArm(painter, pose, pose.farHand, 1, look, Limb::PawOnly);
        paintArm(painter, pose, pose.nearHand, -1, look);
    };

    if (look.style.tail != coat::Tail::None)
        paintTail(painter, pose, look);
    paintFoot(painter, pose, pose.farFoot, 1, look);
    if (!facesUs)
        paintArm(painter, pose, pose.farHand, 1, look);
    paintBody(painter, pose, look);
    paintFoot(painter, pose, pose.nearFoot, -1, look);
    if (!handsAreAtFace)
        paintArms();
    if (const std::optional<Garment> neckwear = look.outfit[WornOn::Neck]) {
        const PainterScope neck(painter);
        painter.setTransform(neckTransform(pose, look), true);
        paintNeckwear(Sketch(painter), *neckwear, Neckline::of(pose, look.headSize()));
    }
    {
        const PainterScope head(painter);
        painter.setTransform(headTransform(pose, look), true);
        paintHead(painter, pose, look);
    }
    if (handsAreAtFace)
        paintArms();
}

void paintRatShadow(QPainter &painter, const RatPose &pose)
{
    const double from = pose.hip.x() * pose.facing;
    const double to = pose.head.x() * pose.facing;
    const double size = 1 / (1 + pose.hop / 120);
    paintShadow(painter, {(from + to) / 2, 0}, (std::abs(to - from) / 2 + 48) * size, 9 * size);
}

QRectF ratExtent(const RatPose &pose, const RatLook &look)
{
    QRectF body = tailSpine(pose).boundingRect().adjusted(-10, -10, 10, 10);
    body |= squareAround(seen(pose, pose.hip), HipRadius + 10);
    const double ahead = std::sin(pose.turn * pose.facing * std::numbers::pi / 2) * (WhiskerReach - EarReach);
    const double tilt = std::abs(pose.nod * pose.facing) * 0.6;
    body |= squareAround(seen(pose, pose.head), EarReach + tilt)
                .adjusted(std::min(ahead, 0.0) - 8, 0, std::max(ahead, 0.0) + 8, 0);
    for (const QPointF paw : {pose.nearHand, pose.farHand, pose.nearFoot, pose.farFoot})
        body |= squareAround(seen(pose, paw), 16).adjusted(-24, 0, 24, 0);
    body |= extrasExtent(pose, look);
    const QRectF shadow =
        QRectF(seen(pose, {pose.hip.x(), 0}), seen(pose, {pose.head.x(), 0})).normalized().adjusted(-50, -10, 50, 10);
    return bodyTransform(pose).mapRect(body) | shadow;
}

QRectF ratBodyExtent(const RatPose &pose)
{
    return bodyTransform(pose).mapRect(squareAround(seen(pose, pose.hip), HipRadius + 4) |
                                       squareAround(seen(pose, pose.head), 50));
}

Picture ratPicture(const RatLook &look, const RatPose &pose)
{
    return [look, pose](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, ratExtent(pose, look), box);
        paintRatShadow(painter, pose);
        paintRat(painter, pose, look);
    };
}

Picture facePicture(const RatLook &look)
{
    return [look](QPainter &painter, const QRectF &box) {
        const RatPose pose{.turn = 0, .delight = 0.6};
        const PainterScope scope(painter, QRectF(-57, -57, 114, 110) | headExtrasExtent(pose, look), box);
        paintHead(painter, pose, look);
    };
}

} // namespace ratcade::pet
