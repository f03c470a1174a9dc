#include "widgets/rps/art/limbs.h"

namespace ratcade::rps::cast {
namespace {
namespace limb_parts {

/// From \a closed for a fist to \a open for the finished throw.
double opening(const Gesture &gesture, double closed, double open)
{
    return closed + (open - closed) * gesture.openness;
}

void steelFinger(const Sketch &sketch, const HandLook &look, double length)
{
    sketch.box({-7, -length, 14, length + 6}, 4, look.skin);
    sketch.box({-7, -length, 14, 11}, 4, look.sleeve);
    sketch.line({{-7, -length * 0.42}, {7, -length * 0.42}}, 2.2);
}

using Feather = void (*)(const Sketch &, const HandLook &, double length);

void barredFeather(const Sketch &sketch, const HandLook &look, double length)
{
    sketch.joined({{{}, 5, {0, 10 - length}, 9.5}}, look.skin);
    for (const double y : {12 - length, 24 - length})
        sketch.line({{-6, y}, {0, y - 5}, {6, y}}, 3.4, look.trim);
}

void pointedFeather(const Sketch &sketch, const HandLook &look, double length)
{
    sketch.shape(leaf(length + 3, 11.5), look.skin);
    sketch.line({{0, -10}, {0, 14 - length}}, 2, look.skin.lighter(140));
}

void wing(const Sketch &sketch, const Gesture &gesture, Feather feather)
{
    const HandLook &look = gesture.look;
    const auto fan = [&](double degrees, double length) {
        sketch.placed({0, 24}, degrees, 1, [&] { feather(sketch, look, opening(gesture, 40, length)); });
    };
    if (gesture.shape == Throw::Paper) {
        for (const double degrees : {-54.0, 54.0, -36.0, 36.0, -18.0, 18.0, 0.0})
            fan(degrees, 87 - std::abs(degrees) * 0.36);
    } else if (gesture.shape == Throw::Scissors) {
        fan(-21, 93);
        fan(19, 93);
    }
    sketch.shape(symmetric({{0, 20}, {24, 20}, {20, 62}, {20, 62}, {0, 62}}), look.sleeve);
    if (gesture.shape == Throw::Rock) {
        // The feathers wrap around into a ball.
        marked(sketch, oval({0, 8}, 33, 32), look.sleeve, [&] {
            for (const double y : {-16.0, -2.0, 12.0})
                sketch.placed({38, y + 4}, -88, 1, [&] { feather(sketch, look, 62 - std::abs(y + 2) * 0.4); });
        });
    } else {
        shaded(sketch, oval({0, 20}, 26, 22), look.sleeve);
    }
    const double top = gesture.shape == Throw::Rock ? 26 : 6;
    for (const double place : {-1.5, 1.5, -0.5, 0.5})
        paintOutlined(sketch.painter(), oval({place * 13, top + place * place * 2}, 7.5, 10), look.trim, 2.2);
    sketch.flatOval({0, top + 16}, 20.5, 11, look.sleeve);
}

void pincerBlade(const Sketch &sketch, const HandLook &look, double length)
{
    for (const double share : {0.36, 0.54, 0.72})
        paintOutlined(sketch.painter(),
                      polygon({{2, -length * share - 5}, {-6, -length * share}, {2, -length * share + 5}}), look.trim,
                      2);
    shaded(sketch,
           smoothLoop({{0, 6}, {0, 6}, {2, -length * 0.6}, {-4, -length}, {-4, -length}, {22, -length * 0.7}, {26, 4}}),
           look.skin);
}

} // namespace limb_parts
} // namespace

void robotGripper(const Sketch &sketch, const Gesture &gesture)
{
    using namespace limb_parts;
    const HandLook &look = gesture.look;
    const auto finger = [&](QPointF root, double degrees, double length) {
        sketch.placed(root, degrees, 1, [&] { steelFinger(sketch, look, opening(gesture, 14, length)); });
    };
    sketch.box({-11, 28, 22, 22}, 2, hue::Slate);
    sketch.box({-24, 46, 48, 16}, 5, look.sleeve);
    if (gesture.shape == Throw::Paper) {
        finger({-24, 20}, -55, 34);
        for (const double place : {-1.5, -0.5, 0.5, 1.5})
            finger({place * 14.5, -8}, place * 6, 58 - std::abs(place) * 6);
    } else if (gesture.shape == Throw::Scissors) {
        finger({-18, -8}, -20, 58);
        finger({-4, -8}, 14, 58);
    }
    shaded(sketch, roundedBox({-30, -10, 60, 46}, 10), look.skin);
    sketch.disc({0, gesture.shape == Throw::Paper ? 13.0 : 22.0}, 8, look.trim);
    for (const double place : {-1.5, -0.5, 0.5, 1.5}) {
        if (gesture.shape == Throw::Rock || (gesture.shape == Throw::Scissors && place > 0))
            sketch.placed({place * 15, -14}, 180, 1, [&] { steelFinger(sketch, look, 24); });
    }
}

void roundWing(const Sketch &sketch, const Gesture &gesture)
{
    limb_parts::wing(sketch, gesture, limb_parts::barredFeather);
}

void pointedWing(const Sketch &sketch, const Gesture &gesture)
{
    limb_parts::wing(sketch, gesture, limb_parts::pointedFeather);
}

void crabClaw(const Sketch &sketch, const Gesture &gesture)
{
    using namespace limb_parts;
    const HandLook &look = gesture.look;
    sketch.box({-13, 46, 26, 16}, 6, look.sleeve);
    sketch.box({-16, 34, 32, 16}, 7, look.sleeve);
    if (gesture.shape == Throw::Scissors) {
        bothSides(sketch, [&] {
            sketch.placed({0, 8}, opening(gesture, 0, 25), 1,
                          [&] { pincerBlade(sketch, look, opening(gesture, 34, 80)); });
        });
        shaded(sketch, oval({0, 20}, 27, 21), look.skin);
        sketch.disc({0, 14}, 4.5, look.trim);
        return;
    }
    // A claw cannot open flat, so for paper it holds up a sheet.
    if (gesture.shape == Throw::Paper)
        sketch.placed({0, opening(gesture, 8, -22)}, -5, opening(gesture, 0.5, 1.65),
                      [&] { thrownObject(sketch, Throw::Paper); });
    sketch.placed({0, 40}, 0, opening(gesture, 1, 0.68), [&] {
        shaded(sketch, oval({0, -32}, 34, 33), look.skin);
        QPainterPath bite({-6, -64});
        for (const QPointF tooth :
             {QPointF(2, -56), QPointF(-6, -50), QPointF(3, -43), QPointF(-5, -37), QPointF(0, -30)})
            bite.lineTo(tooth);
        sketch.painter().strokePath(bite, roundPen(QColor(hue::Ink), LineWidth));
        sketch.line({{0, -30}, {-14, -20}, {-32, -28}}, LineWidth);
        for (const QPointF spot : {QPointF(16, -42), QPointF(21, -31), QPointF(11, -24)})
            sketch.flatDisc(spot, 3, look.trim);
    });
}

void elephantTrunk(const Sketch &sketch, const Gesture &gesture)
{
    using namespace limb_parts;
    const HandLook &look = gesture.look;
    const QPainterPath stem =
        smoothLoop({{-22, 62}, {-22, 62}, {-24, 36}, {-12, 8}, {16, 8}, {10, 36}, {18, 62}, {18, 62}});
    if (gesture.shape == Throw::Rock) {
        merged(sketch, {stem, oval({2, 6}, 32, 31)}, look.skin);
        sketch.line({{11, 37}, {-16, 32}, {-18, -8}, {14, -14}, {22, 14}, {0, 21}, {-4, 4}, {6, 3}}, LineWidth);
        sketch.flatDisc({5, 10}, 4, look.trim);
    } else if (gesture.shape == Throw::Paper) { // a trunk cannot open flat, so it holds up a sheet
        sketch.placed({0, opening(gesture, 8, -22)}, 5, opening(gesture, 0.5, 1.65),
                      [&] { thrownObject(sketch, Throw::Paper); });
        merged(sketch, {stem, oval({4, 14}, 19, 15)}, look.skin);
        sketch.line({{12, 28}, {-6, 26}, {-4, 9}, {12, 9}, {8, 18}}, 2.6);
    } else { // the two lips at its tip
        const double reach = opening(gesture, -16, -58);
        const QPointF fork(1, -2);
        const std::array tips{QPointF(reach * 0.46, reach), QPointF(-reach * 0.46, reach)};
        merged(sketch,
               {stem, Capsule{{0, 20}, 15, fork, 16}.path(), Capsule{fork, 12, tips[0], 6}.path(),
                Capsule{fork, 12, tips[1], 6}.path()},
               look.skin);
        for (const QPointF tip : tips)
            sketch.line({fork + (tip - fork) * 0.4, tip}, 5, look.trim);
        for (const double y : {12.0, 22.0, 32.0})
            sketch.line({{-8 - y / 6, y}, {-y / 6, y + 3}, {9 - y / 6, y}}, 2.2, look.sleeve);
    }
    for (const double y : {44.0, 53.0})
        sketch.line({{-15, y}, {-4, y + 4}, {7, y}}, 2.2, look.sleeve);
}

} // namespace ratcade::rps::cast
