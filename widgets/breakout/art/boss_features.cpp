#include "widgets/breakout/art/boss_features.h"

#include "widgets/breakout/art/props.h"

#include <cmath>
#include <numbers>

namespace ratcade::breakout::boss_art {
namespace {

void openEye(const Sketch &sketch, const Temper &temper, double radius)
{
    const double slant = (temper.warns() ? 0.55 : 0.12 + 0.2 * temper.phase) * radius;
    const double brow = (temper.warns() ? -0.85 : -0.8 + 0.12 * temper.phase) * radius;
    const double size = temper.warns() ? radius * 1.18 : radius;
    const QPointF inner(-1.1 * size, brow + slant);
    const QPointF outer(1.1 * size, brow - slant);
    const QPainterPath white =
        oval({}, size, size).intersected(polygon({inner, outer, {2 * size, 2 * size}, {-2 * size, 2 * size}}));
    sketch.shape(white, temper.warns() ? hue::Yellow : hue::White);
    if (temper.warns())
        sketch.flatOval({-0.1 * radius, 0.2 * radius}, radius * 0.24, radius * 0.55, 0xc4122b);
    else
        sketch.eye({-0.12 * radius, 0.2 * radius}, radius * (0.48 - 0.04 * temper.phase));
    sketch.line({inner, outer}, radius * 0.4);
}

void plasterAt(const Sketch &sketch, QPointF centre, double degrees)
{
    sketch.placed(centre, degrees, 0.75, [&] {
        sketch.box({-18, -6.5, 36, 13}, 6, 0xffd9ae);
        sketch.flatBox({-6, -4.5, 12, 9}, 1, hue::White);
    });
}

void puff(const Sketch &sketch, QPointF centre, double size)
{
    sketch.placed(centre, -20, size, [&] {
        sketch.flatDisc({-13, 11}, 3, hue::White);
        for (const QPointF lobe : {QPointF(-6, 2), QPointF(0, -4), QPointF(7, 0), QPointF(2, 4)})
            sketch.flatDisc(lobe, 6.5, hue::White);
    });
}

} // namespace

void eyes(const Sketch &sketch, const Temper &temper, QPointF right, double radius)
{
    props::bothSides(sketch, [&] {
        sketch.placed(right, 0, 1, [&] {
            if (!temper.hurts()) {
                openEye(sketch, temper, radius);
                return;
            }
            for (const double y : {-0.6, 0.0, 0.6})
                sketch.line({{-0.7 * radius, 0}, {0.75 * radius, y * radius}}, radius * (y == 0 ? 0.16 : 0.32));
        });
    });
}

void mouth(const Sketch &sketch, const Temper &temper, double y, double size)
{
    const auto fangs = [&](double top) {
        props::bothSides(sketch, [&] { sketch.flatPoly({{5, top}, {10, top + 10}, {15, top}}, hue::White); });
    };
    sketch.placed({0, y}, 0, size, [&] {
        if (temper.warns()) {
            props::patterned(sketch, roundedBox({-23, -11, 46, 30}, 13), 0x6e1428, [&] {
                sketch.flatOval({0, 18}, 13, 9, hue::Rose);
                fangs(-10);
            });
        } else if (temper.hurts()) {
            sketch.line({{-19, 4}, {-13, -6}, {-6, 9}, {0, -6}, {6, 9}, {13, -6}, {19, 4}}, 3.5);
        } else if (temper.phase >= 2) {
            props::patterned(sketch, smoothLoop({{-22, -8}, {22, -8}, {27, 12}, {0, 7}, {-27, 12}}), hue::White, [&] {
                for (const double x : {-13.0, -4.0, 4.0, 13.0})
                    sketch.line({{x, -9}, {x, 12}}, 2);
            });
        } else if (temper.phase == 1) {
            props::bothSides(sketch, [&] { sketch.poly({{7, 1}, {13, -8}, {16, 4}}, hue::White); });
            sketch.line({{-20, 7}, {0, -5}, {20, 7}}, 4);
        } else {
            const QPainterPath grin =
                smoothLoop({{-22, -6}, {-22, -6}, {0, -2}, {22, -6}, {22, -6}, {14, 12}, {-14, 12}});
            props::patterned(sketch, grin, 0x6e1428, [&] { fangs(-5); });
        }
    });
}

void damage(const Sketch &sketch, const Temper &temper, QPointF plaster, QPointF dent, QPointF crossedPlasters)
{
    if (temper.phase >= 1) {
        plasterAt(sketch, plaster, -28);
        sketch.placed(dent, 0, 1, [&] {
            sketch.flatOval({}, 8, 6, withAlpha(hue::Ink, 0.22));
            sketch.line({{-8, 1}, {-6, -8}, {6, -5}}, 2);
            sketch.line({{-2, 1}, {3, -2}}, 1.5);
        });
    }
    if (temper.phase >= 2) {
        plasterAt(sketch, crossedPlasters, 40);
        plasterAt(sketch, crossedPlasters, -45);
    }
}

void flash(const Sketch &sketch, const Temper &temper, QSizeF body)
{
    if (!temper.warns())
        return;
    // Spikes around a squarish oval, so that they show past the corners of a box too.
    const auto spikes = [&](double shortest, double longest) {
        constexpr int Corners = 44;
        const auto squarish = [](double value) { return std::copysign(std::pow(std::abs(value), 0.7), value); };
        QPolygonF edge;
        for (int corner = 0; corner < Corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / Corners;
            const double reach = (corner + temper.frame) % 2 == 0 ? longest : shortest;
            edge << QPointF(squarish(std::cos(angle)) * (body.width() / 2 + reach),
                            squarish(std::sin(angle)) * (body.height() / 2 + reach));
        }
        QPainterPath path;
        path.addPolygon(edge);
        return path;
    };
    sketch.flatShape(spikes(21, BossOverhang - 1), withAlpha(0xff4a3c, 0.3));
    sketch.flatShape(spikes(10, BossOverhang - 1), withAlpha(0xff6a2c, 0.9));
    sketch.flatShape(spikes(4, 15), 0xfff0a0);
}

void fumes(const Sketch &sketch, const Temper &temper, QSizeF body)
{
    const QPointF corner(body.width() / 2, -body.height() / 2);
    props::bothSides(sketch, [&] {
        if (temper.hurts()) {
            sketch.shape(star(corner + QPointF(9, -9 + 3 * temper.sway()), 11), hue::Yellow);
            props::twinkle(sketch, corner + QPointF(-12, -18), 6);
        } else if (temper.phase >= 2) {
            puff(sketch, corner + QPointF(8 + 2 * temper.sway(), -9 - 2 * temper.sway()), 1 + 0.1 * temper.sway());
        }
    });
}

} // namespace ratcade::breakout::boss_art
