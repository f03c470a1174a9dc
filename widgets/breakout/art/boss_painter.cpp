#include "widgets/breakout/art/boss_painter.h"

#include "model/breakout/arcade/part_motion.h"
#include "widgets/breakout/art/boss_features.h"
#include "widgets/breakout/art/props.h"

namespace ratcade::breakout {
namespace boss_art {
namespace {

/// From \a calm to \a furious as the fight goes on. Mixing in plain red would turn blues and greens to mud.
QColor flushed(const QColor &calm, const QColor &furious, const Temper &temper)
{
    return mix(calm, furious, temper.phase / 2.0);
}

void slice(const Sketch &sketch, const QColor &crumb)
{
    const QPainterPath bread = smoothLoop({{-19, 22},
                                           {-19, 22},
                                           {-19, -4},
                                           {-19, -4},
                                           {-27, -12},
                                           {-18, -23},
                                           {18, -23},
                                           {27, -12},
                                           {19, -4},
                                           {19, -4},
                                           {19, 22},
                                           {19, 22}});
    sketch.shape(bread, 0xcf7f35);
    sketch.placed({}, 0, 0.76, [&] { sketch.flatShape(bread, crumb); });
}

void toaster(const Sketch &sketch, const Temper &temper)
{
    const double sway = temper.sway();
    sketch.cord({{-72, 30}, {-92, 36}, {-88 + sway, 4}}, 4, hue::Slate);
    sketch.placed({-88 + sway, -2}, 8 * sway, 1, [&] {
        props::bothSides(sketch, [&] { sketch.cord({{3.5, -6}, {3.5, -15}}, 2.2, hue::Amber); });
        sketch.box({-8, -7, 16, 15}, 4, hue::Cream);
    });
    sketch.box({70, temper.warns() ? 16 : -24 + 2 * sway, 24, 12}, 5, hue::Red);
    const QColor crumb = mix(0xffe3a6, 0x9a5a30, 0.35 * temper.phase);
    for (const double side : {-1.0, 1.0}) {
        const double y = temper.warns() ? -50 : -41 + 2.5 * sway * side;
        sketch.placed({29 * side, y}, temper.warns() ? 8 * side : 0, 1, [&] { slice(sketch, crumb); });
        sketch.box({48 * side - 12, 44, 24, 14}, 5, hue::Slate);
    }
    props::patterned(sketch, roundedBox({-75, -48, 150, 98}, 22), flushed(hue::Steel, 0xffc4bd, temper), [&] {
        sketch.flatBox({58, -50, 30, 100}, 0, withAlpha(hue::Blue, 0.22));
        sketch.line({{-65, 12}, {-66, -34}, {-56, -37}}, 5, hue::White);
        sketch.box({-80, 36, 160, 20}, 0, hue::Red);
    });
    props::bothSides(sketch, [&] {
        sketch.box({7, -45, 44, 6}, 3, temper.warns() ? hue::Orange : hue::Hollow);
        sketch.flatOval({46, 12}, 9, 5, withAlpha(hue::Rose, 0.45));
    });
    for (const double x : {-14.0, 0.0, 14.0})
        sketch.flatDisc({x, 43}, 3, x <= 14 * (temper.phase - 1) ? hue::Yellow : hue::Hollow);
    eyes(sketch, temper, {27, -12}, 14);
    mouth(sketch, temper, 15, 1);
    damage(sketch, temper, {-52, 22}, {59, -24}, {55, 20});
}

void wasp(const Sketch &sketch, const Temper &temper)
{
    const QColor gold = flushed(0xffd23f, 0xffa63a, temper);
    props::bothSides(sketch, [&] {
        sketch.placed({36, -2}, 9 * temper.sway() - (temper.warns() ? 16 : 0), 1, [&] {
            sketch.placed({}, 28, 1, [&] { sketch.oval({19, 4}, 22, 11, hue::Sky); });
            sketch.placed({}, -42, 1, [&] {
                sketch.oval({20, 2}, 26, 15, 0xdff4ff);
                sketch.line({{4, 2}, {36, 2}}, 2, hue::Sky);
            });
        });
        sketch.cord({{26, -44}, {29, -64}, {41, -63 + 2 * temper.sway()}}, 2.5, hue::Sand);
        sketch.disc({42, -63 + 2 * temper.sway()}, 5, hue::Amber);
    });
    const double sting = temper.warns() ? 13 : 10;
    sketch.poly({{-sting, 46}, {0, 50 + 1.8 * sting}, {sting, 46}}, temper.warns() ? hue::Red : hue::Steel);
    props::patterned(sketch, roundedBox({-53, -6, 106, 57}, 29), gold, [&] {
        for (const double y : {14.0, 33.0})
            sketch.line({{-56, y - 6}, {0, y + 20}, {56, y - 6}}, 9, 0x574050);
    });
    for (const double x : {-36.0, 36.0, -19.0, 19.0, 0.0})
        sketch.disc({x, 17 - x * x / 120}, 10, hue::White);
    sketch.box({-54, -50, 108, 66}, 32, gold);
    sketch.line({{-45, -22}, {-42, -38}, {-28, -42}}, 4, withAlpha(Qt::white, 0.6));
    sketch.placed({0, -46}, 7 * temper.phase, 1, [&] {
        sketch.poly({{-17, 0}, {-21, -21}, {-9, -13}, {0, -26}, {9, -13}, {21, -21}, {17, 0}}, hue::Orange);
        sketch.disc({0, -8}, 4, hue::Sky);
    });
    eyes(sketch, temper, {23, -22}, 13);
    mouth(sketch, temper, 0, 0.68);
    damage(sketch, temper, {-36, -2}, {40, -2}, {31, 33});
}

void crocJaws(const Sketch &sketch, const Temper &temper, const QColor &hide)
{
    const double gape = temper.warns() ? 24 : 0;
    sketch.box({-84, 4, 168, 38 + gape}, 20, mix(hide, hue::Cream, 0.55));
    sketch.box({-74, 6, 148, 25 + gape}, 14, 0x6e1428);
    if (temper.warns()) {
        sketch.flatOval({0, 46}, 30, 8, hue::Rose);
        sketch.disc({0, 42}, 10, 0xb6f542);
        props::bothSides(sketch, [&] {
            for (const double x : {38.0, 56.0})
                sketch.poly({{x - 7, 55}, {x, 42}, {x + 7, 54}}, hue::White);
        });
    }
    for (int tooth = 0; tooth < 8; ++tooth) {
        const double x = -63 + 18 * tooth;
        const bool isLost = (tooth == 5 && temper.phase >= 1) || (tooth == 1 && temper.phase >= 2);
        if (!isLost)
            sketch.poly({{x - 8, 14}, {x, 34 - x * x / 800}, {x + 8, 14}}, hue::White);
    }
    sketch.blob({{-92, -16}, {-50, -8}, {0, -16}, {50, -8}, {92, -16}, {90, 16}, {40, 21}, {-40, 21}, {-90, 16}}, hide);
    props::bothSides(sketch, [&] {
        sketch.flatOval({15, 0}, temper.warns() ? 7 : 5, 4 + 0.6 * temper.sway(), hue::Ink);
        sketch.line({{7, -6}, {15, -11}, {24, -5}}, 2);
        for (const QPointF spot : {QPointF(48, 4), QPointF(60, 9), QPointF(66, -1)})
            sketch.flatDisc(spot, 3.2, hide.darker(125));
    });
}

void croc(const Sketch &sketch, const Temper &temper)
{
    const QColor hide = flushed(0x62cf6a, 0xb2cf3c, temper);
    sketch.placed({84, 18}, 6 * temper.sway(), 1, [&] {
        sketch.blob({{-10, 16}, {24, 10}, {25, -20}, {18, -42}, {18, -42}, {10, -14}, {-10, -8}}, hide.darker(115));
    });
    props::bothSides(sketch, [&] {
        for (const double x : {62.0, 72.0, 82.0})
            sketch.poly({{x - 6, 47}, {x + 1, 61 + temper.sway()}, {x + 6, 46}}, hue::Cream);
        sketch.oval({72, 41}, 17, 11, hide.darker(115));
        sketch.poly({{66, -36}, {87, -42}, {82, -20}}, hue::Lime);
    });
    sketch.box({-84, -40, 168, 60}, 24, hide.darker(115));
    // A drain cover for a hat.
    sketch.placed({0, -46}, 3 * temper.sway() - 4 * temper.phase, 1, [&] {
        sketch.box({-8, -15, 16, 12}, 4, hue::Steel);
        sketch.box({-31, -7, 62, 14}, 6, hue::Slate);
        for (const double x : {-18.0, -6.0, 6.0, 18.0})
            sketch.line({{x, -2}, {x, 2}}, 3);
    });
    props::bothSides(sketch, [&] { sketch.disc({43, -27}, 22, hide); });
    crocJaws(sketch, temper, hide);
    eyes(sketch, temper, {43, -28}, 13);
    damage(sketch, temper, {-56, 3}, {0, -25}, {70, 0});
}

void widow(const Sketch &sketch, const Temper &temper)
{
    const QColor fur = flushed(0xa678ee, 0xe06ccf, temper);
    sketch.line({{0, -74}, {0, -48}}, 2.5, hue::White);
    props::bothSides(sketch, [&] {
        double step = 3 * temper.sway();
        for (const double y : {-32.0, -10.0, 12.0, 34.0}) {
            const QPointF foot(79 - y * y / 160, y + step + (temper.warns() ? -32 : 24));
            sketch.cord({{44, y * 0.7}, {foot.x(), y + (temper.warns() ? 4 : -20)}, foot}, 6, 0xd2b5ff);
            sketch.disc(foot, 5, hue::Rose);
            step = -step;
        }
    });
    props::patterned(sketch, roundedBox({-60, -50, 120, 88}, 42), fur.darker(125), [&] {
        sketch.flatPoly({{-11, -45}, {11, -45}, {-11, -22}, {11, -22}}, 0xff5468);
        props::bothSides(sketch, [&] {
            sketch.flatDisc({28, -35}, 5, hue::Pink);
            sketch.flatDisc({45, -22}, 4, hue::Pink);
        });
    });
    // The frill of a lace cap.
    props::bothSides(sketch, [&] {
        for (const QPointF frill : {QPointF(48, 0), QPointF(38, -11), QPointF(24, -17), QPointF(8, -19)})
            sketch.disc(frill, 8, hue::White);
    });
    sketch.box({-53, -19, 106, 69}, 34, mix(fur, Qt::white, 0.3));
    props::bothSides(sketch, [&] {
        sketch.eye({7, -10}, temper.hurts() ? 1.5 : 3);
        sketch.painter().strokePath(oval({21, 10}, 17, 16), roundPen(QColor(hue::Amber), 3));
        sketch.line({{0, 7}, {4, 8}}, 3, hue::Amber);
        for (const QPointF pearl : {QPointF(33, 48), QPointF(24, 52), QPointF(14.5, 54), QPointF(5, 55)})
            sketch.disc(pearl, 5, hue::Cream);
    });
    eyes(sketch, temper, {21, 10}, 11.5);
    mouth(sketch, temper, 35, 0.66);
    damage(sketch, temper, {-36, -33}, {-39, 31}, {40, -29});
}

void cat(const Sketch &sketch, const Temper &temper)
{
    const QColor tin = flushed(0x8fc6e8, 0xc7a2f0, temper);
    // The key turns, so it is seen flat and then nearly edge on.
    const double key = temper.sway() < 0 ? 12 : 6;
    sketch.box({64, -22, 18, 8}, 2, hue::Amber);
    for (const double side : {-1.0, 1.0}) {
        sketch.oval({85, -18 + side * key * 0.85}, 9, key, hue::Amber);
        sketch.flatOval({85, -18 + side * key}, 3.5, key * 0.35, hue::Ink);
    }
    props::cog(sketch, {0, -55 - 2 * temper.sway()}, 17, hue::Amber);
    props::bothSides(sketch, [&] {
        sketch.placed({46, -46}, temper.warns() ? 32 : 8 + 3 * temper.sway(), 1, [&] {
            sketch.poly({{-22, 4}, {5, -31}, {20, 10}}, tin.darker(112));
            sketch.flatPoly({{-10, -2}, {4, -20}, {11, 2}}, hue::Rose);
        });
    });
    sketch.box({-42, 46, 84, 17}, 7, hue::Red);
    props::patterned(sketch, roundedBox({-70, -55, 140, 110}, 34), tin, [&] {
        sketch.flatBox({-70, -55, 140, 24}, 0, tin.darker(112));
        sketch.line({{-70, -31}, {70, -31}}, 2);
        for (const double x : {-48.0, -24.0, 0.0, 24.0, 48.0})
            sketch.flatDisc({x, -39}, 2.6, hue::White);
        sketch.oval({0, 36}, 40, 29, hue::Cream);
    });
    sketch.disc({0, 66}, 9, hue::Amber);
    sketch.line({{0, 67}, {0, 73}});
    props::bothSides(sketch, [&] {
        const double spread = temper.warns() ? 18 : 10 + temper.sway();
        for (const double row : {-1.0, 0.0, 1.0})
            sketch.cord({{46, 23 + 7 * row}, {88 - 4 * row * row, 26 + spread * row}}, 2, hue::White);
    });
    eyes(sketch, temper, {30, -9}, 15);
    mouth(sketch, temper, 31, 0.95);
    sketch.blob({{-11, 4}, {11, 4}, {0, 19}}, hue::Rose);
    damage(sketch, temper, {-44, -41}, {-57, 6}, {46, -38});
}

void thief(const Sketch &sketch, const Temper &temper)
{
    const QColor skin = flushed(0xa5ec6a, 0xe6e454, temper);
    props::bothSides(sketch, [&] {
        sketch.disc({35, -24 + temper.sway()}, 15, skin);
        sketch.flatDisc({35, -24 + temper.sway()}, 9, hue::Pink);
        sketch.line({{6, -32}, {10 + temper.sway(), -43}}, 2.5);
        sketch.flatDisc({10 + temper.sway(), -43}, 3.5, hue::Rose);
    });
    sketch.oval({0, -8}, 35, 28, skin);
    sketch.flatBlob({{-37, -27}, {0, -24}, {37, -27}, {36, -2}, {0, -8}, {-36, -2}}, 0x8a68d8);
    eyes(sketch, temper, {15, -15}, 9.5);
    mouth(sketch, temper, 6, 0.52);
    sketch.flatOval({0, -4}, 4.5, 3.2, hue::Rose);
}

void saucer(const Sketch &sketch, const Temper &temper)
{
    const QColor hull = flushed(hue::Steel, 0xffc4bd, temper);
    if (temper.warns())
        sketch.poly({{-18, 44}, {18, 44}, {36, 68}, {-36, 68}}, 0x7df3ff);
    props::bothSides(sketch, [&] {
        sketch.cord({{52, 38}, {62, 55}}, 4, hue::Slate);
        sketch.oval({63, 57}, 9, 4, hue::Steel);
        sketch.poly({{62, 6}, {84, -34}, {88, 16}}, hue::Rose);
        sketch.disc({84, -35}, temper.warns() ? 9 : 5, temper.sway() < 0 ? hue::Yellow : hue::White);
    });
    sketch.oval({0, 40}, 30, 11, hue::Violet);
    props::patterned(sketch, roundedBox({-66, -49, 132, 90}, 48), 0xbdeaf7, [&] {
        thief(sketch, temper);
        props::cheese(sketch, {48, 5}, 0.52);
        sketch.line({{-58, 2}, {-58, -16}, {-53, -22}}, 4, hue::White);
    });
    const QPainterPath rim = smoothLoop({{-98, 2}, {-50, 18}, {50, 18}, {98, 2}, {88, 40}, {0, 48}, {-88, 40}});
    props::patterned(sketch, rim, hull, [&] { sketch.line({{-96, 28}, {0, 58}, {96, 28}}, 12, hull.darker(130)); });
    for (int lamp = -3; lamp <= 3; ++lamp) {
        const bool isLit = temper.warns() || (lamp + temper.frame) % 2 == 0;
        sketch.disc({24.0 * lamp, 29.0 - lamp * lamp * 0.7}, 5.5, isLit ? hue::Yellow : hue::Rose);
    }
    damage(sketch, temper, {-60, 28}, {-47, 2}, {60, 29});
}

void toast(const Sketch &sketch)
{
    props::flame(sketch, {0, -16}, 1);
    sketch.placed({0, 9}, 14, 1.3, [&] {
        slice(sketch, 0xffd98a);
        props::bothSides(sketch, [&] {
            sketch.line({{3, -5}, {12, -10}}, 3);
            sketch.flatDisc({7, -1}, 2.8, hue::Ink);
        });
        sketch.line({{-7, 11}, {0, 4}, {7, 11}}, 3);
    });
}

void sting(const Sketch &sketch)
{
    const QPainterPath barbed = polygon(
        {{0, 47}, {-26, -2}, {-11, 4}, {-13, -22}, {-22, -42}, {0, -34}, {22, -42}, {13, -22}, {11, 4}, {26, -2}});
    props::patterned(sketch, barbed, hue::White, [&] {
        sketch.flatBox({-30, -46, 60, 44}, 0, 0xffd23f);
        for (const double y : {-23.0, -7.0})
            sketch.line({{-14, y}, {14, y}}, 7);
    });
}

void slime(const Sketch &sketch)
{
    sketch.blob({{0, -46}, {0, -46}, {12, -18}, {38, 4}, {28, 42}, {-28, 42}, {-38, 4}, {-12, -18}}, 0x9bf03c);
    props::bothSides(sketch, [&] {
        sketch.disc({28, -26}, 6, 0x9bf03c);
        sketch.line({{5, 6}, {19, -1}}, 5);
        sketch.flatDisc({12, 12}, 4.5, hue::Ink);
    });
    sketch.line({{-10, 29}, {0, 20}, {10, 29}}, 4.5);
}

void spareCog(const Sketch &sketch)
{
    props::cog(sketch, {}, 40, hue::Steel);
    sketch.disc({}, 14, 0xff3040);
}

struct Figure
{
    Boss id;
    void (*body)(const Sketch &, const Temper &);
    props::Drawing missile;
};

constexpr Table<Figure> Figures{
    {Boss::Toaster, toaster, toast},
    {Boss::Wasp, wasp, sting},
    {Boss::Croc, croc, slime},
    {Boss::Widow, widow, [](const Sketch &sketch) { props::web(sketch, 43); }},
    {Boss::Cat, cat, spareCog},
    {Boss::Saucer, saucer, [](const Sketch &sketch) { props::bolt(sketch, {}, 1.4, 0xb4fbff); }},
};

} // namespace
} // namespace boss_art

Picture bossPicture(Boss boss, BossPose pose, int phase, int frame)
{
    const boss_art::Temper temper{pose, std::clamp(phase, 0, 2), frame};
    return [=](QPainter &painter, const QRectF &box) {
        const QSizeF body = sizeOf(boss);
        const QPointF reach(body.width() / 2 + BossOverhang, body.height() / 2 + BossOverhang);
        const PainterScope scope(painter, {-reach, reach}, box);
        const Sketch sketch(painter);
        boss_art::flash(sketch, temper, body);
        boss_art::Figures[boss].body(sketch, temper);
        boss_art::fumes(sketch, temper, body);
    };
}

Picture missilePicture(Boss boss)
{
    return [=](QPainter &painter, const QRectF &box) {
        props::paintSquare(painter, box, [&](const Sketch &sketch) {
            // The same spiky halo on all of them tells them from the drops that are worth catching.
            props::glow(sketch, 50, 0xff3040);
            sketch.flatShape(star({}, 50, 10, 0.7), withAlpha(0xff3040, 0.8));
            boss_art::Figures[boss].missile(sketch);
        });
    };
}

} // namespace ratcade::breakout
