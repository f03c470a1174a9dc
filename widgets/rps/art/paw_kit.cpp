#include "widgets/rps/art/paw_kit.h"

namespace ratcade::rps::cast::paws {
namespace {

struct Toe
{
    Capsule shape;
    double degrees = 0;
};

constexpr QPointF PalmCentre(0, 10);

Toe toeAt(const Build &build, double degrees, double rootX, double length)
{
    const QPointF along = QLineF::fromPolar(1, 90 - degrees).p2();
    const QPointF root = PalmCentre + QPointF(rootX, 0);
    return {{root + along * 12, build.rootRadius, root + along * length, build.tipRadius}, degrees};
}

QList<Toe> stretchedToes(const Build &build, const Gesture &gesture)
{
    const auto grown = [&](double length) { return 18 + (length - 18) * gesture.openness; };
    if (gesture.shape == Throw::Scissors) {
        const double length = grown(76 - std::max(build.tipRadius, build.bulb) - build.claw * 0.75);
        return {toeAt(build, -22, -9, length), toeAt(build, 15, 0, length)};
    }
    if (gesture.shape == Throw::Rock)
        return {};
    const double length = grown(build.length);
    return {toeAt(build, -66, -2, std::min(length * build.thumb, 54 - build.tipRadius - build.claw * 0.7)),
            toeAt(build, -24, -7, length * 0.97), toeAt(build, -2, -1, length * 1.04),
            toeAt(build, 19, 4, length * 0.98), toeAt(build, 44, 6, length * 0.82)};
}

void claw(const Sketch &sketch, QPointF root, double degrees, double length)
{
    if (length <= 0)
        return;
    const double half = 1.6 + length * 0.2;
    sketch.placed(root, degrees, 1, [&] {
        paintOutlined(sketch.painter(), symmetric({{0, -length}, {half, -length * 0.4}, {half, 2}, {0, 2}}),
                      QColor(0xfff7ee), 1.8);
    });
}

/// Short toes that curl in toward the middle of a round paw.
void tuckedToes(const Sketch &sketch, const Build &build, const Gesture &gesture)
{
    const double radius = build.palmRadius * 0.27;
    for (const double degrees : {57.0, 19.0, -57.0, -19.0}) {
        if (gesture.shape == Throw::Scissors && degrees < 0)
            break;
        const double bearing = gesture.shape == Throw::Rock ? degrees : degrees * 0.9 + 22;
        const QPointF knuckle = PalmCentre + QLineF::fromPolar(build.palmRadius - radius * 0.6, 90 - bearing).p2();
        sketch.placed(knuckle, bearing * 0.3, 1, [&] {
            const QPointF tip(0, radius * 0.8);
            claw(sketch, tip + QPointF(0, radius * 0.8), 180, build.claw * 0.75);
            paintJoined(sketch.painter(), {{{}, radius, tip, radius * 0.8}}, gesture.look.skin, 2.4);
            if (build.hasPads)
                sketch.flatOval({0, 2}, radius * 0.5, radius * 0.6, gesture.look.trim);
        });
    }
}

/// Long fingers that fold down side by side, under the thumb.
void foldedFingers(const Sketch &sketch, const Gesture &gesture)
{
    const QColor &skin = gesture.look.skin;
    for (const double place : {1.5, 0.5, -1.5, -0.5}) {
        if (gesture.shape == Throw::Scissors && place < 0)
            break;
        const double top = place * place * 3 + (gesture.shape == Throw::Rock ? -14 : -7);
        paintJoined(sketch.painter(), {{{place * 14, top}, 7.5, {place * 12.6, top + 15}, 7}}, skin, 2.4);
    }
    paintJoined(sketch.painter(), {{{-21, 19}, 8, {2, 19}, 7}}, skin, 2.4);
    sketch.flatOval({-15, 26}, 8, 7, skin);
}

void pads(const Sketch &sketch, const Build &build, const Gesture &gesture, const QList<Toe> &toes)
{
    for (const Toe &toe : toes)
        sketch.placed(toe.shape.to, toe.degrees, 1, [&] {
            sketch.flatOval({0, 1}, build.tipRadius * 0.58, build.tipRadius * 0.72, gesture.look.trim);
        });
    const bool isOpen = gesture.shape == Throw::Paper;
    sketch.placed(PalmCentre + QPointF(0, isOpen ? 2 : 14), 0, build.palmRadius / (isOpen ? 27 : 44), [&] {
        sketch.flatShape(symmetric({{0, -13}, {8, -13}, {20, 6}, {11, 15}, {3, 10}, {0, 10}}), gesture.look.trim);
    });
}

} // namespace

void paw(const Sketch &sketch, const Build &build, const Gesture &gesture)
{
    const QList<Toe> toes = stretchedToes(build, gesture);
    if (build.hasWebs && gesture.shape == Throw::Paper) {
        QPainterPath web(PalmCentre);
        web.lineTo(toes.first().shape.to);
        for (const Toe &toe : toes.sliced(1))
            web.quadTo((web.currentPosition() + toe.shape.to) * 0.41 + PalmCentre * 0.18, toe.shape.to);
        paintOutlined(sketch.painter(), web, gesture.look.trim, 2.4);
    }
    QList<Capsule> parts{{PalmCentre, build.palmRadius, PalmCentre, build.palmRadius},
                         {{0, 26}, build.wristRadius, {0, 60 - build.wristRadius}, build.wristRadius}};
    for (const Toe &toe : toes) {
        claw(sketch, toe.shape.to + QLineF::fromPolar(build.tipRadius + 1, 90 - toe.degrees).p2(), toe.degrees,
             build.claw);
        parts.append(toe.shape);
        if (build.bulb > 0)
            parts.append({toe.shape.to, build.bulb, toe.shape.to, build.bulb});
    }
    // Stretched toes and the palm share one outline; curled ones lie on top with their own.
    for (const Capsule &part : std::as_const(parts))
        sketch.flatShape(part.path(LineWidth), hue::Ink);
    for (const Capsule &part : std::as_const(parts))
        sketch.flatShape(part.path(), gesture.look.skin);
    if (build.hasPads)
        pads(sketch, build, gesture, toes);
    if (gesture.shape == Throw::Paper)
        return;
    if (build.foldsThumb)
        foldedFingers(sketch, gesture);
    else
        tuckedToes(sketch, build, gesture);
}

void furCuff(const Sketch &sketch, double halfWidth, const QColor &fur)
{
    const double half = halfWidth;
    sketch.poly({{-half, 62},
                 {-half - 3, 50},
                 {-half - 1, 49},
                 {-half - 4, 36},
                 {-half * 0.6, 43},
                 {-half * 0.4, 34},
                 {0, 42},
                 {half * 0.4, 34},
                 {half * 0.6, 43},
                 {half + 4, 36},
                 {half + 1, 49},
                 {half + 3, 50},
                 {half, 62}},
                fur);
}

void clothCuff(const Sketch &sketch, double top, double halfWidth, const QColor &cloth)
{
    sketch.box({-halfWidth, top, 2 * halfWidth, 63 - top}, 5, cloth);
    sketch.line({{6 - halfWidth, top + 5.5}, {halfWidth - 6, top + 5.5}}, 2.6, cloth.lighter(135));
}

} // namespace ratcade::rps::cast::paws
