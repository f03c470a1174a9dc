#include "widgets/pet/stories/story_scenes.h"

namespace ratcade::pet::StoryScene {
namespace {

void bowingTeapot(const Sketch &sketch, const QColor &china)
{
    sketch.cord({{34, -60}, {70, -66}, {66, -26}, {34, -22}}, 7, china);
    sketch.joined({{{-34, -30}, 12, {-66, -60}, 6}}, china);
    sketch.disc({0, -84}, 7, hue::Amber);
    sketch.oval({0, -40}, 46, 40, china);
    sketch.line({{-26, -70}, {0, -62}, {26, -70}});
    smilingFace(sketch, {-4, -40}, 0.9);
}

void enchantedFrog(const Sketch &sketch)
{
    for (const double side : {-1, 1}) {
        sketch.oval({side * 44, -20}, 20, 22, hue::Green);
        sketch.oval({side * 46, 0}, 22, 7, hue::Green);
    }
    sketch.joined({{{-10, -42}, 40, {10, -42}, 40}, {{-26, -82}, 17, {-20, -60}, 17}, {{26, -82}, 17, {20, -60}, 17}},
                  hue::Lime);
    sketch.flatOval({0, -20}, 27, 15, hue::Cream);
    for (const double side : {-1, 1}) {
        sketch.flatDisc({side * 26, -82}, 11, hue::White);
        sketch.eye({side * 24, -82}, 6);
    }
    sketch.line({{-28, -56}, {0, -38}, {28, -56}});
    sketch.box({-14, -128, 28, 34}, 3, hue::Night);
    sketch.box({-22, -100, 44, 7}, 3, hue::Night);
}

void snifflingDragon(const Sketch &sketch)
{
    sketch.shape(star({574, 216}, 20, 3, 0.5), hue::Amber);
    sketch.cord({{500, 296}, {580, 300}, {574, 228}}, 20, hue::Red);
    sketch.poly({{470, 190}, {510, 84}, {584, 130}, {552, 140}, {560, 178}, {528, 174}, {516, 214}}, hue::Orange);
    sketch.joined({{{462, 250}, 68, {432, 150}, 34}}, hue::Red);
    sketch.oval({436, 256}, 36, 52, hue::Yellow);
    for (const double y : {232, 254, 276})
        sketch.line({{412, y}, {436, y + 6}, {460, y}}, 2, hue::Sand);
    sketch.oval({400, 314}, 28, 13, hue::Red);
    sketch.oval({490, 314}, 32, 14, hue::Red);
    sketch.box({452, 170, 22, 66}, 6, hue::Teal);
    sketch.cord({{396, 166}, {434, 190}, {474, 162}}, 18, hue::Teal);
    for (const double x : {416, 448})
        sketch.poly({{x - 10, 84}, {x + 12, 40}, {x + 12, 88}}, hue::Cream);
    sketch.joined({{{428, 116}, 46, {366, 134}, 30}}, hue::Red);
    sketch.disc({414, 104}, 14, hue::White);
    sketch.eye({410, 107}, 7);
    sketch.flatOval({424, 128}, 11, 7, hue::Pink);
    sketch.flatOval({354, 124}, 4, 6, hue::Ink);
    sketch.line({{366, 150}, {396, 152}, {412, 138}});
    sketch.blob({{340, 146}, {340, 146}, {352, 174}, {328, 174}}, hue::Sky);
}

void lampGenie(const Sketch &sketch)
{
    sketch.blob({{400, 160}, {410, 220}, {470, 236}, {436, 276}, {436, 276}, {520, 246}, {496, 196}, {504, 150}},
                hue::Violet);
    for (const double side : {-1, 1}) {
        const auto at = [side](double x, double y) { return QPointF(452 + side * x, y); };
        sketch.joined({{at(36, 146), 16, at(78, 166), 12}, {at(78, 166), 12, at(104, 126), 13}}, hue::Violet);
        sketch.rod(at(86, 136), at(104, 148), 4, hue::Amber);
    }
    sketch.oval({452, 162}, 48, 38, hue::Violet);
    sketch.cord({{414, 192}, {452, 208}, {492, 190}}, 11, hue::Red);
    sketch.blob({{442, 62}, {432, 24}, {474, 16}, {492, 46}, {492, 46}, {464, 36}, {462, 62}}, hue::Night);
    sketch.box({440, 52, 24, 12}, 4, hue::Amber);
    for (const double x : {410, 494})
        sketch.disc({x, 112}, 7, hue::Amber);
    sketch.disc({452, 100}, 40, hue::Violet);
    smilingFace(sketch, {448, 100}, 1.15);
}

void magicLamp(const Sketch &sketch)
{
    sketch.cord({{-30, -36}, {-66, -50}, {-62, -16}, {-28, -18}}, 5, hue::Amber);
    sketch.oval({0, -2}, 24, 6, hue::Amber);
    sketch.disc({0, -47}, 7, hue::Amber);
    sketch.blob({{-44, -42}, {10, -46}, {40, -32}, {74, -50}, {74, -50}, {40, -4}, {-40, -4}}, hue::Amber);
    sketch.line({{-24, -30}, {-14, -35}, {0, -35}}, 4, hue::Cream);
}

void snowRat(const Sketch &sketch)
{
    sketch.cord({{50, -16}, {120, -4}, {134, -50}, {112, -70}}, 5, hue::Bark);
    sketch.oval({0, -56}, 72, 60, hue::White);
    sketch.cord({{-50, -84}, {-104, -112}}, 4, hue::Bark);
    sketch.cord({{50, -84}, {96, -126}}, 4, hue::Bark);
    for (const double side : {-1, 1}) {
        sketch.disc({side * 42, -196}, 28, hue::White);
        sketch.flatDisc({side * 42, -196}, 17, hue::Sky);
    }
    sketch.disc({0, -152}, 48, hue::White);
    sketch.box({18, -108, 20, 54}, 5, hue::Red);
    sketch.cord({{-38, -114}, {0, -96}, {38, -114}}, 14, hue::Red);
    smilingFace(sketch, {-4, -156}, 1.3);
    sketch.poly({{-2, -156}, {-40, -144}, {0, -142}}, hue::Orange);
    for (const double y : {-68, -42})
        sketch.flatDisc({-6, y}, 6, hue::Ink);
}

void tidyRobot(const Sketch &sketch)
{
    sketch.rod({112, -190}, {112, -40}, 4, hue::Wood);
    sketch.poly({{98, -50}, {126, -50}, {142, 0}, {82, 0}}, hue::Amber);
    sketch.cord({{50, -124}, {84, -96}, {108, -124}}, 11, hue::Slate);
    sketch.cord({{-50, -124}, {-96, -124}, {-96, -166}}, 11, hue::Slate);
    sketch.disc({112, -126}, 12, hue::Red);
    sketch.disc({-96, -172}, 12, hue::Red);
    sketch.box({-14, -160, 28, 130}, 0, hue::Slate);
    sketch.box({-58, -38, 116, 38}, 19, hue::Hollow);
    for (const double x : {-36, 0, 36})
        sketch.disc({x, -19}, 11, hue::Steel);
    sketch.box({-56, -146, 112, 98}, 14, hue::Teal);
    sketch.box({-34, -130, 68, 46}, 7, hue::Cream);
    sketch.shape(heart({0, -107}, 15), hue::Rose);
    for (const auto &[x, fill] : {std::pair(-24.0, hue::Red), {0.0, hue::Amber}, {24.0, hue::Lime}})
        sketch.disc({x, -66}, 6, fill);
    sketch.line({{0, -230}, {0, -254}}, 4);
    sketch.disc({0, -258}, 9, hue::Amber);
    sketch.box({-60, -206, 120, 28}, 6, hue::Red);
    sketch.box({-50, -232, 100, 76}, 16, hue::Steel);
    sketch.box({-39, -221, 78, 54}, 11, hue::Sky);
    smilingFace(sketch, {0, -199}, 1.15);
}

void timidGiant(const Sketch &sketch)
{
    constexpr QRgb Skin = 0xf7c9a3;
    for (const double side : {-1, 1})
        sketch.oval({side * 70, -8}, 13, 17, Skin);
    sketch.oval({0, 0}, 68, 62, Skin);
    sketch.blob({{-66, -26}, {-66, -26}, {-62, -76}, {0, -84}, {62, -76}, {66, -26}, {66, -26}, {40, -56}, {-40, -56}},
                hue::Bark);
    for (const double side : {-1, 1}) {
        sketch.disc({side * 25, -12}, 16, hue::White);
        sketch.eye({side * 25 - 6, -7}, 6);
        sketch.line({{side * 14, -42}, {side * 38, -34}}, 5, hue::Bark);
    }
    Scenery::cloud(sketch, {-50, 54}, 1.5);
    Scenery::cloud(sketch, {56, 56}, 1.5);
    sketch.oval({0, 16}, 16, 17, 0xf2ab90);
    for (const double x : {-92, -78, -64, 64, 78, 92})
        sketch.rod({x, 18}, {x, 38}, 7, Skin);
}

void hatchingDinosaur(const Sketch &sketch)
{
    for (const QPointF plate : {QPointF(50, -216), QPointF(58, -180), QPointF(54, -144)})
        sketch.shape(star(plate, 18, 4, 0.6), hue::Orange);
    sketch.joined({{{4, -90}, 58, {14, -190}, 32}, {{10, -208}, 44, {-52, -196}, 32}}, hue::Lime);
    sketch.flatOval({-14, -116}, 24, 34, hue::Cream);
    sketch.disc({-6, -218}, 14, hue::White);
    sketch.eye({-10, -216}, 7.5);
    sketch.flatDisc({-66, -208}, 3, hue::Ink);
    sketch.flatOval({18, -190}, 10, 6, withAlpha(hue::Rose, 0.5));
    sketch.poly({{-50, -180}, {-44, -170}, {-38, -179}}, hue::White);
    sketch.line({{-68, -184}, {-30, -172}, {-4, -190}});
    sketch.rod({-42, -128}, {-72, -136}, 8, hue::Lime);
    sketch.placed({26, -244}, 22, 1, [&] {
        sketch.poly({{-36, 4}, {-28, -18}, {0, -30}, {28, -18}, {36, 4}, {20, -4}, {8, 6}, {-6, -4}, {-20, 6}},
                    hue::Cream);
    });
    QPainterPath shell = smoothLine({{-84, -104}, {-92, 2}, {92, 2}, {84, -104}});
    for (int crack = 1; crack <= 8; ++crack)
        shell.lineTo(84 - crack * 21, crack % 2 == 0 ? -104 : -80);
    sketch.shape(shell, hue::Cream);
    for (const QPointF spot : {QPointF(-46, -52), QPointF(4, -30), QPointF(46, -56)})
        sketch.flatOval(spot, 13, 10, hue::Teal);
}

} // namespace

void dream(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xc9b4f0, 0xffdbe6);
    Scenery::scatter(sketch, {0, 0, 600, 230}, 18, [&] { sketch.flatShape(star({}, 8), hue::Cream); });
    Scenery::glow(sketch, {76, 70}, 28, hue::Cream);
    for (int puff = 0; puff < 6; ++puff)
        Scenery::cloud(sketch, {puff * 120.0, 330}, 2);
    for (const double x : {190, 330})
        sketch.disc({x, 78}, 13, hue::Amber);
    sketch.box({180, 60, 160, 230}, 46, hue::Amber);
    sketch.box({196, 76, 128, 200}, 34, hue::Rose);
    sketch.box({170, 284, 180, 44}, 8, hue::Amber);
    sketch.box({162, 266, 196, 28}, 14, hue::Rose);
    play(sketch, hero,
         {.feet{254, 274}, .size = 0.95, .pose = holdingOut(), .hat = Garment::Crown, .collar = Garment::Ruff}, [&] {
             sketch.rod({66, -62}, {100, -140}, 3.5, hue::Amber);
             sketch.shape(star({104, -150}, 17), hue::Yellow);
         });
    sketch.placed({452, 326}, -20, 0.95, [&] { bowingTeapot(sketch, hue::Sky); });
    sketch.placed({536, 200}, -24, 0.66, [&] { bowingTeapot(sketch, hue::Lime); });
}

