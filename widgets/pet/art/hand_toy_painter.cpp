#include "widgets/pet/art/hand_toy_painter.h"

#include "widgets/art/sketch.h"
#include "widgets/pet/art/pet_symbols.h"
#include <QtMath>

namespace ratcade::pet {
namespace {

constexpr double RollingRadius = 30;
constexpr double FeatherLength = 70;
constexpr QPointF WandGrip(70, -44);

void paintFeatherWand(const Sketch &sketch, QPointF tip, QPointF feather)
{
    sketch.line({tip, feather}, 2.5);
    sketch.rod(tip, tip + WandGrip, 4, hue::Wood);
    sketch.placed(feather, 270 - QLineF(tip, feather).angle(), 1, [&] {
        for (const auto &[degrees, colour] :
             {std::pair(32.0, hue::Teal), std::pair(-32.0, hue::Amber), std::pair(0.0, hue::Rose)}) {
            sketch.placed({}, degrees, 1, [&, colour = colour] {
                sketch.blob({{0, 0}, {0, 0}, {-20, 36}, {0, 64}, {0, 64}, {20, 36}}, colour);
                sketch.line({{0, 4}, {0, 48}}, 2);
            });
        }
        sketch.disc({}, 7, hue::Violet);
    });
}

void paintSeed(const Sketch &sketch, QPointF centre, double degrees, double size)
{
    sketch.placed(centre, degrees, size, [&] {
        sketch.blob({{0, -18}, {0, -18}, {13, 4}, {0, 18}, {-13, 4}}, hue::Hollow);
        for (const double x : {-3.5, 3.5})
            sketch.line({{x / 3, -9}, {x, 8}}, 1.8, hue::Cream);
    });
}

void paintHiddenSeed(const Sketch &sketch, QPointF foot)
{
    paintSeed(sketch, foot + QPointF(4, -28), 16, 0.9);
    sketch.placed(foot, 0, 1, [&] {
        sketch.blob({{-42, 4}, {-42, 4}, {-16, -26}, {18, -24}, {42, 4}, {42, 4}}, 0xf6dca8);
        sketch.line({{-18, -6}, {-10, -12}, {-2, -8}}, 2.5, hue::Sand);
        sketch.line({{8, -4}, {14, -10}, {22, -5}}, 2.5, hue::Sand);
    });
}

} // namespace

void paintPomPom(QPainter &painter, QPointF centre)
{
    const Sketch sketch(painter);
    sketch.shape(star(centre, PomPomRadius - 2, 12, 0.78), hue::Violet);
    sketch.flatShape(star(centre - QPointF(4, 4), PomPomRadius / 2, 8, 0.6), 0xc7b3f5);
}

void paintToyInHand(QPainter &painter, const ToyInHand &toy)
{
    const PainterScope scope(painter);
    const Sketch sketch(painter);
    switch (toy.kind) {
    case HandToy::Feather:
        paintFeatherWand(sketch, toy.hand, toy.point);
        break;
    case HandToy::Ball:
        sketch.placed(toy.point - QPointF(0, RollingRadius - 4), qRadiansToDegrees(toy.point.x() / RollingRadius), 1,
                      [&] { paintPlaySymbol(painter, squareAround({}, RollingRadius)); });
        break;
    case HandToy::PomPom:
        if (!toy.isCarried)
            paintPomPom(painter, toy.point - QPointF(0, PomPomRadius - 4));
        break;
    case HandToy::Seeds:
        for (const Spot &seed : toy.seeds)
            paintHiddenSeed(sketch, seed.point());
        paintSeed(sketch, toy.hand, 30, 1.1);
        break;
    }
}

QList<QRectF> areasOf(const ToyInHand &toy)
{
    if (toy.kind == HandToy::Feather)
        return {squareAround(toy.point, FeatherLength) | squareAround(toy.hand, 10) |
                squareAround(toy.hand + WandGrip, 10)};
    if (toy.kind != HandToy::Seeds)
        return {squareAround(toy.point - QPointF(0, RollingRadius - 4), RollingRadius + 4)};
    QList<QRectF> areas{squareAround(toy.hand, 26)};
    for (const Spot &seed : toy.seeds)
        areas.append(QRectF(-46, -50, 92, 58).translated(seed.point()));
    return areas;
}

Picture handToyPicture(HandToy toy)
{
    if (toy == HandToy::Ball)
        return paintPlaySymbol;
    return [toy](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, SymbolBox, box);
        const Sketch sketch(painter);
        if (toy == HandToy::Feather) {
            sketch.placed({}, 0, 0.72, [&] { paintFeatherWand(sketch, {-12, -20}, {-20, 2}); });
        } else if (toy == HandToy::PomPom) {
            sketch.placed({}, 0, 1.8, [&] { paintPomPom(painter, {}); });
        } else {
            paintSeed(sketch, {-20, 8}, -30, 1.7);
            paintSeed(sketch, {18, -4}, 20, 2);
        }
    };
}

} // namespace ratcade::pet
