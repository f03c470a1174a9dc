#include "widgets/rps/hand_painter.h"

#include <array>

namespace ratcade::rps {
namespace {

constexpr QRectF HandBox(-62, -70, 124, 136);
constexpr double Outline = 2.8;

struct Finger
{
    QPointF knuckle;
    QPointF paperTip;
    std::optional<QPointF> scissorsTip;
};

constexpr std::array Fingers{
    Finger{{22, -4}, {37, -36}, std::nullopt},
    Finger{{8, -10}, {16, -52}, std::nullopt},
    Finger{{-7, -12}, {-6, -58}, QPointF(8, -57)},
    Finger{{-21, -9}, {-28, -50}, QPointF(-37, -51)},
};

std::optional<QPointF> tipFor(const Finger &finger, Throw shape)
{
    if (shape == Throw::Paper)
        return finger.paperTip;
    return shape == Throw::Scissors ? finger.scissorsTip : std::nullopt;
}

void paintSleeve(QPainter &painter, const HandLook &look)
{
    if (look.kind == HandLook::Kind::Paw) {
        QPainterPath fur({-22, 62});
        for (const QPointF tuft : {QPointF(-26, 36), QPointF(-15, 43), QPointF(-9, 33), QPointF(0, 42), QPointF(9, 33),
                                   QPointF(15, 43), QPointF(26, 36), QPointF(22, 62)})
            fur.lineTo(tuft);
        fur.closeSubpath();
        paintOutlined(painter, fur, look.sleeve, Outline);
        return;
    }
    paintOutlined(painter, roundedBox({-25, 41, 50, 21}, 6), look.sleeve, Outline);
    if (look.kind == HandLook::Kind::Robot) {
        for (const double x : {-13.0, 0.0, 13.0})
            painter.fillPath(oval({x, 51.5}, 3.4, 3.4), QColor(0x8ff5e0));
    } else {
        paintLine(painter, {-18, 48}, {18, 48}, look.sleeve.lighter(135), 3);
    }
}

/// What tells a robot's finger or a rat's from a person's.
void paintFingerDetail(QPainter &painter, const Capsule &finger, const HandLook &look)
{
    const QLineF axis(finger.from, finger.to);
    const QPointF along = QLineF::fromPolar(1, axis.angle()).p2();
    const QPointF across(-along.y(), along.x());
    if (look.kind == HandLook::Kind::Robot) {
        for (const double share : {0.35, 0.72})
            paintLine(painter, axis.pointAt(share) - across * 5, axis.pointAt(share) + across * 5,
                      look.skin.darker(150), 2);
    } else if (look.kind == HandLook::Kind::Paw) {
        const QPointF root = finger.to + along * 3;
        paintOutlined(painter, polygon({root - across * 2.6, root + along * 7.5, root + across * 2.6}),
                      QColor(0xfff7ee), 1.6);
    }
}

} // namespace

HandLook HandLook::player()
{
    return {Kind::Person, 0xffd27a, 0xe0527e};
}

HandLook HandLook::computer()
{
    return {Kind::Robot, 0xc5d3e6, 0x4b6aa8};
}

HandLook HandLook::paw(const QColor &fur)
{
    return {Kind::Paw, 0xf9b9bd, fur};
}

void paintHand(QPainter &painter, const QRectF &box, Throw shape, const HandLook &look, double openness)
{
    const PainterScope scope(painter, HandBox, box);
    if (shape == Throw::Rock) { // a fist is small, so it comes closer
        painter.scale(1 + 0.28 * openness, 1 + 0.28 * openness);
        painter.translate(0, -17 * openness);
    }
    const double tipRadius = look.kind == HandLook::Kind::Paw ? 4.8 : 6.8;
    const QColor crease = look.skin.darker(128);

    QList<Capsule> stretched;
    QList<Capsule> curled;
    for (const Finger &finger : Fingers) {
        if (const auto tip = tipFor(finger, shape); tip && openness > 0)
            stretched.append({finger.knuckle, 7.2, finger.knuckle + (*tip - finger.knuckle) * openness, tipRadius});
        else
            curled.append({finger.knuckle - QPointF(0, 7), 7.2, finger.knuckle + QPointF(-1, 10), 6.4});
    }
    const bool isThumbOut = shape == Throw::Paper && openness > 0;
    if (isThumbOut)
        stretched.append({{-18, 24}, 10, QPointF(-24, 16) + QPointF(-25, -17) * openness, tipRadius + 0.5});

    // Open fingers and the palm share one outline; curled ones lie on top with their own.
    const QList<Capsule> palm{{{-11, 2}, 18, {12, 5}, 18}, {{-8, 20}, 21, {8, 20}, 21}, {{0, 25}, 18, {0, 42}, 17}};
    for (const Capsule &part : palm + stretched)
        painter.fillPath(part.path(Outline), QColor(OutlineColour));
    for (const Capsule &part : palm + stretched)
        painter.fillPath(part.path(), look.skin);
    for (const Capsule &finger : std::as_const(stretched))
        paintFingerDetail(painter, finger, look);
    for (const Capsule &finger : std::as_const(curled))
        paintJoined(painter, {finger}, look.skin, Outline * 0.85);

    if (isThumbOut) {
        painter.strokePath(curve({-17, 9}, {-4, 16}, {-6, 31}), roundPen(crease, 2.4));
        painter.strokePath(curve({-6, 4}, {6, 10}, {18, 7}), roundPen(crease, 2.4));
    } else {
        paintJoined(painter, {{{-23, 16}, 9, {2, 15}, 6.8}}, look.skin, Outline * 0.85);
        painter.fillPath(oval({-18, 24}, 9.5, 8), look.skin);
    }
    paintSleeve(painter, look);
}

Picture handPicture(Throw shape, const HandLook &look)
{
    return [shape, look](QPainter &painter, const QRectF &box) { paintHand(painter, box, shape, look); };
}

} // namespace ratcade::rps