void wizard(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0x6f62ae, 0x9a88c8);
    Scenery::scatter(sketch, {0, 0, 600, 250}, 16, [&] { sketch.flatBox({-22, -10, 44, 20}, 5, 0x8678bd); });
    Scenery::wash(sketch, Scenery::Horizon, 0xa793c4, 0xbba8d2);
    sketch.flatBox({30, 36, 80, 120}, 38, 0x45428f);
    Scenery::glow(sketch, {72, 80}, 15, hue::Cream);
    Scenery::glow(sketch, {466, 220}, 62, withAlpha(hue::Cream, 0.35));
    for (const auto &[y, fill] : {std::pair(300.0, hue::Blue), {276.0, hue::Red}}) {
        sketch.box({396, y, 140, 24}, 5, fill);
        sketch.box({410, y + 6, 126, 12}, 2, hue::Cream);
    }
    sketch.placed({466, 270}, 0, 1, [&] { enchantedFrog(sketch); });
    sketch.line({{322, 166}, {340, 50}, {440, 50}, {464, 120}}, 7, withAlpha(hue::Yellow, 0.6));
    play(sketch, hero, {.feet{200, 324}, .size = 1.1, .pose = holdingOut(), .hat = Garment::WizardHat}, [&] {
        sketch.rod({66, -82}, {106, -134}, 3, hue::Hollow);
        sketch.shape(star({111, -142}, 17), hue::Yellow);
    });
    sparkles(sketch, {{340, 96}, {396, 56}, {450, 88}, {540, 140}, {388, 190}, {552, 220}});
}

