#include "widgets/pet/art/pastime_symbols.h"

#include "widgets/pet/art/hand_toy_painter.h"
#include "widgets/pet/art/rat_painter.h"

namespace ratcade::pet {
namespace {

void paintSymbol(QPainter &painter, const QRectF &box, const std::function<void(const Sketch &)> &draw)
{
    constexpr QRectF Units(-36, -36, 72, 72); // few, so that the outline is bold at a small size
    const PainterScope scope(painter, Units, box);
    draw(Sketch(painter));
}

} // namespace

void paintEnvelopeSymbol(QPainter &painter, const QRectF &box)
{
    paintSymbol(painter, box, [](const Sketch &sketch) {
        sketch.placed({}, -8, 1, [&] {
            sketch.box({-30, -21, 60, 42}, 5, hue::Cream);
            sketch.poly({{-28, -20}, {28, -20}, {0, 5}}, hue::White);
            sketch.shape(heart({0, 4}, 12), hue::Rose);
        });
    });
}

void paintFamilySymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    facePicture(RatLook::of(Breed::Blue))(painter, {-16, -50, 68, 68});
    facePicture(RatLook::of(Breed::Brown))(painter, {-52, -22, 74, 74});
}

void paintArrangeSymbol(QPainter &painter, const QRectF &box)
{
    paintSymbol(painter, box, [](const Sketch &sketch) {
        for (const double degrees : {0.0, 90.0, 180.0, 270.0})
            sketch.placed({}, degrees, 1, [&] { sketch.poly({{0, -34}, {9, -24}, {-9, -24}}, hue::Teal); });
        sketch.box({-14, -4, 28, 21}, 2, hue::Cream);
        sketch.poly({{-19, -3}, {0, -19}, {19, -3}}, hue::Rose);
        sketch.flatBox({-4, 4, 8, 13}, 3, hue::Hollow);
    });
}

void paintMarketSymbol(QPainter &painter, const QRectF &box)
{
    paintSymbol(painter, box, [](const Sketch &sketch) {
        sketch.cord({{-20, -2}, {-18, -30}, {18, -30}, {20, -2}}, 3, hue::Wood);
        sketch.disc({-9, -6}, 11, hue::Teal);
        sketch.shape(star({11, -8}, 14), hue::Amber);
        sketch.poly({{-29, 0}, {29, 0}, {22, 30}, {-22, 30}}, hue::Sand);
        for (const double y : {10.0, 20.0})
            sketch.line({{-22, y}, {22, y}}, 2, hue::Wood);
    });
}

void paintCourseSymbol(QPainter &painter, const QRectF &box)
{
    paintSymbol(painter, box, [](const Sketch &sketch) {
        sketch.box({-30, -30, 60, 60}, 8, hue::Cream);
        for (const QLineF &wall :
             {QLineF(-26, -10, 8, -10), QLineF(-8, 10, 26, 10), QLineF(-8, 10, -8, 18), QLineF(8, -10, 8, -18)})
            sketch.line({wall.p1(), wall.p2()}, 7, hue::Green);
        sketch.flatPoly({{6, 25}, {24, 15}, {24, 25}}, hue::Amber);
        sketch.flatDisc({-19, -20}, 4.5, hue::Rose);
    });
}

void paintBookSymbol(QPainter &painter, const QRectF &box)
{
    paintSymbol(painter, box, [](const Sketch &sketch) {
        sketch.box({-33, -19, 66, 46}, 5, hue::Violet);
        for (const double side : {-1.0, 1.0})
            sketch.poly({{0, -18}, {side * 28, -25}, {side * 28, 17}, {0, 23}}, hue::White);
        sketch.flatShape(star({14, -1}, 10), hue::Amber);
        sketch.flatOval({-14, 3}, 6, 5, hue::Rose);
        for (const QPointF toe : {QPointF(-21, -4), QPointF(-16, -8), QPointF(-11, -8), QPointF(-7, -3)})
            sketch.flatDisc(toe, 2.4, hue::Rose);
    });
}

