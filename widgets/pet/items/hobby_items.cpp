#include "widgets/pet/items/item_kit.h"
#include "widgets/pet/items/item_themes.h"

// Music, art and other quiet pastimes.

namespace ratcade::pet {
namespace {

/// \a motion is its swing in degrees.
void drawBell(const Sketch &sketch, double motion)
{
    const QPointF eyelet(0, -196);
    sketch.placed(eyelet, motion, 1, [&] {
        sketch.cord({{0, 4}, {0, 50}}, 3, hue::Cream);
        kit::shinyBall(sketch, {0, 19}, 7, hue::Teal);
        kit::shinyBall(sketch, {0, 35}, 7, hue::Violet);
        sketch.disc({motion * 1.4, 120}, 9, kit::shaded(hue::Amber, 0.3));
        sketch.blob({{-34, 110}, {-34, 110}, {-24, 94}, {-25, 52}, {25, 52}, {24, 94}, {34, 110}, {34, 110}},
                    hue::Amber);
        sketch.box({-37, 106, 74, 11}, 5.5, hue::Yellow);
        sketch.line({{-11, 68}, {-16, 78}, {-16, 94}}, 5, hue::Cream);
        for (const double side : {-1.0, 1.0})
            sketch.blob({{0, 52}, {0, 52}, {side * 28, 34}, {side * 28, 66}}, hue::Red);
        sketch.disc({0, 52}, 5.5, hue::Red);
    });
    kit::barClip(sketch, eyelet, hue::Blue);
}

RatFrame ringingBell(double time)
{
    const double swing = wave(time, 1.1);
    const double shove = 0.5 - 0.5 * swing;
    RatPose pose = kit::cheerful(RatPose::rearing());
    pose.turn = 0.45;
    pose.nod = -18;
    pose.chest.rx() += 10 * shove;
    pose.head.rx() += 14 * shove - 8;
    pose.nearHand = {34 + 12 * shove, -94};
    pose.farHand = {44 + 42 * shove, -122};
    pose.tailTip.ry() -= 24 * shove;
    return {.pose = pose, .shift = {-80, 2}, .toyMotion = 11 * swing, .emote = Emote::Notes};
}

/// The glass tints the reflection, so that it passes for a rat of any coat.
void drawReflection(const Sketch &sketch, const QColor &glass, double clarity)
{
    const auto seenIn = [&](const QColor &colour) { return mix(glass, colour, clarity); };
    for (const QPointF ear : {QPointF(-10, -20), QPointF(19, -16)}) {
        sketch.flatDisc(ear, 12, seenIn(hue::Slate));
        sketch.flatDisc(ear, 8, seenIn(hue::Pink));
    }
    sketch.flatOval({5, 27}, 19, 20, seenIn(hue::Slate));
    sketch.flatBlob({{-34, 12}, {-16, -16}, {14, -22}, {28, 4}, {8, 22}}, seenIn(hue::Slate));
    sketch.flatDisc({-25, 7}, 4, seenIn(hue::Rose));
    for (const double x : {-12.0, 5.0})
        sketch.line({{x - 4, -1}, {x, -8}, {x + 4, -1}}, 2.2, seenIn(hue::Ink));
    sketch.line({{-16, 11}, {-9, 15}, {-3, 9}}, 1.8, seenIn(hue::Ink));
}

/// \a motion is how clearly the rat shows in it, from 0 to 1.
void drawMirror(const Sketch &sketch, double motion)
{
    const QPointF middle(0, -92);
    const QColor glass = kit::tinted(hue::Sky, 0.4);
    sketch.cord({{0, -172}, {0, -150}}, 4, hue::Steel);
    kit::barClip(sketch, {0, -176}, hue::Violet);
    for (int scallop = 0; scallop < 16; ++scallop) {
        const QPointF outward = kit::turned({1, 0}, scallop * 22.5);
        kit::shinyBall(sketch, middle + QPointF(outward.x() * 44, outward.y() * 56), 8, hue::Rose);
    }
    sketch.oval(middle, 44, 56, hue::Amber);
    sketch.oval(middle, 37, 49, glass);
    sketch.line({{-24, -100}, {4, -130}}, 6, hue::White);
    sketch.line({{-20, -88}, {14, -124}}, 2.5, hue::White);
    sketch.shape(heart({0, -22}, 10), hue::Amber);
    if (motion > 0)
        sketch.placed(middle, 0, 1, [&] { drawReflection(sketch, glass, motion); });
}

/// Washes its face, and then admires the result.
RatFrame preening(double time)
{
    const double admiring = plateau(std::fmod(time, 4.5), 1.7, 4.3);
    const QPointF wipe(9 * wave(time, 2), 13 * wave(time, 2, 0.25));
    RatPose washing = kit::blissful(RatPose::sitting());
    washing.head.ry() += 8;
    washing.nod = 14;
    washing.nearHand = QPointF(22, -114) + wipe;
    washing.farHand = QPointF(56, -110) + wipe;
    RatPose proud = kit::cheerful(RatPose::sitting());
    proud.turn = 0.55;
    proud.nod = -8 + 6 * wave(time, 3 / 4.5);
    proud.nearHand = QPointF(-4, -122) + wipe / 3;
    return {.pose = blend(washing, proud, admiring), .shift = {-84, 2}, .toyMotion = admiring};
}

void drawClosedBook(const Sketch &sketch, const QRectF &cover, const QColor &colour)
{
    sketch.box(cover, 5, colour);
    sketch.flatBox(cover.adjusted(30, 5.5, -2, -5.5), 3, hue::Cream);
    sketch.line({{cover.left() + 40, cover.center().y()}, {cover.right() - 10, cover.center().y()}}, 1.5, hue::Sand);
    for (const double x : {11.0, 19.0})
        sketch.flatBox({cover.left() + x, cover.top() + 2, 3.5, cover.height() - 4}, 0, hue::Yellow);
}

/// A page of the open book. \a reach is from the spine to its edge, and \a lift raises that edge.
void drawPage(const Sketch &sketch, double reach, double lift)
{
    constexpr double Spine = 8;
    QPainterPath page = curve({Spine, -104}, {Spine + reach * 0.4, -116 - lift}, {Spine + reach, -110 - lift});
    page.lineTo(Spine + reach, -54 - lift);
    page.quadTo({Spine + reach * 0.4, -58 - lift}, {Spine, -48});
    page.closeSubpath();
    sketch.shape(page, hue::White);

    const auto at = [&](double across, double y) { return QPointF(Spine + reach * across, y - lift * across); };
    if (reach < 0) {
        for (const double y : {-99.0, -89.0, -79.0, -69.0})
            sketch.line({at(0.85, y), at(0.5, y - 3), at(0.17, y + 2)}, 2.5, hue::Slate);
        return;
    }
    sketch.poly({at(0.2, -70), at(0.2, -85), at(0.64, -99), at(0.83, -85), at(0.83, -70)}, hue::Amber); // cheese
    sketch.line({at(0.2, -85), at(0.83, -85)}, 2);
    for (const double across : {0.36, 0.65})
        sketch.flatOval(at(across, -77.5), reach / 18, 3.2, hue::Orange);
}

/// \a motion runs from 0 to 1 as a page turns.
void drawBooks(const Sketch &sketch, double motion)
{
    kit::groundShadow(sketch, 88);
    drawClosedBook(sketch, {-84, -23, 166, 22}, hue::Teal);
    drawClosedBook(sketch, {-68, -44, 142, 21}, hue::Violet);
    sketch.box({-56, -106, 128, 61}, 4, hue::Red);
    drawPage(sketch, -58, 0);
    drawPage(sketch, 58, 0);
    sketch.flatPoly({{44, -43}, {54, -43}, {54, -24}, {49, -29}, {44, -24}}, hue::Rose);
    if (motion > 0)
        drawPage(sketch, 58 - 116 * ramp(motion, 0, 1), 13 * leap(motion, 0, 1));
}

RatFrame reading(double time)
{
    const double beat = std::fmod(time, 4);
    const double flick = plateau(beat, 1.8, 3.1, 0.4);
    RatPose pose = RatPose::sitting();
    pose.turn = 0.52 + 0.1 * wave(time, 1);
    pose.nod = 4 + 12 * plateau(beat, 0, 2.6, 1.2);
    pose.gaze = {wave(time, 1), 0.6};
    pose.chest.rx() += 8 * flick;
    pose.nearHand = {40, -58};
    pose.farHand = kit::between({54, -62}, {78, -74}, flick);
    pose.eyesBulge = 0.6 * plateau(beat, 2.9, 3.9);
    return {.pose = kit::cheerful(pose, plateau(beat, 2.2, 3.9)),
            .shift = {-80, -22},
            .size = 0.92,
            .toyMotion = kit::during(beat, 2.15, 3.05)};
}

/// How high the stick on \a side is raised. \a motion lifts the right one up to 1, and the left one down to -1.
double drumstickLift(double motion, double side)
{
    return std::max(motion * side, 0.0);
}

QPointF drumstickGrip(double motion, double side)
{
    return {side * 42, -84 - 4 * drumstickLift(motion, side)};
}

void drawDrum(const Sketch &sketch, Layer layer, double motion)
{
    if (layer == Layer::Back) {
        kit::groundShadow(sketch, 64);
        return;
    }
    const QRectF skin(-56, -74, 112, 24);
    sketch.shape(kit::tubWall(skin, 52), hue::Red);
    for (int lace = 0; lace < 8; ++lace) {
        const auto knot = [](int index) {
            const QPointF outward = kit::turned({1, 0}, 18 + index * 18);
            return QPointF(outward.x() * 55, outward.y() * 12 + (index % 2 == 0 ? -53 : -19));
        };
        sketch.line({knot(lace), knot(lace + 1)}, 3, hue::White);
    }
    for (const double drop : {0.0, 44.0})
        sketch.shape(kit::tubWall(skin.adjusted(-2, drop, 2, drop), 9), hue::Amber);
    sketch.oval(skin.center(), 58, 12, hue::Cream);
    for (const double side : {-1.0, 1.0}) {
        const QPointF grip = drumstickGrip(motion, side);
        const QPointF tip = grip + kit::turned({-side * 34, 0}, side * (40 * drumstickLift(motion, side) - 30));
        sketch.rod(grip, tip, 2.2, hue::Wood);
        kit::shinyBall(sketch, tip, 6.5, hue::Blue);
    }
}

RatFrame drumming(double time)
{
    const double stroke = wave(time, 2.5);
    RatFrame frame{.pose = kit::cheerful(RatPose::rearing()),
                   .shift = {-4, -24},
                   .toyMotion = stroke,
                   .isInsideItem = true,
                   .emote = Emote::Notes};
    RatPose &pose = frame.pose;
    pose.facing = 0.55;
    pose.turn = 0.1;
    pose.nod = 16 * wave(time, 1.25);
    pose.head += QPointF(-6, 3 * stroke - 4);
    pose.nearHand = kit::reaching(frame, drumstickGrip(stroke, -1) + QPointF(9, 0));
    pose.farHand = kit::reaching(frame, drumstickGrip(stroke, 1) - QPointF(9, 0));
    pose.tailTip.ry() -= 30 + 24 * stroke;
    return frame;
}

constexpr std::array FreshPrints{QPointF(-32, -80), QPointF(-6, -84), QPointF(-20, -104)};

void drawPawPrint(const Sketch &sketch, QPointF centre, double size, const QColor &colour)
{
    sketch.flatOval(centre + QPointF(0, 2) * size, 6 * size, 5 * size, colour);
    for (const double angle : {-57.0, -19.0, 19.0, 57.0})
        sketch.flatDisc(centre + kit::turned({0, -9}, angle) * size, 2.6 * size, colour);
}

/// \a motion runs from 0 to 1 while fresh prints are made one by one, and then fade.
void drawEasel(const Sketch &sketch, double motion)
{
    kit::groundShadow(sketch, 62);
    sketch.rod({0, -170}, {8, -10}, 4, kit::shaded(hue::Wood));
    for (const double side : {-1.0, 1.0})
        sketch.rod({side * 5, -187}, {side * 46, -5}, 4.5, hue::Wood);
    sketch.box({-54, -166, 108, 104}, 4, hue::White);
    sketch.box({-15, -172, 30, 12}, 3, hue::Sand);
    double radius = 38;
    for (const QRgb colour : {hue::Red, hue::Amber, hue::Green, hue::Blue}) {
        sketch.line({{2 - radius, -120},
                     {2 - radius * 0.7, -118 - radius * 0.92},
                     {2 + radius * 0.7, -118 - radius * 0.92},
                     {2 + radius, -120}},
                    6, colour);
        radius -= 7;
    }
    drawPawPrint(sketch, {28, -90}, 1.4, hue::Violet);
    constexpr std::array Paints{hue::Rose, hue::Teal, hue::Orange};
    for (int print = 0; print < std::ssize(FreshPrints); ++print) {
        const double made = 0.1 + 0.2 * print;
        const double strength = ramp(motion, made - 0.02, made) - ramp(motion, 0.88, 1);
        if (strength > 0)
            drawPawPrint(sketch, FreshPrints[print], 1.1, mix(hue::White, Paints[print], strength));
        sketch.box({-8.0 + print * 20, -20, 17, 19}, 4, hue::Steel);
        sketch.oval({0.5 + print * 20, -20}, 8.5, 4.5, Paints[print]);
    }
    sketch.box({-60, -64, 120, 10}, 4, hue::Sand);
}

/// Dabs three prints on the canvas, and steps back to admire them.
RatFrame pawPainting(double time)
{
    const double motion = kit::during(std::fmod(time, 4.5), 0, 4.5);
    RatFrame frame{.pose = kit::cheerful(RatPose::rearing(), 0.4 + 0.6 * plateau(motion, 0.5, 1, 0.08)),
                   .shift = {-96, 3},
                   .toyMotion = motion};
    RatPose &pose = frame.pose;
    pose.turn = 0.45;
    pose.nod = -8;
    for (int print = 0; print < std::ssize(FreshPrints); ++print) {
        const double dab = plateau(motion, 0.2 * print, 0.2 * print + 0.2, 0.09);
        frame.shift.rx() += dab * (FreshPrints[print].x() + 42);
        pose.head.rx() -= 10 * dab;
        pose.farHand = kit::between(pose.farHand, kit::reaching(frame, FreshPrints[print]), dab);
    }
    return frame;
}

/// \a motion is the number of the key that is down, counted from 1.
void drawPiano(const Sketch &sketch, double motion)
{
    constexpr double KeyWidth = 13;
    const QColor lacquer = mix(hue::Night, hue::Violet, 0.35);
    kit::groundShadow(sketch, 82);
    for (const double x : {-62.0, 62.0}) {
        sketch.joined({{{x, -40}, 7, {x, -10}, 3.5}}, lacquer);
        sketch.disc({x, -5}, 5, hue::Amber);
    }
    sketch.rod({0, -40}, {0, -16}, 3, lacquer);
    sketch.box({-13, -16, 26, 7}, 3, hue::Amber);
    sketch.blob({{-72, -76}, {-72, -76}, {-66, -92}, {40, -96}, {76, -88}, {76, -76}, {76, -76}}, hue::Amber);
    sketch.rod({58, -84}, {46, -122}, 1.6, hue::Sand);
    sketch.blob({{-72, -84}, {-72, -84}, {-62, -102}, {0, -118}, {36, -140}, {70, -132}, {66, -122}, {66, -122}},
                lacquer);
    sketch.line({{-42, -99}, {8, -113}, {38, -129}}, 3, kit::tinted(lacquer, 0.35));
    sketch.box({-80, -82, 160, 48}, 7, lacquer);
    sketch.flatShape(star({0, -75}, 5), hue::Amber);
    sketch.box({-71.5, -68, 11 * KeyWidth, 27}, 2, hue::White);
    if (motion > 0)
        sketch.flatBox({-71.5 + (motion - 1) * KeyWidth, -66.5, KeyWidth, 24}, 1, hue::Amber);
    for (int key = 1; key < 11; ++key) {
        const double x = -71.5 + key * KeyWidth;
        sketch.flatBox({x - 0.8, -68, 1.6, 27}, 0, hue::Ink);
        if (key % 7 != 3 && key % 7 != 0)
            sketch.flatBox({x - 4, -68, 8, 16}, 1.5, hue::Ink);
    }
}

RatFrame playingPiano(double time)
{
    constexpr std::array Tune{2, 4, 3, 5, 2, 4, 1, 3, 2, 5, 3, 4};
    constexpr double NotesPerSecond = 4;
    const double sway = wave(time, 2.0 / 3);
    RatPose pose = kit::cheerful(kit::blissful(RatPose::sitting()));
    pose.chest.rx() += 3 * sway;
    pose.head.rx() += 6 * sway - 4;
    pose.nod = -14 + 9 * sway;
    pose.nearHand = {52 + 5 * sway, -74 - 12 * std::max(wave(time, NotesPerSecond / 2), 0.0)};
    pose.farHand = {76 + 5 * sway, -74 - 12 * std::max(-wave(time, NotesPerSecond / 2), 0.0)};
    pose.tailTip.rx() += 18 * sway;
    const double key = Tune[static_cast<std::size_t>(time * NotesPerSecond) % Tune.size()];
    return {.pose = pose, .shift = {-84, 5}, .toyMotion = key, .emote = Emote::Notes};
}

constexpr std::array Hobbies{
    ItemArt{ItemKind::Bell, kit::behindRat<drawBell>, ringingBell},
    ItemArt{ItemKind::Mirror, kit::behindRat<drawMirror>, preening},
    ItemArt{ItemKind::Books, kit::behindRat<drawBooks>, reading},
    ItemArt{ItemKind::Drum, drawDrum, drumming},
    ItemArt{ItemKind::Easel, kit::behindRat<drawEasel>, pawPainting},
    ItemArt{ItemKind::Piano, kit::behindRat<drawPiano>, playingPiano},
};

} // namespace

std::span<const ItemArt> hobbyArt()
{
    return Hobbies;
}

} // namespace ratcade::pet