void dragon(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xc4dcf4, 0xffeedd);
    for (const auto &[x, top] : {std::pair(40.0, 110.0), {78.0, 140.0}, {116.0, 90.0}}) {
        sketch.flatBox({x - 20, top, 40, 150}, 0, 0xcac4e0);
        sketch.flatPoly({{x - 25, top}, {x, top - 42}, {x + 25, top}}, 0xe4aec0);
    }
    Scenery::hills(sketch, 216, 0xcde9bb, 0xbfe2ab);
    sketch.flatOval({490, 250}, 190, 240, 0xb0a6c0);
    sketch.flatOval({490, 270}, 140, 210, 0x8f84a6);
    Scenery::wash(sketch, 284, 0xb4de8d, 0xa6d082);
    snifflingDragon(sketch);
    play(sketch, hero, {.feet{190, 324}, .pose = holdingOut(), .hat = Garment::Thimble}, [&] {
        sketch.blob({{-24, -78}, {-24, -78}, {30, -78}, {30, -78}, {30, -36}, {3, -14}, {3, -14}, {-24, -36}},
                    hue::Blue);
        sketch.flatShape(star({3, -52}, 15), hue::Yellow);
        sketch.blob({{60, -104}, {60, -104}, {128, -104}, {128, -104}, {120, -72}, {68, -72}}, hue::Amber);
        for (const double x : {88, 108})
            sketch.line({{x, -112}, {x - 8, -124}, {x + 8, -134}, {x, -148}}, 4, hue::White);
    });
}

