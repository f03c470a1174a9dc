#include "widgets/pet/stories/story_scenes.h"

namespace ratcade::pet::StoryScene {
namespace {

void seaMonster(const Sketch &sketch)
{
    sketch.cord({{520, 310}, {526, 214}, {584, 214}, {590, 310}}, 30, hue::Green);
    for (const QPointF spike : {QPointF(468, 72), QPointF(498, 104), QPointF(502, 148), QPointF(486, 192)})
        sketch.shape(star(spike, 20, 4, 0.6), hue::Orange);
    sketch.cord({{452, 310}, {440, 220}, {496, 150}, {456, 104}}, 46, hue::Green);
    sketch.joined({{{450, 106}, 40, {402, 122}, 28}}, hue::Green);
    sketch.disc({440, 92}, 14, hue::White);
    sketch.eye({436, 93}, 7);
    sketch.flatDisc({390, 112}, 3, hue::Ink);
    sketch.line({{392, 134}, {426, 144}, {446, 124}});
}

void moonRocket(const Sketch &sketch)
{
    for (const double side : {-1, 1})
        sketch.poly({{side * 30, -90}, {side * 66, -40}, {side * 66, 0}, {side * 26, -30}}, hue::Red);
    sketch.box({-20, -34, 40, 20}, 4, hue::Slate);
    sketch.blob({{0, -236},
                 {0, -236},
                 {52, -170},
                 {44, -70},
                 {30, -28},
                 {30, -28},
                 {-30, -28},
                 {-30, -28},
                 {-44, -70},
                 {-52, -170}},
                hue::White);
    sketch.poly({{0, -238}, {36, -188}, {-36, -188}}, hue::Red);
    sketch.disc({0, -140}, 24, hue::Steel);
    sketch.disc({0, -140}, 16, hue::Sky);
    sketch.box({4, -88, 24, 22}, 2, hue::Amber);
}

void palmTree(const Sketch &sketch)
{
    sketch.cord({{566, 300}, {578, 190}, {536, 84}}, 18, hue::Wood);
    for (const double turn : {-205, -160, -110, -50, 5}) {
        sketch.placed({536, 84}, turn, 1, [&] {
            sketch.blob({{0, 0}, {0, 0}, {40, -24}, {92, 0}, {92, 0}, {44, 16}}, hue::Green);
        });
    }
    sketch.disc({526, 94}, 10, hue::Bark);
    sketch.disc({545, 96}, 10, hue::Bark);
}

void octopusQueen(const Sketch &sketch)
{
    for (const double side : {-1, 1}) {
        sketch.cord({{side * 30, 40}, {side * 90, 66}, {side * 122, 10}, {side * 98, -14}}, 17, hue::Rose);
        sketch.cord({{side * 28, 44}, {side * 66, 104}, {side * 116, 100}, {side * 116, 70}}, 17, hue::Rose);
        sketch.cord({{side * 20, 44}, {side * 34, 124}, {side * 78, 132}}, 17, hue::Rose);
        sketch.cord({{side * 10, 44}, {side * 6, 120}, {side * 28, 146}}, 17, hue::Rose);
    }
    sketch.oval({0, 0}, 64, 62, hue::Rose);
    smilingFace(sketch, {-6, 8}, 1.5);
    smallCrown(sketch, {8, -56}, 8);
}

void fallingPiano(const Sketch &sketch)
{
    for (const double x : {-44, 44})
        sketch.rod({x, 20}, {x, 52}, 5, hue::Bark);
    sketch.box({-50, -46, 100, 76}, 6, hue::Bark);
    sketch.box({-18, -36, 36, 28}, 2, hue::Cream);
    sketch.box({-56, 0, 112, 22}, 3, hue::White);
    for (const double x : {-44, -32, -12, 0, 12, 32, 44})
        sketch.flatBox({x - 3, 0, 6, 13}, 1, hue::Ink);
}

void jungleFronds(const Sketch &sketch, QPointF root, const QColor &fill)
{
    for (const double turn : {-165, -15, -130, -50, -90}) {
        sketch.placed(root, turn, 1, [&] {
            sketch.blob({{0, 0}, {0, 0}, {50, -30}, {100, 0}, {100, 0}, {50, 30}}, fill);
            sketch.line({{10, 0}, {80, 0}}, 2, fill.darker(130));
        });
    }
}

void chequeredFlag(const Sketch &sketch)
{
    sketch.rod({0, 0}, {0, 220}, 4, hue::Steel);
    sketch.box({0, 0, 90, 72}, 0, hue::White);
    for (int row = 0; row < 4; ++row) {
        for (int column = row % 2; column < 5; column += 2)
            sketch.flatBox({column * 18.0, row * 18.0, 18, 18}, 0, hue::Ink);
    }
}

} // namespace

void voyage(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xaee0f8, 0xfdf8e4);
    Scenery::cloud(sketch, {310, 50}, 0.8);
    waves(sketch, 230, 0x8ccfe4);
    seaMonster(sketch);
    sketch.placed({200, 304}, -5, 1, [&] {
        sketch.rod({-62, -80}, {-62, -266}, 4, hue::Wood);
        sketch.blob({{-66, -258}, {-66, -258}, {-140, -210}, {-152, -130}, {-152, -130}, {-66, -130}, {-66, -130}},
                    hue::Cream);
        sketch.shape(heart({-100, -172}, 16), hue::Red);
        RatPose lookout = holdingOut();
        lookout.tailBend = lookout.tailCurl = lookout.tailTip = {-40, -20};
        play(sketch, hero, {.feet{8, -42}, .size = 0.9, .pose = lookout, .collar = Garment::Scarf, .hasShadow = false});
        sketch.cord({{84, -76}, {140, -88}, {136, -34}, {66, -24}}, 11, hue::White);
        sketch.blob({{-100, -92}, {-100, -92}, {100, -92}, {100, -92}, {92, 14}, {-92, 14}}, hue::White);
        sketch.box({-104, -98, 208, 13}, 6, hue::Amber);
        for (const double x : {-54, 0, 54})
            sketch.flatShape(star({x, -52}, 15, 6, 0.6), hue::Rose);
    });
    waves(sketch, 292, 0x5fb0dc);
}

