#include "widgets/pet/pictures/people.h"

#include "model/common/enum_table.h"
#include "widgets/pet/art/rat_painter.h"

#include <cmath>

namespace ratcade::pet {
namespace {

/// The middle of a grown-up's face, and the origin of all that is drawn on a head.
constexpr QPointF PersonFace(0, -216);

void paintPersonTorso(const Sketch &sketch, const QColor &top, const QColor &skin)
{
    sketch.blob({{-60, -2}, {-60, -2}, {-64, -90}, {-72, -148}, {0, -160}, {72, -148}, {64, -90}, {60, -2}, {60, -2}},
                top);
    sketch.rod({0, -176}, {0, -156}, 16, skin);
}

void paintPersonArm(const Sketch &sketch, QPointF shoulder, QPointF elbow, QPointF wrist, const QColor &sleeve,
                    const QColor &skin)
{
    sketch.placed(wrist, 90 - QLineF(elbow, wrist).angle(), 1, [&] {
        const double thumb = shoulder.x() > 0 ? -1 : 1;
        sketch.joined({{{0, 0}, 10, {0, -16}, 13},
                       {{-8, -18}, 4.5, {-10, -32}, 4.5},
                       {{0, -18}, 4.5, {0, -36}, 4.5},
                       {{8, -18}, 4.5, {10, -32}, 4.5},
                       {{thumb * 8, -13}, 5, {thumb * 19, -21}, 4.5}},
                      skin);
    });
    sketch.joined({{shoulder, 18, elbow, 16}, {elbow, 16, wrist + (elbow - wrist) * 0.16, 13}}, sleeve);
}

/// The forearm swings inward and up, which keeps the hand within PersonExtent.
void paintWavingArm(const Sketch &sketch, double wave, const QColor &sleeve, const QColor &skin)
{
    const QPointF elbow = QPointF(78, -72) + QPointF(16, -38) * wave;
    const double swing = wave * (2 - wave); // quick at first, so that the hand is clear of the face when it rises
    const QPointF wrist = elbow + QLineF::fromPolar(40 + 16 * wave, std::lerp(205, 80, swing)).p2();
    paintPersonArm(sketch, {57, -128}, elbow, wrist, sleeve, skin);
}

void paintRestingArm(const Sketch &sketch, const QColor &sleeve, const QColor &skin)
{
    paintPersonArm(sketch, {-57, -128}, {-78, -72}, {-42, -55}, sleeve, skin);
}

void paintPersonFace(const Sketch &sketch, const QColor &skin, const QColor &brows)
{
    for (const double side : {-1, 1})
        sketch.oval({side * 49, 4}, 10, 12, skin);
    sketch.blob({{-50, -54}, {50, -54}, {50, 22}, {24, 52}, {-24, 52}, {-50, 22}}, skin);
    for (const double side : {-1, 1}) {
        sketch.flatOval({side * 31, 16}, 10, 7, withAlpha(hue::Rose, 0.35));
        sketch.eye({side * 19, -2}, 5.5);
        sketch.line({{side * 11, -17}, {side * 20, -22}, {side * 29, -16}}, 3.5, brows);
    }
    sketch.line({{-5, 12}, {0, 18}, {5, 12}}, 2.5, skin.darker(150));
}

void paintPersonSmile(const Sketch &sketch)
{
    sketch.blob({{-15, 25}, {-15, 25}, {0, 28}, {15, 25}, {15, 25}, {10, 41}, {-10, 41}}, 0x9c3848);
    sketch.line({{-9, 29}, {0, 30.5}, {9, 29}}, 3.5, hue::White);
}

void paintRandy(const Sketch &sketch, double wave)
{
    constexpr QRgb Skin = 0xf7c9a3, Hair = 0xa85f34, Shirt = hue::Red, Apron = 0x3f9a78;
    paintPersonTorso(sketch, Shirt, Skin);
    for (const double side : {-1, 1})
        sketch.rod({side * 30, -150}, {side * 29, -112}, 4, Apron);
    sketch.poly({{-37, -118}, {37, -118}, {42, -70}, {60, -52}, {60, -2}, {-60, -2}, {-60, -52}, {-42, -70}}, Apron);
    sketch.poly({{-18, -78}, {-18, -92}, {10, -104}, {19, -92}, {19, -78}}, hue::Amber);
    sketch.flatDisc({-6, -86}, 3.5, hue::Orange);
    sketch.flatDisc({9, -91}, 3, hue::Orange);
    paintRestingArm(sketch, Shirt, Skin);
    sketch.placed(PersonFace, 0, 1, [&] {
        sketch.oval({0, -24}, 54, 42, Hair);
        paintPersonFace(sketch, Skin, Hair);
        sketch.blob({{-50, 0}, {-50, 0}, {-36, 26}, {0, 12}, {36, 26}, {50, 0}, {50, 0}, {54, 50}, {0, 88}, {-54, 50}},
                    Hair);
        sketch.placed({0, 7}, 0, 1, [&] { paintPersonSmile(sketch); });
        sketch.oval({0, 13}, 10, 8, 0xf2ab90);
        sketch.blob({{-50, -20},
                     {-50, -20},
                     {-54, -62},
                     {-10, -72},
                     {26, -82},
                     {26, -82},
                     {24, -66},
                     {56, -58},
                     {50, -20},
                     {50, -20},
                     {34, -44},
                     {0, -32},
                     {-34, -44}},
                    Hair);
    });
    RatPose perched = RatPose::sitting();
    perched.tailBend = {-110, 0};
    perched.tailCurl = {-110, 90};
    perched.tailTip = {-70, 140};
    sketch.placed({-72, -142}, -12, 0.4, [&] { paintRat(sketch.painter(), perched, RatLook::of(Breed::Grey)); });
    paintWavingArm(sketch, wave, Shirt, Skin);
}

void paintVet(const Sketch &sketch, double wave)
{
    constexpr QRgb Skin = 0xb97c55, Hair = 0x4a3038;
    sketch.disc(PersonFace + QPointF(0, -60), 22, Hair);
    sketch.oval(PersonFace + QPointF(0, -6), 59, 56, Hair);
    paintPersonTorso(sketch, hue::White, Skin);
    sketch.poly({{-22, -155}, {0, -134}, {22, -155}, {17, -2}, {-17, -2}}, hue::Teal);
    for (const double side : {-1, 1})
        sketch.poly({{side * 22, -156}, {side * 41, -132}, {side * 18, -72}}, hue::White);
    sketch.cord({{-20, -158}, {-36, -140}, {-28, -96}}, 3.5, hue::Blue);
    sketch.cord({{20, -158}, {34, -140}, {27, -112}}, 3.5, hue::Blue);
    sketch.cord({{19, -84}, {13, -112}, {41, -112}, {35, -84}}, 2.5, hue::Steel);
    sketch.disc({-28, -90}, 11, hue::Steel);
    sketch.flatDisc({-28, -90}, 5, hue::Slate);
    paintRestingArm(sketch, hue::White, Skin);
    sketch.placed(PersonFace, 0, 1, [&] {
        paintPersonFace(sketch, Skin, Hair);
        paintPersonSmile(sketch);
        sketch.blob({{-51, -2},
                     {-51, -2},
                     {-58, -50},
                     {0, -68},
                     {58, -50},
                     {51, -2},
                     {51, -2},
                     {40, -28},
                     {14, -44},
                     {14, -44},
                     {-34, -28}},
                    Hair);
        for (const double side : {-1, 1}) {
            sketch.disc({side * 51, 20}, 5, hue::Amber);
            sketch.line({{side * 23, -5}, {side * 28, -8}}, 2);
        }
    });
    paintWavingArm(sketch, wave, hue::White, Skin);
}

void paintJudgeHead(const Sketch &sketch, const QColor &skin)
{
    constexpr QRgb Hair = 0xe9e9f0;
    for (const double side : {-1, 1})
        sketch.oval({side * 46, -18}, 15, 21, Hair);
    paintPersonFace(sketch, skin, hue::Slate);
    sketch.line({{-10, 37}, {0, 44}, {10, 37}});
    for (const double side : {-1, 1}) {
        sketch.oval({side * 19, -1}, 14, 13, withAlpha(Qt::white, 0.2));
        sketch.blob(
            {{0, 16}, {side * 16, 16}, {side * 24, 26}, {side * 37, 20}, {side * 37, 20}, {side * 28, 38}, {0, 30}},
            Hair);
    }
    sketch.line({{-5, -3}, {0, -6}, {5, -3}});
    sketch.box({-37, -80, 74, 42}, 9, hue::Yellow);
    sketch.box({-37, -57, 74, 14}, 0, hue::Red);
    sketch.box({-62, -45, 124, 11}, 5, hue::Yellow);
}

void paintJudge(const Sketch &sketch, double wave)
{
    constexpr QRgb Skin = 0xfad4b8, Blazer = 0x5a64ad;
    paintPersonTorso(sketch, Blazer, Skin);
    sketch.poly({{-24, -156}, {24, -156}, {0, -84}}, hue::White);
    sketch.line({{0, -84}, {0, -2}});
    sketch.poly({{-19, -156}, {19, -134}, {19, -156}, {-19, -134}}, hue::Red);
    sketch.disc({0, -145}, 5, hue::Red);
    sketch.placed(PersonFace, 0, 1, [&] { paintJudgeHead(sketch, Skin); });
    sketch.placed({-36, -66}, -8, 1, [&] {
        sketch.box({-32, -44, 64, 88}, 6, hue::Wood);
        sketch.box({-25, -35, 50, 72}, 2, hue::White);
        sketch.box({-12, -49, 24, 14}, 4, hue::Steel);
        for (const double y : {-22, -6}) {
            sketch.line({{-18, y}, {-14, y + 6}, {-9, y - 5}}, 3, hue::Green);
            sketch.line({{-2, y}, {17, y}}, 2.5, hue::Slate);
        }
    });
    paintPersonArm(sketch, {-62, -128}, {-90, -68}, {-60, -38}, Blazer, Skin);
    sketch.poly({{28, -112}, {18, -80}, {30, -86}, {42, -80}, {34, -112}}, hue::Rose);
    sketch.shape(star({31, -116}, 18, 12, 0.78), hue::Rose);
    sketch.disc({31, -116}, 8, hue::Amber);
    paintWavingArm(sketch, wave, Blazer, Skin);
}

void paintNeighbourHead(const Sketch &sketch, const QColor &skin)
{
    constexpr QRgb Hair = 0xe8853a;
    for (const double side : {-1, 1}) {
        sketch.blob(
            {{side * 44, -34}, {side * 80, -48}, {side * 86, -4}, {side * 72, 20}, {side * 72, 20}, {side * 58, -4}},
            Hair);
        sketch.disc({side * 52, -30}, 8, hue::Teal);
    }
    paintPersonFace(sketch, skin, Hair);
    paintPersonSmile(sketch);
    sketch.blob({{-51, -6},
                 {-51, -6},
                 {-56, -52},
                 {0, -70},
                 {56, -52},
                 {51, -6},
                 {51, -6},
                 {36, -32},
                 {36, -32},
                 {14, -26},
                 {14, -26},
                 {6, -36},
                 {6, -36},
                 {-4, -26},
                 {-4, -26},
                 {-36, -32},
                 {-36, -32}},
                Hair);
    for (const double side : {-1, 1}) {
        for (const QPointF freckle : {QPointF(25, 13), QPointF(31, 18), QPointF(36, 12)})
            sketch.flatDisc({side * freckle.x(), freckle.y()}, 1.4, hue::Wood);
    }
}

void paintNeighbour(const Sketch &sketch, double wave)
{
    constexpr QRgb Skin = 0xfdd9bb;
    // A child has a smaller body, but nearly as large a head.
    constexpr double BodySize = 0.78;
    sketch.placed({}, 0, BodySize, [&] {
        paintPersonTorso(sketch, hue::Yellow, Skin);
        sketch.poly({{-36, -106}, {36, -106}, {40, -56}, {60, -44}, {60, -2}, {-60, -2}, {-60, -44}, {-40, -56}},
                    hue::Blue);
        for (const double side : {-1, 1}) {
            sketch.rod({side * 30, -148}, {side * 26, -102}, 5, hue::Blue);
            sketch.disc({side * 26, -100}, 5, hue::Amber);
        }
        sketch.shape(heart({0, -84}, 13), hue::Rose);
        paintRestingArm(sketch, hue::Yellow, Skin);
    });
    sketch.placed({-3, -172}, -5, 0.96, [&] { paintNeighbourHead(sketch, Skin); });
    sketch.placed({}, 0, BodySize, [&] { paintWavingArm(sketch, wave, hue::Yellow, Skin); });
}

} // namespace

void paintPerson(const Sketch &sketch, Person person, double wave)
{
    static constexpr EnumMap<Person, void (*)(const Sketch &, double)> Painters{
        {Person::Randy, paintRandy},
        {Person::Vet, paintVet},
        {Person::Judge, paintJudge},
        {Person::Neighbour, paintNeighbour},
    };
    Painters[person](sketch, wave);
}

Picture personPicture(Person person)
{
    return [person](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, PersonExtent, box);
        paintPerson(Sketch(painter), person);
    };
}

} // namespace ratcade::pet