void desert(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xffd596, 0xfff4d6);
    Scenery::glow(sketch, {270, 60}, 28, hue::White);
    for (const auto &[x, top] : {std::pair(300.0, 170.0), {90.0, 100.0}}) {
        const double reach = 270 - top;
        sketch.flatPoly({{x - reach, 270}, {x, top}, {x + reach, 270}}, 0xf2cb8c);
        sketch.flatPoly({{x + reach * 0.3, 270}, {x, top}, {x + reach, 270}}, 0xe4b678);
    }
    Scenery::hills(sketch, 246, 0xf7dca0, 0xfbe5b0);
    lampGenie(sketch);
    sketch.placed({364, 326}, 0, 1, [&] { magicLamp(sketch); });
    RatPose amazed = holdingOut();
    amazed.eyesBulge = 0.6;
    amazed.nod = -14;
    amazed.mouthOpen = 0.9;
    play(sketch, hero, {.feet{190, 324}, .pose = amazed, .collar = Garment::Bandana});
    sparkles(sketch, {{350, 84}, {548, 74}, {546, 220}});
}

void snow(const Sketch &sketch, const RatLook &hero)
{
    paintSetting(sketch, Setting::Snow);
    paintShadow(sketch.painter(), {410, 320}, 80, 10);
    sketch.placed({410, 318}, 3, 1.08, [&] { snowRat(sketch); });
    play(sketch, hero, {.feet{200, 324}, .pose = cheering(), .hat = Garment::Beanie, .collar = Garment::Scarf});
}