void moon(const Sketch &sketch, const RatLook &hero)
{
    Scenery::nightSky(sketch);
    Scenery::glow(sketch, {84, 72}, 38, 0x7fc0ee);
    sketch.flatBlob({{56, 54}, {88, 38}, {96, 66}, {72, 72}, {70, 98}}, hue::Lime);
    sketch.flatOval({102, 88}, 11, 9, hue::Lime);
    sketch.oval({300, 420}, 440, 170, hue::Yellow);
    for (const QPointF crater : {QPointF(70, 330), QPointF(350, 338), QPointF(350, 276), QPointF(550, 340)})
        sketch.flatOval(crater, 30, 9, 0xe9bb52);
    sketch.placed({474, 300}, 7, 1, [&] { moonRocket(sketch); });
    play(sketch, hero, {.feet{230, 312}, .size = 1.1, .pose = holdingOut()}, [&] {
        glassHelmet(sketch);
        sketch.poly({{66, -70}, {76, -96}, {122, -92}, {110, -80}, {118, -66}, {96, -58}}, hue::Amber);
    });
}

void pirate(const Sketch &sketch, const RatLook &hero)
{
    paintSetting(sketch, Setting::Beach);
    palmTree(sketch);
    sketch.flatOval({436, 324}, 104, 16, hue::Sand);
    sketch.box({366, 170, 140, 84}, 26, hue::Wood);
    sketch.box({378, 184, 116, 66}, 16, hue::Hollow);
    sketch.disc({398, 240}, 20, hue::Teal);
    sketch.shape(star({472, 232}, 26), hue::Rose);
    sketch.disc({436, 238}, 24, hue::Amber);
    sketch.box({360, 248, 152, 76}, 7, hue::Wood);
    for (const double x : {374, 484})
        sketch.box({x, 248, 14, 76}, 0, hue::Amber);
    sketch.box({424, 248, 24, 30}, 5, hue::Amber);
    sparkles(sketch, {{350, 160}, {438, 146}});
    play(sketch, hero, {.feet{194, 322}, .size = 1.08, .pose = holdingOut(), .hat = Garment::PirateHat}, [&] {
        sketch.poly({{66, -104}, {118, -112}, {118, -98}, {128, -92}, {138, -94}, {142, -44}, {72, -36}}, hue::Cream);
        sketch.line({{80, -90}, {110, -90}, {80, -56}, {110, -58}}, 2, hue::Wood);
        sketch.line({{116, -70}, {130, -56}}, 4, hue::Red);
        sketch.line({{130, -70}, {116, -56}}, 4, hue::Red);
    });
}

