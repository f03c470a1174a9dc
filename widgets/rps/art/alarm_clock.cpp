#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace alarm_clock {

constexpr QRgb Casing = 0xe8587a, Dial = 0xfff6e4;

void bells(const Sketch &sketch, const Act &act)
{
    const bool isRinging = act.pose == Pose::Rattled || act.pose == Pose::Triumphant || act.pose == Pose::Fooled;
    sketch.placed({0, -58}, isRinging ? 22 : 0, 1, [&] {
        sketch.cord({{0, 0}, {0, -20}}, 3, hue::Steel);
        sketch.box({-8, -27, 16, 10}, 4, hue::Steel);
    });
    bothSides(sketch, [&] {
        sketch.placed({}, 34 + 12 * act.stance.droop, 1, [&] {
            sketch.cord({{0, -58}, {0, -90}}, 4, DeepGold);
            shaded(sketch, symmetric({{0, -88}, {24, -88}, {26, -66}, {26, -66}, {0, -66}}), hue::Amber);
            sketch.line({{-16, -74}, {-14, -81}, {-6, -82}}, 2.6, Qt::white);
            if (isRinging)
                sketch.line({{-20, -95}, {0, -106}, {20, -95}}, 3, DeepGold);
        });
    });
}

void head(const Sketch &sketch, const Act &act)
{
    bells(sketch, act);
    shaded(sketch, oval({}, 63, 63), Casing);
    sketch.disc({-2, 0}, 51, Dial);
    for (int hour = 0; hour < 12; ++hour)
        sketch.placed({-2, 0}, 30 * hour, 1, [&] {
            sketch.line({{0, -46}, {0, hour % 3 == 0 ? -41.0 : -44.0}}, 2.4, hue::Sand);
        });
    eyes(sketch, act.face, {.between = {-4, -13}, .spread = 18, .radius = 10.5, .lid = 0xf3d9b8});
    cheeks(sketch, act.face, {-4, 20}, 30);
    mouth(sketch, act.face, {-4, 22}, 11);
    sketch.placed({-4, 8}, 0, 1, [&] {
        bothSides(sketch, [&] {
            sketch.placed({}, 88 + 36 * act.stance.droop, 1, [&] {
                sketch.flatPoly({{-2, 0}, {-2, -16}, {-5.5, -20}, {0, -35}, {5.5, -20}, {2, -16}, {2, 0}}, hue::Ink);
            });
        });
        paintOutlined(sketch.painter(), oval({}, 5.5, 5.5), QColor(hue::Amber), 2.2);
    });
}

void body(const Sketch &sketch, const Act & /*act*/)
{
    bothSides(sketch, [&] {
        sketch.cord({{22, -56}, {30, -10}}, 7, DeepGold);
        sketch.blob({{20, -2}, {20, -2}, {20, -20}, {46, -18}, {52, -2}, {52, -2}}, hue::Amber);
    });
}

void glove(const Sketch &sketch, const Arms &look, bool isOpen)
{
    fingeredPaw(sketch, look, isOpen);
    paintOutlined(sketch.painter(), roundedBox({-9, 8, 18, 6}, 3), look.pawColour, 2.4);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act,
         {.shoulder = {54, -80},
          .stretch = {1.02, 0.85},
          .rise = 14,
          .radius = 4,
          .colour = DeepGold,
          .pawColour = Qt::white,
          .pawSize = 1.1,
          .paw = glove});
}

void cog(const Sketch &sketch, QPointF centre, double radius, int teeth, const QColor &colour)
{
    QList<QPainterPath> parts{oval({}, radius, radius)};
    for (int tooth = 0; tooth < teeth; ++tooth)
        parts.append(QTransform()
                         .rotate(360.0 * tooth / teeth)
                         .map(roundedBox({-radius * 0.2, -radius * 1.3, radius * 0.4, radius}, 1.5)));
    sketch.placed(centre, 12, 1, [&] {
        merged(sketch, parts, colour);
        sketch.painter().strokePath(oval({}, radius * 0.68, radius * 0.68), roundPen(colour.darker(122), 2.4));
        sketch.disc({}, radius * 0.3, Casing);
    });
}

HandLook hand()
{
    return {HandLook::Kind::Glove, 0xffffff, 0xb83a5c, Dial};
}

void trophy(const Sketch &sketch)
{
    sketch.cord({{0, -24}, {-3, -50}}, 8, DeepGold);
    plinth(sketch, Casing);
    cog(sketch, {20, -98}, 13, 7, hue::Steel);
    cog(sketch, {-4, -64}, 24, 9, hue::Amber);
}

} // namespace alarm_clock
} // namespace

/// Tick-Tock, whose hands are its moustache.
constexpr Design AlarmClock{
    .body = alarm_clock::body,
    .head = alarm_clock::head,
    .limbs = alarm_clock::limbs,
    .headCentre = {0, -104},
    .portraitBox = {-78, -88, 156, 156},
    .hand = alarm_clock::hand,
    .trophy = alarm_clock::trophy,
};

} // namespace ratcade::rps::cast
