#include "widgets/rps/art/face.h"

#include <QtMath>

namespace ratcade::rps::cast {
namespace {

constexpr QRgb PupilColour = 0x241626, MouthColour = 0x7a2b42, TongueColour = 0xf58a9d;
constexpr double FeatureLine = 2.6;

void openEye(const Sketch &sketch, const Expression &face, const Eyes &look, double side)
{
    const bool isStaring = face.pupil < 0.45;
    const double radius = look.radius * (isStaring ? 1.12 + 0.25 * face.quirk * side : 1);
    const QPainterPath ball = oval({}, radius, radius * 1.1);
    const QPointF centre = face.gaze * radius;
    const double pupil = face.pupil * radius;
    sketch.flatShape(ball, Qt::white);
    if (look.iris.isValid())
        sketch.flatOval(centre, pupil * 1.14, pupil * 1.22, look.iris);
    const double dark = look.iris.isValid() ? pupil * 0.78 : pupil;
    sketch.flatOval(centre, dark, dark * 1.12, PupilColour);
    sketch.flatDisc(centre - QPointF(0.32, 0.4) * dark, dark * 0.36, Qt::white);
    sketch.painter().strokePath(ball, roundPen(QColor(hue::Ink), 2.2));

    if (const double cover = isStaring ? 0 : std::max(face.lid, look.restingLid); cover > 0) {
        const double edge = qRadiansToDegrees(std::asin(1 - 2 * cover));
        const double start = edge - side * face.worry;
        QPainterPath lid;
        lid.arcMoveTo(ball.boundingRect(), start);
        lid.arcTo(ball.boundingRect(), start, 180 - 2 * edge);
        lid.closeSubpath();
        paintOutlined(sketch.painter(), lid, look.lid, FeatureLine);
    }
}

void openMouth(const Sketch &sketch, double halfWidth, double depth)
{
    const QPainterPath shape = symmetric(
        {{0, 1}, {halfWidth * 0.6, 1}, {halfWidth, -3}, {halfWidth, -3}, {halfWidth * 0.85, depth}, {0, depth}});
    sketch.flatShape(shape, MouthColour);
    sketch.flatOval({0, depth * 0.74}, halfWidth * 0.48, depth * 0.26, TongueColour);
    sketch.painter().strokePath(shape, roundPen(QColor(hue::Ink), FeatureLine));
}

void grittedTeeth(const Sketch &sketch, double halfWidth)
{
    paintOutlined(sketch.painter(), roundedBox({-halfWidth, 0, 2 * halfWidth, 11}, 5), Qt::white, FeatureLine);
    for (const double share : {-0.5, 0.0, 0.5})
        sketch.line({{share * halfWidth, 1}, {share * halfWidth, 10}}, 1.5);
}

} // namespace

void eye(const Sketch &sketch, const Expression &face, const Eyes &look, double side)
{
    const double radius = look.radius;
    switch (face.eyes) {
    case EyeShape::Open:
        openEye(sketch, face, look, side);
        break;
    case EyeShape::Happy:
        sketch.line({{-0.8 * radius, 0.35 * radius}, {0, -1.1 * radius}, {0.8 * radius, 0.35 * radius}}, 4, look.lash);
        break;
    case EyeShape::Starry:
        paintOutlined(sketch.painter(), star({}, radius * 1.3, 5, 0.55), QColor(hue::Yellow), 2.4);
        break;
    case EyeShape::Weeping:
        droplet(sketch, {side * radius * 0.6, radius * 0.4 + 10}, -side * 12, 0.8);
        sketch.placed({}, side * 12, 1, [&] {
            sketch.line({{-0.85 * radius, 0}, {0, 0.9 * radius}, {0.85 * radius, 0}}, 4, look.lash);
        });
        break;
    }
}

void brows(const Sketch &sketch, const Expression &face, const Eyes &look)
{
    const double half = look.radius * 0.7;
    for (const double side : Sides) {
        const double lift = look.radius * (1.1 + face.browLift + side * face.quirk / 2) + 6;
        sketch.placed(look.between + QPointF(side * look.spread, -lift), side * face.worry, 1, [&] {
            sketch.line({{-half, 1}, {0, face.worry < -10 ? 0.0 : -3.0}, {half, 1}}, look.browWidth, look.brow);
        });
    }
}

void eyes(const Sketch &sketch, const Expression &face, const Eyes &look)
{
    for (const double side : Sides)
        sketch.placed(look.between + QPointF(side * look.spread, 0), 0, 1, [&] { eye(sketch, face, look, side); });
    brows(sketch, face, look);
}

void cheeks(const Sketch &sketch, const Expression &face, QPointF between, double spread)
{
    for (const double side : Sides)
        sketch.flatOval(between + QPointF(side * spread, 0), 6 + 3 * face.blush, 5,
                        withAlpha(mix(0xffb0b4, 0xf5607f, face.blush), face.blush > 0 ? 0.8 : 0));
}

void mouth(const Sketch &sketch, const Expression &face, QPointF top, double halfWidth)
{
    const double half = halfWidth;
    const double depth = 9 + half * 0.35;
    sketch.placed(top, 0, 1, [&] {
        switch (face.mouth) {
        case MouthShape::Smile:
            sketch.line({{-half, 0}, {0, depth * 0.8}, {half, 0}}, LineWidth);
            break;
        case MouthShape::Grin:
            openMouth(sketch, half, depth);
            break;
        case MouthShape::Frown:
            sketch.line({{-half * 0.75, 8}, {0, -4}, {half * 0.75, 8}}, LineWidth);
            break;
        case MouthShape::Smirk:
            sketch.line({{-half * 0.7, 3}, {half * 0.5, 9}, {half * 1.1, -4}}, LineWidth);
            sketch.line({{half * 1.1 - 3, -6}, {half * 1.1 + 3, -3}}, 2.2);
            break;
        case MouthShape::Wobble:
            sketch.line({{-half, 7},
                         {-half * 0.66, -1},
                         {-half * 0.33, 11},
                         {0, -1},
                         {half * 0.33, 11},
                         {half * 0.66, -1},
                         {half, 7}},
                        LineWidth);
            break;
        case MouthShape::Gasp:
            paintOutlined(sketch.painter(), oval({0, 8}, 3 + half * 0.25, 8.5), QColor(MouthColour), FeatureLine);
            break;
        case MouthShape::Gritted:
            grittedTeeth(sketch, half);
            break;
        case MouthShape::Laugh:
            openMouth(sketch, half * 1.2, depth * 1.35);
            break;
        case MouthShape::Wail:
            paintOutlined(sketch.painter(),
                          symmetric({{0, 0}, {half * 0.7, 0}, {half * 0.9, 16}, {half * 0.4, 11}, {0, 11}}),
                          QColor(MouthColour), FeatureLine);
            break;
        }
    });
}

void snout(const Sketch &sketch, const Expression &face, QPointF nose, double noseRadius, const QColor &noseColour,
           double mouthHalfWidth)
{
    const double lip = noseRadius * 0.8 + 4;
    const double half = mouthHalfWidth;
    sketch.placed(nose, 0, 1, [&] {
        sketch.line({{0, 0}, {0, lip}}, FeatureLine);
        if (face.mouth == MouthShape::Smile)
            bothSides(sketch, [&] { sketch.line({{0, lip}, {half * 0.55, lip + 9}, {half, lip - 1}}, FeatureLine); });
        else
            mouth(sketch, face, {0, lip}, half);
        const double top = -0.7 * noseRadius;
        paintOutlined(
            sketch.painter(),
            symmetric({{0, top}, {1.7 * noseRadius, top}, {0.4 * noseRadius, 0.8 * noseRadius}, {0, 0.8 * noseRadius}}),
            noseColour, 2);
        sketch.flatOval({-0.3 * noseRadius, -0.25 * noseRadius}, 0.35 * noseRadius, 0.18 * noseRadius,
                        withAlpha(Qt::white, 0.6));
    });
}

double gapeOf(const Expression &face)
{
    using enum MouthShape;
    constexpr EnumMap<MouthShape, double> Gapes{{Smile, 0},   {Grin, 0.65}, {Frown, 0}, {Smirk, 0}, {Wobble, 0.35},
                                                {Gasp, 0.85}, {Gritted, 0}, {Laugh, 1}, {Wail, 0.5}};
    return Gapes[face.mouth];
}

} // namespace ratcade::rps::cast