void train(const Sketch &sketch, const RatLook &hero)
{
    Scenery::nightSky(sketch);
    Scenery::hills(sketch, 200, 0x5f6ba2, 0x5a7099);
    Scenery::wash(sketch, 300, 0x67849f, 0x67849f);
    for (const auto &[centre, size] : {std::pair(QPointF(250, 28), 0.9), {{356, 52}, 0.7}, {{420, 92}, 0.5}})
        Scenery::cloud(sketch, centre, size);
    sketch.box({-10, 326, 620, 10}, 0, hue::Steel);
    sketch.rod({80, 280}, {150, 280}, 4, hue::Slate);
    sketch.box({-20, 176, 124, 120}, 12, hue::Blue);
    sketch.box({30, 196, 52, 42}, 7, hue::Yellow);
    RatPose driver = cheering();
    driver.tailCurl = {-120, -150};
    driver.tailTip = {-190, -140};
    driver.tailBend = {-100, -40};
    play(sketch, hero, {.feet{206, 262}, .size = 0.95, .pose = driver, .collar = Garment::Bandana, .hasShadow = false});
    sketch.poly({{420, 196}, {406, 122}, {462, 122}, {448, 196}}, hue::Slate);
    sketch.box({400, 114, 68, 14}, 5, hue::Amber);
    sketch.oval({348, 190}, 22, 26, hue::Amber);
    sketch.flatPoly({{496, 226}, {600, 186}, {600, 276}}, withAlpha(hue::Yellow, 0.4));
    sketch.disc({494, 228}, 14, hue::Yellow);
    sketch.box({260, 186, 232, 92}, 30, hue::Green);
    for (const double x : {310, 384, 454})
        sketch.box({x, 186, 10, 92}, 0, hue::Amber);
    sketch.box({136, 204, 148, 80}, 8, hue::Red);
    sketch.poly({{130, 272}, {494, 272}, {536, 320}, {480, 320}, {474, 292}, {130, 292}}, hue::Red);
    wheel(sketch, {210, 282}, 44, hue::Hollow);
    for (const QPointF axle : {QPointF(46, 300), QPointF(330, 300), QPointF(420, 300)})
        wheel(sketch, axle, 26, hue::Hollow);
    sketch.rod({222, 300}, {420, 300}, 4, hue::Steel);
}

void diver(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0x8fdde2, 0x4f9fd0);
    for (const auto &[x, top] : {std::pair(236.0, 220.0), {284.0, 180.0}, {332.0, 236.0}}) {
        sketch.flatPoly({{x - 22, 330}, {x - 22, top}, {x, top - 36}, {x + 22, top}, {x + 22, 330}}, 0x5597c8);
        sketch.flatBox({x - 6, top + 10, 12, 20}, 6, 0xbfe6d8);
    }
    Scenery::hills(sketch, 306, 0xe6d6a8, 0xf0e0b4);
    for (const double x : {26, 54, 578})
        sketch.line({{x, 330}, {x - 18, 290}, {x + 16, 260}, {x - 6, 220}}, 10, 0x58b89a);
    Scenery::scatter(sketch, {20, 10, 560, 190}, 14, [&] { sketch.flatDisc({}, 7, withAlpha(Qt::white, 0.4)); });
    sketch.placed({446, 160}, 0, 1, [&] { octopusQueen(sketch); });
    sketch.poly({{300, 56}, {330, 40}, {330, 72}}, hue::Orange);
    sketch.oval({290, 56}, 23, 15, hue::Amber);
    sketch.eye({279, 53}, 3);
    sketch.cord({{190, 96}, {150, 50}, {200, 20}, {170, -10}}, 6, hue::Orange);
    play(sketch, hero, {.feet{160, 284}, .pose = cheering(), .tilt = 12, .hasShadow = false},
         [&] { glassHelmet(sketch); });
}

