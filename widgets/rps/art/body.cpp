#include "widgets/rps/art/body.h"

namespace ratcade::rps::cast {
namespace {

QPointF stretched(QPointF point, const Arms &look)
{
    return {point.x() * look.stretch.x(), point.y() * look.stretch.y() - look.rise};
}

void furryPaw(const Sketch &sketch, const Arms &look, bool isOpen)
{
    if (!isOpen) {
        sketch.oval({0, -1}, 13.5, 13, look.pawColour);
        bothSides(sketch, [&] { sketch.line({{4.5, -12}, {4, -6}}, 2.2); });
        return;
    }
    sketch.joined({{{}, 12, {}, 12}, {{-5, -3}, 5, {-10, -10}, 5}, {{}, 5, {0, -15}, 5}, {{5, -3}, 5, {10, -10}, 5}},
                  look.pawColour);
    sketch.flatOval({0, 1}, 6.5, 5.5, look.padColour);
    for (const QPointF toe : {QPointF(-9.5, -9.5), QPointF(0, -14), QPointF(9.5, -9.5)})
        sketch.flatDisc(toe, 2.9, look.padColour);
}

/// Three rows of feathers fan out from the shoulder. The longest reaches past \a tip, and the others trail below it.
void wing(const Sketch &sketch, const Arms &look, QPointF tip, bool isOpen)
{
    const QLineF span(look.shoulder, tip);
    const double length = std::clamp(span.length() + 18, 66.0, 86.0);
    const bool isFolded = tip.x() < look.shoulder.x();
    const double trail = isFolded ? -11 : (isOpen ? 14 : 13);
    const auto row = [&](double share, double halfWidth, const QColor &colour) {
        for (int place = 3; place >= 0; --place) {
            sketch.placed({}, trail * place, 1, [&] {
                const Capsule feather{{}, 7, {0, halfWidth - length * share * (1 - 0.085 * place)}, halfWidth};
                paintOutlined(sketch.painter(), feather.path(), colour, 2.4);
            });
        }
    };
    sketch.placed(look.shoulder, 90 - span.angle(), 1, [&] {
        row(1, 9, look.pawColour);
        row(0.72, 7.5, look.padColour);
        sketch.placed({}, trail * 1.4, 1, [&] {
            sketch.shape(Capsule{{}, look.radius, {0, -length * 0.25}, 15}.path(), look.colour);
        });
    });
}

void whiteFlag(const Sketch &sketch, QPointF grip)
{
    sketch.placed(grip, -2, 1, [&] {
        sketch.blob({{0, -76},
                     {0, -76},
                     {10, -81},
                     {19, -70},
                     {30, -74},
                     {30, -74},
                     {30, -49},
                     {30, -49},
                     {19, -45},
                     {10, -56},
                     {0, -51},
                     {0, -51}},
                    Qt::white);
        sketch.cord({{0, 14}, {0, -79}}, 2.6, hue::Sand);
    });
}

} // namespace

QPainterPath torso(double top, double shoulderHalfWidth, double hipHalfWidth)
{
    return symmetric({{0, top},
                      {shoulderHalfWidth, top},
                      {hipHalfWidth, top * 0.4},
                      {hipHalfWidth, 24},
                      {hipHalfWidth, 24},
                      {0, 24}});
}

void arm(const Sketch &sketch, const Reach &reach, const Arms &look, double side)
{
    const PainterScope scope(sketch.painter());
    sketch.painter().scale(side, 1);
    const QPointF elbow = stretched(reach.elbow, look);
    const QPointF wrist = stretched(reach.paw, look);
    if (look.isWing) {
        wing(sketch, look, wrist, reach.isOpen);
        return;
    }
    const QLineF forearm(elbow, wrist);
    sketch.cord({look.shoulder, elbow, forearm.pointAt(0.3), wrist}, 2 * look.radius, look.colour);
    // Outlined again, so that it shows in front of the upper arm when the elbow is bent double.
    const QPainterPath front = smoothLine({forearm.pointAt(0.35), wrist});
    sketch.painter().strokePath(front, QPen(QColor(hue::Ink), 2 * look.radius + 4.8, Qt::SolidLine, Qt::FlatCap));
    sketch.painter().strokePath(front, roundPen(look.colour, 2 * look.radius));
    const Arms::Paw paw = look.paw ? look.paw : furryPaw;
    sketch.placed(wrist, 90 - forearm.angle(), look.pawSize, [&] { paw(sketch, look, reach.isOpen); });
}

void rightArm(const Sketch &sketch, const Act &act, const Arms &look)
{
    if (act.pose == Pose::Beaten)
        whiteFlag(sketch, stretched(act.stance.right.paw, look));
    arm(sketch, act.stance.right, look, 1);
}

void arms(const Sketch &sketch, const Act &act, const Arms &look)
{
    arm(sketch, act.stance.left, look, -1);
    rightArm(sketch, act, look);
}

void fingeredPaw(const Sketch &sketch, const Arms &look, bool isOpen)
{
    if (isOpen) {
        sketch.joined({{{}, 9.5, {}, 9.5},
                       {{-3, 2}, 3.8, {-15, -3}, 3.6},
                       {{-3, -3}, 3.8, {-7, -18}, 3.6},
                       {{1, -3}, 3.8, {3.5, -20}, 3.6},
                       {{4, -1}, 3.8, {13, -14}, 3.6}},
                      look.pawColour);
        return;
    }
    sketch.joined(
        {{{}, 10, {}, 10}, {{-6, -7}, 4.5, {-8, 2}, 4.5}, {{}, 4.5, {0, -9}, 4.5}, {{6, -7}, 4.5, {5, 0}, 4.5}},
        look.pawColour);
    bothSides(sketch, [&] { sketch.line({{3.5, -11}, {3, -4}}, 1.8); });
}

} // namespace ratcade::rps::cast
