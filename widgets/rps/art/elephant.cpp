#include "widgets/rps/art/body.h"
#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/face.h"

namespace ratcade::rps::cast {
namespace {
namespace elephant {

constexpr QRgb Hide = 0xa9b4d0, InnerEar = 0xf1bccb, Cardigan = 0xd9a441;

void trunk(const Sketch &sketch, const Act &act)
{
    // It lifts with the spirits, and always swings to the left, clear of the mouth.
    const double lift = std::clamp(0.6 - 1.9 * act.stance.droop, 0.0, 1.0);
    const auto between = [lift](QPointF low, QPointF high) { return low + (high - low) * lift; };
    QPainterPath spine({-7, 6});
    spine.cubicTo(between({-8, 44}, {-12, 62}), between({-14, 76}, {-78, 66}), between({-40, 72}, {-68, 0}));
    constexpr int Steps = 12;
    const auto segment = [&](int step) {
        const auto radius = [](int at) { return 13.5 - 0.5 * at; };
        return Capsule{spine.pointAtPercent(1.0 * step / Steps), radius(step),
                       spine.pointAtPercent((step + 1.0) / Steps), radius(step + 1)};
    };
    for (int step = 2; step < Steps; ++step)
        sketch.flatShape(segment(step).path(LineWidth), hue::Ink);
    for (int step = 0; step < Steps; ++step)
        sketch.flatShape(segment(step).path(), Hide);
    for (const int step : {1, 2, 3, 4}) {
        const Capsule part = segment(step);
        const QPointF across = QLineF::fromPolar(6, QLineF(part.from, part.to).angle() + 90).p2();
        sketch.line({part.to - across, part.to + across}, 1.8, 0x7f8bad);
    }
    sketch.flatDisc(spine.pointAtPercent(1), 4, InnerEar);
}

void head(const Sketch &sketch, const Act &act)
{
    bothSides(sketch, [&] {
        sketch.placed({34, -10}, 26 * act.stance.droop, 1, [&] {
            sketch.blob({{-4, -22}, {26, -48}, {58, -30}, {56, 14}, {36, 54}, {12, 46}, {-4, 20}}, Hide);
            sketch.flatBlob({{4, -14}, {27, -36}, {48, -23}, {46, 12}, {32, 41}, {16, 34}}, InnerEar);
        });
    });
    for (const double x : {-7.0, 0.0, 7.0})
        sketch.cord({{x / 2 - 2, -46}, {x - 2, -59}, {x * 1.8 - 2, -63}}, 1.2, Hide);
    shaded(sketch, symmetric({{0, -53}, {22, -53}, {48, -32}, {47, 2}, {50, 28}, {26, 49}, {0, 49}}), Hide);
    const Eyes look{.between = {-5, -12}, .spread = 20, .radius = 9.5, .lid = Hide};
    cheeks(sketch, act.face, {-3, 13}, 33);
    mouth(sketch, act.face, {19, 23}, 11);
    trunk(sketch, act);
    sketch.placed(look.between, 0, 1, [&] {
        bothSides(sketch, [&] {
            const QPainterPath lens = oval({look.spread, 0}, 15.5, 15.5);
            sketch.flatShape(lens, 0xe4eefb);
            sketch.painter().strokePath(lens, roundPen(QColor(0xb8324f), 3.2));
        });
        sketch.line({{-5, -2}, {0, -6}, {5, -2}}, 3, 0xb8324f);
    });
    for (const double side : Sides)
        sketch.placed(look.between + QPointF(side * look.spread, 0), 0, 1, [&] { eye(sketch, act.face, look, side); });
    brows(sketch, act.face, {.between = look.between - QPointF(0, 5), .spread = look.spread});
}

void body(const Sketch &sketch, const Act & /*act*/)
{
    marked(sketch, torso(-106, 52, 68), Cardigan, [&] {
        sketch.poly({{-30, -108}, {28, -108}, {-1, -48}}, hue::White);
    });
    sketch.poly({{-1, -84}, {7, -64}, {-1, -54}, {-9, -64}}, 0xb8324f);
}

void roundFoot(const Sketch &sketch, const Arms &look, bool /*isOpen*/)
{
    sketch.box({-15, -14, 30, 25}, 10, look.pawColour);
    for (const double x : {-8.0, 0.0, 8.0})
        paintOutlined(sketch.painter(), oval({x, -9 + std::abs(x) / 5}, 3.6, 4), QColor(hue::White), 1.5);
}

void limbs(const Sketch &sketch, const Act &act)
{
    arms(sketch, act, {.shoulder = {48, -68}, .radius = 13, .colour = Cardigan, .pawColour = Hide, .paw = roundFoot});
}

/// It stands on the origin. Another \a count moves the beads.
void abacus(const Sketch &sketch, int rows, int count, const QColor &frame)
{
    constexpr std::array Beads{hue::Red, hue::Teal, hue::Violet, hue::Orange};
    const double height = 14.0 * rows + 12;
    sketch.box({-32, -height, 64, height}, 5, frame);
    paintOutlined(sketch.painter(), roundedBox({-26, 6 - height, 52, height - 12}, 2), QColor(hue::Cream), 2);
    for (int row = 0; row < rows; ++row) {
        const double y = -13 - 14.0 * row;
        sketch.line({{-26, y}, {26, y}}, 1.6);
        const int counted = (count + row * 3) % 5;
        for (int bead = 0; bead < 4; ++bead)
            paintOutlined(sketch.painter(), oval({-21 + 9.0 * bead + (bead < counted ? 0 : 15), y}, 4.3, 5.5),
                          QColor(Beads[row % Beads.size()]), 1.5);
    }
}

void prop(const Sketch &sketch, const Act &act)
{
    sketch.placed({-20, -1}, 0, 0.8, [&] { abacus(sketch, 2, static_cast<int>(act.pose) + 1, hue::Wood); });
}

HandLook hand()
{
    return {HandLook::Kind::Trunk, Hide, 0x66739e, InnerEar};
}

void trophy(const Sketch &sketch)
{
    sketch.cord({{0, -24}, {0, -36}}, 12, DeepGold);
    plinth(sketch, 0x7f8bad);
    sketch.placed({0, -34}, 0, 1.05, [&] { abacus(sketch, 4, 1, hue::Amber); });
    sparkle(sketch, {30, -107}, 10, Qt::white);
}

} // namespace elephant
} // namespace

/// Tally, who counts everything.
constexpr Design Elephant{
    .body = elephant::body,
    .head = elephant::head,
    .limbs = elephant::limbs,
    .prop = elephant::prop,
    .headCentre = {0, -136},
    .portraitBox = {-94, -92, 188, 188},
    .hand = elephant::hand,
    .trophy = elephant::trophy,
};

} // namespace ratcade::rps::cast
