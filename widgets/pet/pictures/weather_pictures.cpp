#include "widgets/pet/pictures/surprise_drawings.h"
#include "widgets/pet/pictures/surprise_props.h"

namespace ratcade::pet::surprise_art {

void drawThunder(const Sketch &sketch, const Cast &cast)
{
    paintGlow(sketch, {440, 190}, 130);
    sketch.poly({{424, 100}, {486, 100}, {456, 164}, {496, 164}, {404, 290}, {426, 200}, {388, 200}}, hue::Yellow);
    paintCloud(sketch, {440, 78}, 1.6, hue::Slate);
    for (const QPointF drop : Sketch::Points{{350, 160}, {366, 220}, {530, 160}, {516, 220}, {556, 200}})
        sketch.line({drop, drop + QPointF(-7, 20)}, 5, hue::Sky);
    const QPainterPath blanket =
        smoothLoop({{40, 330}, {40, 330}, {70, 190}, {180, 120}, {290, 170}, {326, 330}, {326, 330}});
    within(sketch, blanket, hue::Teal, [&] {
        for (const double x : {80, 130, 180, 230, 280})
            sketch.line({{x * 0.6 + 72, 120}, {x, 220}, {x, 330}}, 14, hue::Cream);
    });
    within(sketch, smoothLoop({{130, 330}, {130, 330}, {130, 186}, {290, 186}, {306, 330}, {306, 330}}), hue::Hollow,
           [&] {
               RatPose hiding = RatPose::showing(Mood::Hungry);
               hiding.earDroop = 0.7;
               hiding.eyesBulge = 0.8;
               hiding.gaze = {0.8, -0.5};
               paintFigure(sketch, {186, 392}, 1, cast.rat, hiding);
           });
}

void drawRainbow(const Sketch &sketch, const Cast &cast)
{
    double radius = 270;
    for (const QRgb colour : {hue::Red, hue::Orange, hue::Yellow, hue::Lime, hue::Blue, hue::Violet}) {
        QPainterPath band;
        const QRectF circle = squareAround({250, 290}, radius);
        band.arcMoveTo(circle, 0);
        band.arcTo(circle, 0, 155);
        sketch.painter().strokePath(band, roundPen(QColor(colour), 16));
        radius -= 15;
    }
    paintCloud(sketch, {50, 186}, 1, hue::White);
    for (const QPointF coin : Sketch::Points{{446, 244}, {514, 244}, {480, 234}})
        paintGoldCoin(sketch, coin, 20);
    paintFlowerpot(sketch, {480, 338}, 1.25);
    paintSparkles(sketch, {{560, 200}, {400, 220}});
    paintFigure(sketch, {275, VignetteGround}, 0.95, cast.rat, reaching());
}

void drawShootingStar(const Sketch &sketch, const Cast &cast)
{
    sketch.flatPoly({{70, 20}, {410, 100}, {390, 190}}, QColor(255, 224, 122, 90));
    sketch.flatPoly({{170, 50}, {406, 120}, {394, 170}}, QColor(255, 241, 214, 170));
    paintGlow(sketch, {410, 150}, 120);
    sketch.placed({410, 150}, 14, 1, [&] {
        sketch.shape(star({0, 0}, 80, 5, 0.55), hue::Yellow);
        paintSmiley(sketch, {0, 0}, 1.25);
    });
    paintSparkles(sketch, {{310, 190}, {290, 36}, {550, 220}, {160, 70}}, hue::White);
    RatPose wishing = pleading();
    wishing.turn = 0.6;
    wishing.nod = -24;
    wishing.eyesOpen = 0;
    wishing.delight = 1;
    paintFigure(sketch, {200, VignetteGround}, 1, cast.rat, wishing);
}

void drawBlossom(const Sketch &sketch, const Cast &cast)
{
    sketch.cord({{620, 40}, {500, 100}, {400, 60}, {270, 70}}, 16, hue::Bark);
    sketch.cord({{520, 84}, {490, 140}, {430, 160}}, 9, hue::Bark);
    for (const QPointF bloom : Sketch::Points{{276, 66}, {400, 56}, {520, 60}, {500, 140}, {340, 92}})
        paintBloom(sketch, bloom, 34, hue::Pink);
    for (const QPointF bloom : Sketch::Points{{456, 92}, {570, 92}, {424, 162}, {336, 36}})
        paintBloom(sketch, bloom, 27, hue::White);
    for (const QPointF petal : Sketch::Points{
             {340, 180}, {390, 240}, {470, 226}, {540, 200}, {100, 90}, {60, 170}, {330, 290}, {440, 320}, {520, 296}})
        sketch.placed(petal, petal.x() * 2, 1, [&] { sketch.shape(heart({0, 0}, 12), hue::Pink); });
    RatPose catching = reaching();
    catching.hop = 12;
    RatLook crowned = cast.rat;
    crowned.outfit[WornOn::Head] = Garment::Flower;
    paintFigure(sketch, {205, VignetteGround}, 1, crowned, catching);
}

void drawHeatwave(const Sketch &sketch, const Cast &cast)
{
    paintGlow(sketch, {460, 105}, 190, hue::Orange);
    sketch.shape(star({460, 105}, 98, 14, 0.72), hue::Orange);
    sketch.disc({460, 105}, 62, hue::Yellow);
    sketch.placed({460, 100}, -8, 1, [&] {
        onBothSides(sketch, [&] { sketch.box({5, -18, 40, 28}, 11, hue::Ink); });
        sketch.line({{-56, -14}, {56, -14}}, 4);
        sketch.line({{-20, 26}, {0, 44}, {20, 26}}, 4);
    });
    for (const double x : {170, 225, 280})
        sketch.line({{x, 190}, {x - 14, 168}, {x + 14, 142}, {x, 120}}, 5, hue::Orange);
    sketch.oval({250, 318}, 170, 18, hue::Sky);
    RatPose melted = RatPose::lying();
    melted.hip = {-44, -36};
    melted.nearFoot = {-84, -3};
    melted.eyesOpen = 0.3;
    melted.earDroop = 1;
    melted.mouthOpen = 0.8;
    paintFigure(sketch, {240, VignetteGround}, 1.15, cast.rat, melted);
    for (const QPointF pea : Sketch::Points{{470, 288}, {494, 282}, {516, 288}})
        paintGreenPea(sketch, pea, 13);
    sketch.blob({{440, 290}, {440, 290}, {546, 290}, {546, 290}, {536, 336}, {450, 336}}, hue::White);
}

void drawLeaves(const Sketch &sketch, const Cast &cast)
{
    sketch.rod({560, 110}, {520, 300}, 5, hue::Wood);
    sketch.placed({560, 110}, 12, 1, [&] {
        for (const double x : {-30, -15, 0, 15, 30})
            sketch.cord({{x, 0}, {x, -28}}, 4, hue::Steel);
        sketch.rod({-32, 0}, {32, 0}, 4, hue::Slate);
    });
    RatPose bursting = delighted();
    bursting.nearHand = {-34, -106};
    bursting.farHand = {70, -112};
    paintFigure(sketch, {285, 285}, 1.1, cast.rat, bursting);
    sketch.blob({{90, 340}, {90, 340}, {170, 240}, {300, 220}, {430, 240}, {510, 340}, {510, 340}}, hue::Wood);
    constexpr std::array Colours{hue::Red, hue::Amber, hue::Orange, hue::Yellow, hue::Orange};
    std::size_t count = 0;
    const auto scatter = [&](QPointF place) {
        ++count;
        const double degrees = 67.0 * count;
        paintLeaf(sketch, place - onDial(degrees, 28), degrees, 0.95, Colours[count % Colours.size()]);
    };
    for (int row = 0; row < 3; ++row) {
        for (int column = -3 - row; column <= 3 + row; ++column)
            scatter(QPointF(300 + column * 36, 246 + row * 34 + column * column * 0.8));
    }
    for (const QPointF place : Sketch::Points{{130, 150}, {180, 70}, {420, 60}, {450, 160}, {70, 230}})
        scatter(place);
}

void drawSnow(const Sketch &sketch, const Cast &cast)
{
    sketch.placed({425, 320}, 0, 1, [&] {
        sketch.cord({{60, -14}, {130, -4}, {140, -60}, {116, -76}}, 4, hue::Bark);
        sketch.oval({0, -62}, 80, 68, hue::White);
        onBothSides(sketch, [&] {
            sketch.cord({{60, -90}, {108, -128}}, 4, hue::Bark);
            sketch.disc({46, -216}, 30, hue::White);
            sketch.flatDisc({46, -216}, 18, 0xd4e8f8);
        });
        sketch.box({14, -124, 24, 62}, 6, hue::Red);
        sketch.rod({-42, -122}, {42, -122}, 11, hue::Red);
        sketch.oval({0, -172}, 56, 48, hue::White);
        paintSmiley(sketch, {0, -176}, 1.7);
        sketch.poly({{0, -176}, {-62, -160}, {2, -160}}, hue::Orange);
        for (const double y : {-82, -54, -26})
            sketch.flatDisc({-8, y}, 6, hue::Ink);
    });
    paintFigure(sketch, {170, VignetteGround}, 1, cast.rat, reaching());
    sketch.disc({280, 298}, 26, hue::White);
}

} // namespace ratcade::pet::surprise_art