void balloon(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0x9fd8f5, 0xffeedd);
    Scenery::hills(sketch, 310, 0xcde9bb, 0xbfe2ab);
    Scenery::cloud(sketch, {70, 210}, 1);
    Scenery::cloud(sketch, {510, 70}, 1.1);
    for (const double side : {-1, 1})
        sketch.line({{250 + side * 84, 110}, {250 + side * 66, 280}}, 3);
    for (const auto &[width, fill] : {std::pair(150.0, hue::Red), {108.0, hue::Cream}, {48.0, hue::Red}})
        sketch.oval({250, 14}, width, 122, fill);
    sketch.box({208, 126, 84, 14}, 6, hue::Amber);
    RatPose pilot = holdingOut();
    pilot.tailBend = {-100, -70};
    pilot.tailCurl = {-150, -20};
    pilot.tailTip = {-130, 30};
    play(sketch, hero, {.feet{244, 314}, .size = 0.86, .pose = pilot, .collar = Garment::Scarf, .hasShadow = false});
    sketch.poly({{180, 276}, {320, 276}, {308, 340}, {192, 340}}, hue::Sand);
    for (const double y : {298, 312, 326})
        sketch.line({{198, y}, {302, y}}, 2.5, hue::Wood);
    sketch.box({172, 268, 156, 16}, 8, hue::Wood);
    sketch.placed({470, 254}, 24, 1, [&] { fallingPiano(sketch); });
    sketch.placed({452, 180}, 70, 0.9, [&] { speedLines(sketch, {}); });
}

void jungle(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xa9dc9c, 0xeef6c0);
    for (const double x : {30, 130, 330, 580})
        sketch.line({{x, 0}, {x + 14, 160}, {x - 4, 330}}, 26, 0x9ccb92);
    Scenery::hills(sketch, 280, 0x98cf82, 0x8ac47a);
    for (int tier = 0; tier < 4; ++tier)
        sketch.box({346 + tier * 20.0, 274 - tier * 38.0, 220 - tier * 40.0, 38}, 4, 0xd8cba0);
    for (const double x : {424, 488}) {
        sketch.disc({x, 98}, 19, hue::Amber);
        sketch.flatDisc({x, 98}, 10, hue::Orange);
    }
    sketch.oval({456, 130}, 38, 31, hue::Amber);
    smilingFace(sketch, {456, 126}, 1);
    sketch.flatOval({456, 133}, 5, 3.5, hue::Ink);
    sketch.cord({{380, 198}, {396, 230}, {366, 250}, {378, 290}}, 4, hue::Green);
    sketch.cord({{512, 162}, {496, 200}, {530, 226}, {516, 262}}, 4, hue::Green);
    sketch.box({430, 236, 52, 76}, 12, hue::Hollow);
    for (int crown = 0; crown < 7; ++crown)
        sketch.flatOval({crown * 100.0, 0}, 72, 46, crown % 2 == 0 ? 0x6fba74 : 0x5eab6c);
    RatPose swinging = cheering();
    swinging.nearFoot = {-6, -4};
    swinging.farFoot = {26, -16};
    play(sketch, hero,
         {.feet{200, 262}, .size = 0.92, .pose = swinging, .hat = Garment::StrawHat, .tilt = -16, .hasShadow = false},
         [&] {
             sketch.cord({{110, -300}, {88, -180}, {70, -60}, {84, 0}}, 6, hue::Green);
             sketch.disc({76, -94}, 8, RatSkin);
         });
    jungleFronds(sketch, {30, 374}, hue::Green);
    jungleFronds(sketch, {590, 380}, hue::Teal);
}

void lighthouse(const Sketch &sketch, const RatLook &hero)
{
    Scenery::nightSky(sketch);
    Scenery::cloud(sketch, {470, 40}, 1.3, 0x625c9e);
    waves(sketch, 262, 0x5a7cc0);
    sketch.flatPoly({{306, 124}, {600, 110}, {600, 320}, {430, 310}, {306, 148}}, withAlpha(hue::Yellow, 0.6));
    sketch.placed({494, 290}, -8, 1, [&] {
        sketch.rod({0, -20}, {0, -120}, 3, hue::Wood);
        sketch.poly({{-7, -112}, {-56, -36}, {-7, -36}}, hue::White);
        sketch.poly({{7, -104}, {50, -36}, {7, -36}}, hue::Cream);
        sketch.poly({{-70, -26}, {66, -26}, {48, 12}, {-44, 12}}, hue::Wood);
    });
    waves(sketch, 296, 0x4a68ac);
    sketch.poly({{70, 210}, {220, 210}, {240, 370}, {50, 370}}, hue::White);
    sketch.poly({{65, 252}, {225, 252}, {231, 300}, {59, 300}}, hue::Red);
    sketch.box({132, 312, 26, 38}, 12, hue::Night);
    sketch.box({74, 86, 92, 120}, 4, hue::Slate);
    sketch.box({86, 100, 68, 70}, 4, hue::Night);
    sketch.disc({120, 138}, 18, hue::Slate);
    sketch.disc({120, 36}, 7, hue::Amber);
    sketch.poly({{58, 90}, {120, 40}, {182, 90}}, hue::Red);
    sketch.box({36, 204, 234, 16}, 6, hue::Red);
    play(sketch, hero, {.feet{212, 204}, .size = 0.82, .pose = holdingOut(), .collar = Garment::Scarf}, [&] {
        sketch.box({64, -92, 40, 18}, 5, hue::Red);
        sketch.box({96, -100, 18, 34}, 5, hue::Steel);
        sketch.oval({114, -83}, 6, 16, hue::Yellow);
    });
}