void paintCameraSymbol(QPainter &painter, const QRectF &box)
{
    paintSymbol(painter, box, [](const Sketch &sketch) {
        sketch.box({-12, -25, 24, 14}, 4, hue::Slate);
        sketch.box({-31, -17, 62, 42}, 8, hue::Blue);
        sketch.disc({0, 4}, 15, hue::Steel);
        sketch.flatDisc({0, 4}, 9, hue::Night);
        sketch.flatDisc({-3, 1}, 3, hue::White);
        sketch.flatDisc({22, -8}, 3.5, hue::Yellow);
    });
}

void paintClickerSymbol(QPainter &painter, const QRectF &box)
{
    paintSymbol(painter, box, [](const Sketch &sketch) {
        sketch.box({-17, -6, 34, 26}, 4, hue::Night);
        sketch.poly({{-33, -8}, {0, -24}, {33, -8}, {0, 7}}, 0x4a4190);
        sketch.line({{0, -9}, {24, -4}, {24, 14}}, 2.5, hue::Amber);
        sketch.shape(star({24, 20}, 10), hue::Amber);
    });
}

void paintCrateSymbol(QPainter &painter, const QRectF &box)
{
    paintSymbol(painter, box, [](const Sketch &sketch) {
        sketch.box({-26, -14, 52, 42}, 3, hue::Sand);
        sketch.box({-31, -26, 62, 15}, 3, hue::Wood);
        sketch.box({-10, -1, 20, 8}, 4, hue::Hollow);
    });
}

void paintMysterySymbol(QPainter &painter, const QRectF &box)
{
    paintSymbol(painter, box, [](const Sketch &sketch) {
        sketch.box({-23, -6, 46, 36}, 3, hue::Steel);
        sketch.box({-27, -16, 54, 13}, 3, hue::Steel);
        sketch.box({-5, -16, 10, 46}, 1, hue::Slate);
        for (const double side : {-1.0, 1.0})
            sketch.blob({{0, -17}, {0, -17}, {side * 12, -36}, {side * 24, -20}}, hue::Slate);
    });
}

Picture rosettePicture(ShowClass showClass)
{
    return [showClass](QPainter &painter, const QRectF &box) {
        constexpr EnumMap<ShowClass, QRgb> Colours{{ShowClass::Village, hue::Green},
                                                   {ShowClass::County, hue::Blue},
                                                   {ShowClass::National, hue::Red},
                                                   {ShowClass::World, hue::Violet}};
        paintSymbol(painter, box, [&](const Sketch &sketch) {
            const int ribbons = static_cast<int>(showClass) + 1;
            for (int ribbon = 0; ribbon < ribbons; ++ribbon) {
                sketch.placed({0, -10}, 24 * (ribbon - (ribbons - 1) / 2.0), 1, [&] {
                    sketch.poly({{-7, 0}, {7, 0}, {7, 42}, {0, 35}, {-7, 42}}, QColor(Colours[showClass]).lighter(120));
                });
            }
            sketch.shape(star({0, -10}, 24, 12, 0.82), Colours[showClass]);
            sketch.disc({0, -10}, 12, hue::Cream);
            sketch.flatShape(star({0, -10}, 9), hue::Amber);
        });
    };
}

Picture unlockPicture(Unlock unlock)
{
    return EnumMap<Unlock, Picture>{{Unlock::HandPlay, handToyPicture(HandToy::Feather)},
                                    {Unlock::Market, paintMarketSymbol},
                                    {Unlock::Guests, paintBookSymbol},
                                    {Unlock::Mates, paintFamilySymbol},
                                    {Unlock::Course, paintCourseSymbol},
                                    {Unlock::Shows, rosettePicture(ShowClass::National)}}[unlock];
}

Picture withStars(const Picture &picture, int stars, int outOf)
{
    return [=](QPainter &painter, const QRectF &box) {
        const double size = std::min(box.height() / 3.6, box.width() / outOf);
        picture(painter, box.adjusted(0, 0, 0, -0.8 * size));
        for (int index = 0; index < outOf; ++index) {
            const QPointF centre(box.center().x() + size * (index - (outOf - 1) / 2.0), box.bottom() - size / 2);
            const PainterScope scope(painter, SymbolBox, squareAround(centre, size / 2));
            // An empty star is smaller too, so that it is not told by colour alone.
            paintOutlined(painter, star({0, 4}, index < stars ? 46 : 28),
                          QColor(index < stars ? hue::Amber : hue::White), 7);
        }
    };
}

} // namespace ratcade::pet