void robot(const Sketch &sketch, const RatLook &hero)
{
    paintSetting(sketch, Setting::Room);
    paintShadow(sketch.painter(), {410, 322}, 76, 9);
    sketch.placed({410, 322}, 0, 1, [&] { tidyRobot(sketch); });
    play(sketch, hero, {.feet{180, 324}, .pose = holdingOut()}, [&] {
        sketch.line({{92, -90}, {104, -134}}, 3);
        sketch.disc({104, -136}, 5, hue::Red);
        sketch.box({62, -94, 48, 34}, 6, hue::Slate);
        sketch.disc({77, -77}, 7, hue::Red);
        sketch.disc({97, -77}, 5, hue::Amber);
    });
    sparkles(sketch, {{566, 270}, {320, 300}, {574, 326}});
}

void ghost(const Sketch &sketch, const RatLook &hero)
{
    paintSetting(sketch, Setting::NightGarden);
    sketch.placed({430, 170}, 8, 1, [&] {
        Scenery::glow(sketch, {}, 66, withAlpha(hue::White, 0.1));
        sketch.blob({{-64, -92},
                     {64, -92},
                     {64, 20},
                     {88, 92},
                     {88, 92},
                     {44, 70},
                     {26, 104},
                     {0, 68},
                     {-26, 104},
                     {-44, 68},
                     {-70, 92},
                     {-70, 92},
                     {-62, 20}},
                    hue::White);
        smilingFace(sketch, {-8, -30}, 1.5);
        sketch.line({{-40, 14}, {-14, 18}, {-18, 34}, {-38, 32}});
        sketch.line({{26, 14}, {0, 18}, {4, 34}, {24, 32}});
    });
    RatPose startled = holdingOut();
    startled.eyesBulge = 0.7;
    startled.worry = 0.6;
    Scenery::glow(sketch, {296, 186}, 34, withAlpha(hue::Yellow, 0.3));
    play(sketch, hero, {.feet{200, 324}, .size = 1.05, .pose = startled, .hat = Garment::Beanie}, [&] {
        sketch.box({83, -118, 16, 36}, 3, hue::Cream);
        sketch.oval({91, -82}, 23, 6, hue::Amber);
        sketch.blob({{91, -148}, {91, -148}, {104, -120}, {78, -120}}, hue::Amber);
    });
}

void garden(const Sketch &sketch, const RatLook &hero)
{
    paintSetting(sketch, Setting::Garden);
    sketch.oval({350, 320}, 56, 14, hue::Bark);
    for (const auto &[root, turn] :
         {std::pair(QPointF(352, 268), -12.0), {{344, 220}, -20.0}, {{340, 150}, -160.0}, {{350, 76}, -165.0}}) {
        sketch.placed(root, turn, 1, [&] {
            sketch.blob({{0, 0}, {0, 0}, {40, -34}, {96, 0}, {96, 0}, {40, 30}}, hue::Lime);
            sketch.line({{0, 0}, {70, 0}}, 2.5, hue::Green);
        });
    }
    sketch.cord({{350, 306}, {376, 250}, {310, 180}, {380, 90}, {330, -10}}, 26, hue::Green);
    sketch.cord({{332, 310}, {322, 250}, {384, 190}, {316, 100}, {372, -10}}, 8, hue::Lime);
    sketch.placed({486, 92}, -8, 0.92, [&] { timidGiant(sketch); });
    RatPose gardener = holdingOut();
    gardener.nod = -18;
    play(sketch, hero, {.feet{160, 326}, .size = 0.95, .pose = gardener, .hat = Garment::StrawHat}, [&] {
        sketch.cord({{70, -66}, {70, -100}, {104, -72}}, 4, hue::Blue);
        sketch.joined({{{100, -46}, 6, {136, -62}, 4}}, hue::Blue);
        sketch.box({62, -76, 48, 44}, 8, hue::Blue);
        for (const double spread : {0, 10, 20})
            sketch.line({{144, -60}, {152 + spread, -50}, {150 + spread, -24}}, 2.5, hue::Blue);
    });
}

void dinosaur(const Sketch &sketch, const RatLook &hero)
{
    paintSetting(sketch, Setting::Autumn);
    sketch.oval({410, 316}, 96, 20, hue::Sand);
    sketch.placed({410, 324}, 0, 1.04, [&] { hatchingDinosaur(sketch); });
    RatPose parent = cheering();
    parent.nod = -18;
    play(sketch, hero, {.feet{184, 326}, .size = 0.95, .pose = parent});
    sketch.shape(heart({280, 110}, 17), hue::Rose);
    sketch.shape(heart({252, 78}, 10), hue::Rose);
}

} // namespace ratcade::pet::StoryScene