void race(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xb5e2f8, 0xf1faf0);
    Scenery::hills(sketch, 150, 0xcde9bb, 0xbfe2ab);
    Scenery::bunting(sketch);
    sketch.flatPoly({{0, 220}, {600, 280}, {600, 360}, {0, 360}}, 0xb9b6c6);
    sketch.placed({492, 66}, 0, 1, [&] { chequeredFlag(sketch); });
    sketch.placed({270, 320}, 6, 1, [&] {
        speedLines(sketch, {-180, -70});
        Scenery::cloud(sketch, {-200, -16}, 0.5);
        RatPose driver = cheering();
        driver.tailBend = {-90, -40};
        driver.tailCurl = {-100, -160};
        driver.tailTip = {-180, -140};
        play(sketch, hero, {.feet{-36, -36}, .pose = driver, .collar = Garment::Scarf, .hasShadow = false});
        sketch.poly({{52, -92}, {44, -128}, {86, -90}}, hue::Sky);
        sketch.blob(
            {{-164, -110}, {-100, -106}, {-70, -80}, {10, -80}, {40, -100}, {176, -84}, {176, -22}, {-160, -22}},
            hue::Red);
        sketch.disc({0, -52}, 21, hue::White);
        sketch.flatShape(star({0, -52}, 16), hue::Amber);
        wheel(sketch, {-96, -28}, 36, hue::Hollow);
        wheel(sketch, {104, -24}, 32, hue::Hollow);
    });
}

void cowboy(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xffbf94, 0xfff0c4);
    Scenery::glow(sketch, {440, 190}, 44, hue::Cream);
    sketch.flatPoly({{330, 270}, {366, 206}, {430, 206}, {450, 240}, {520, 240}, {550, 270}}, 0xeeac88);
    sketch.flatBox({0, 110, 150, 160}, 0, 0xd9a47c);
    sketch.flatBox({26, 80, 98, 40}, 6, 0xd9a47c);
    sketch.flatShape(star({75, 114}, 20), hue::Yellow);
    sketch.flatBox({0, 152, 166, 16}, 3, 0xc4866a);
    sketch.flatBox({44, 186, 62, 84}, 0, 0xa87862);
    for (const double x : {46, 77})
        sketch.flatBox({x, 208, 27, 40}, 7, 0xeec89c);
    Scenery::wash(sketch, Scenery::Horizon, 0xefc98e, 0xf6dba6);
    sketch.joined({{{524, 306}, 18, {524, 164}, 18},
                   {{524, 256}, 11, {484, 252}, 11},
                   {{484, 252}, 11, {482, 208}, 11},
                   {{524, 234}, 11, {564, 230}, 11},
                   {{564, 230}, 11, {566, 186}, 11}},
                  hue::Green);
    sketch.shape(star({524, 146}, 12, 6, 0.6), hue::Rose);
    play(sketch, hero,
         {.feet{250, 324}, .size = 1.15, .pose = holdingOut(), .hat = Garment::StrawHat, .collar = Garment::Bandana},
         [&] {
             sketch.shape(star({16, -48}, 15), hue::Amber);
             sketch.cord({{62, -30}, {66, -84}, {124, -120}, {116, -206}}, 3.5, hue::Sand);
             sketch.cord({{116, -206}, {50, -212}, {60, -250}, {170, -252}, {190, -212}, {116, -206}}, 3.5, hue::Sand);
         });
}

} // namespace ratcade::pet::StoryScene
