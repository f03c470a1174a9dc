#include "widgets/pet/stories/story_scenes.h"

namespace ratcade::pet::StoryScene {
namespace {

void lonelyCat(const Sketch &sketch)
{
    sketch.cord({{40, -70}, {88, -80}, {70, -130}, {88, -150}}, 12, hue::Orange);
    for (const double side : {-1, 1})
        sketch.poly({{side * 46, -140}, {side * 44, -186}, {side * 10, -160}}, hue::Orange);
    sketch.oval({0, -128}, 50, 42, hue::Orange);
    for (const double x : {-12, 0, 12})
        sketch.line({{x, -166}, {x, -154}}, 4, hue::Wood);
    smilingFace(sketch, {-4, -132}, 1.2);
    sketch.flatPoly({{-10, -126}, {2, -126}, {-4, -119}}, hue::Ink);
    sketch.poly({{-54, -90}, {54, -90}, {46, 0}, {-46, 0}}, hue::Slate);
    for (const double x : {-26, 0, 26})
        sketch.line({{x, -70}, {x * 0.9, -14}}, 4, hue::Steel);
    sketch.box({-60, -98, 120, 14}, 6, hue::Steel);
    for (const double side : {-1, 1})
        sketch.oval({side * 32, -94}, 13, 10, hue::Cream);
}

void musicNote(const Sketch &sketch, QPointF head, const QColor &fill)
{
    sketch.placed(head, 10, 1, [&] {
        sketch.cord({{8, 0}, {8, -34}, {8, -34}, {22, -24}}, 3, fill);
        sketch.oval({}, 11, 8, fill);
    });
}

void concertCello(const Sketch &sketch)
{
    sketch.line({{0, 0}, {0, -30}}, 4);
    sketch.joined({{{0, -54}, 40, {0, -56}, 40}, {{0, -112}, 31, {0, -114}, 31}}, hue::Wood);
    sketch.rod({0, -104}, {0, -196}, 5, hue::Hollow);
    sketch.disc({0, -200}, 9, hue::Wood);
    smilingFace(sketch, {0, -62}, 1);
    for (const double x : {-2, 2})
        sketch.line({{x, -188}, {x, -84}}, 1.2, hue::Cream);
    sketch.rod({-52, -84}, {52, -116}, 1.5, hue::Sand);
}

void galleryCanvas(const Sketch &sketch)
{
    sketch.box({-124, -88, 248, 176}, 8, hue::Amber);
    sketch.box({-108, -72, 216, 144}, 2, hue::White);
    sketch.flatShape(star({-50, -14}, 44, 9, 0.55), hue::Rose);
    sketch.flatShape(star({62, 26}, 34, 7, 0.5), hue::Amber);
    sketch.line({{-86, 48}, {-10, 60}, {30, -50}, {-30, -50}, {10, 20}, {86, -40}}, 12, hue::Blue);
    for (const QPointF paw : {QPointF(50, -48), QPointF(10, 52), QPointF(-88, 24)}) {
        sketch.flatDisc(paw, 6, hue::Green);
        for (const double toe : {-7, 0, 7})
            sketch.flatDisc(paw + QPointF(toe, -10), 2.8, hue::Green);
    }
    sketch.poly({{108, 70}, {98, 116}, {112, 108}, {128, 116}, {118, 70}}, hue::Red);
    sketch.shape(star({112, 72}, 21, 12, 0.78), hue::Red);
    sketch.disc({112, 72}, 9, hue::Yellow);
}

void cakeTier(const Sketch &sketch, const QRectF &tier)
{
    constexpr double Scallop = 30;
    sketch.box(tier, 9, hue::Pink);
    for (int drip = 0; (drip + 1) * Scallop <= tier.width(); ++drip)
        sketch.flatOval(tier.topLeft() + QPointF((drip + 0.5) * Scallop, 13), 13.5, 11, hue::White);
    sketch.box({tier.left() - 3, tier.top() - 3, tier.width() + 6, 12}, 6, hue::White);
}

} // namespace

void heist(const Sketch &sketch, const RatLook &hero)
{
    paintSetting(sketch, Setting::NightRoom);
    for (const auto &[left, right] : {std::pair(200.0, 330.0), {320.0, 190.0}, {262.0, 250.0}}) {
        sketch.line({{0, left}, {600, right}}, 8, withAlpha(hue::Rose, 0.25));
        sketch.line({{0, left}, {600, right}}, 2.5, hue::Rose);
    }
    Scenery::glow(sketch, {410, 226}, 52, withAlpha(hue::Yellow, 0.25));
    sketch.box({366, 272, 88, 70}, 3, hue::Steel);
    sketch.box({336, 260, 148, 16}, 7, hue::White);
    sketch.blob({{346, 240}, {370, 194}, {450, 194}, {474, 240}}, hue::Sand);
    sketch.poly({{346, 230}, {474, 230}, {460, 260}, {360, 260}}, hue::Teal);
    sketch.cord({{346, 229}, {474, 229}}, 9, hue::Sand);
    for (const double x : {-22, 0, 22})
        sketch.line({{410 + x, 206}, {410 + x * 1.2, 215}}, 3.5, hue::Bark);
    sketch.cord({{276, -10}, {276, 100}}, 4, hue::Sand);
    play(sketch, hero, {.feet{272, 172}, .pose = leaping(), .hat = Garment::Beanie, .tilt = 14, .hasShadow = false},
         [&] {
             sketch.cord({{-14, -86}, {-4, -48}, {-10, -10}}, 5, hue::Sand);
         });
    sparkles(sketch, {{486, 186}, {444, 164}});
}

void contest(const Sketch &sketch, const RatLook &hero)
{
    paintSetting(sketch, Setting::Stage);
    sketch.box({232, 292, 136, 34}, 5, hue::Blue);
    sketch.box({246, 301, 122, 16}, 2, hue::Cream);
    sketch.placed({290, 270}, -5, 1, [&] { sketch.box({-38, -22, 76, 42}, 8, hue::Lime); });
    sketch.disc({308, 226}, 23, hue::Red);
    sketch.flatShape(star({308, 226}, 15), hue::Cream);
    sketch.rod({256, 194}, {356, 204}, 5, hue::Wood);
    RatPose dancer = cheering();
    dancer.farFoot = {26, -20};
    play(sketch, hero,
         {.feet{306, 194}, .size = 0.8, .pose = dancer, .collar = Garment::BowTie, .tilt = 6, .hasShadow = false});
    sketch.placed({466, 326}, 0, 1, [&] {
        for (const double side : {-1, 1})
            sketch.cord({{side * 28, -84}, {side * 56, -88}, {side * 46, -56}, {side * 18, -52}}, 4, hue::Amber);
        sketch.rod({0, -44}, {0, -14}, 6, hue::Amber);
        sketch.blob({{-34, -96}, {-34, -96}, {34, -96}, {34, -96}, {30, -38}, {-30, -38}}, hue::Amber);
        sketch.box({-28, -18, 56, 18}, 4, hue::Bark);
        sketch.flatShape(star({0, -70}, 14), hue::White);
    });
    sparkles(sketch, {{190, 90}, {410, 80}, {170, 240}, {420, 170}});
}

void detective(const Sketch &sketch, const RatLook &hero)
{
    Scenery::nightSky(sketch);
    for (int house = 0; house < 6; ++house) {
        const double x = house * 104;
        const double eaves = 130 + house % 3 * 22;
        sketch.flatPoly({{x, 270}, {x, eaves}, {x + 48, eaves - 38}, {x + 96, eaves}, {x + 96, 270}}, 0x7770b0);
        sketch.flatBox({x + 36, eaves + 12, 24, 30}, 4, 0xcdb9a4);
    }
    Scenery::wash(sketch, Scenery::Horizon, 0x9a94c0, 0xb0aacc);
    sketch.rod({56, 296}, {56, 90}, 5, hue::Night);
    Scenery::glow(sketch, {56, 72}, 30, withAlpha(hue::Yellow, 0.3));
    sketch.poly({{44, 94}, {36, 56}, {76, 56}, {68, 94}}, hue::Yellow);
    sketch.poly({{30, 56}, {56, 38}, {82, 56}}, hue::Night);
    for (const QPointF paw : {QPointF(300, 340), QPointF(344, 322), QPointF(384, 336), QPointF(416, 316)}) {
        sketch.flatOval(paw, 8, 6, hue::Night);
        for (const double toe : {-7, 0, 7})
            sketch.flatDisc(paw + QPointF(13, toe), 3, hue::Night);
    }
    sketch.placed({494, 316}, 0, 1, [&] { lonelyCat(sketch); });
    play(sketch, hero,
         {.feet{210, 324}, .size = 1.1, .pose = holdingOut(), .hat = Garment::TopHat, .collar = Garment::BowTie}, [&] {
             sketch.rod({66, -84}, {96, -100}, 4.5, hue::Bark);
             sketch.disc({120, -114}, 31, hue::Amber);
             sketch.disc({120, -114}, 24, hue::Sky);
             sketch.line({{106, -118}, {108, -128}, {119, -130}}, 4, hue::White);
         });
}

void chef(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xfff1d6, 0xffe4bd);
    for (int tile = 0; tile < 15; ++tile)
        sketch.flatBox({tile * 40.0, 190 + tile % 2 * 40.0, 40, 40}, 0, 0xcfe6e0);
    Scenery::wash(sketch, Scenery::Horizon, 0xe0b888, 0xecc99c);
    sketch.line({{20, 30}, {150, 30}}, 5, 0xd0b49a);
    for (const auto &[x, radius] : {std::pair(48.0, 27.0), {112.0, 20.0}}) {
        sketch.line({{x, 30}, {x, 80}}, 7, 0xe9ab88);
        sketch.flatDisc({x, 72 + radius}, radius, 0xe9ab88);
    }
    Scenery::cloud(sketch, {470, 150}, 0.9);
    sketch.cord({{332, 232}, {528, 232}}, 12, hue::Hollow);
    sketch.box({346, 196, 168, 128}, 22, hue::Red);
    sketch.oval({430, 198}, 90, 19, hue::Steel);
    sketch.oval({430, 198}, 76, 11, hue::Orange);
    sketch.line({{366, 236}, {366, 290}}, 7, hue::Pink);
    sketch.placed({420, 90}, 30, 1, [&] {
        sketch.shape(star({0, -30}, 15, 5, 0.4), hue::Green);
        sketch.blob({{-16, -28}, {16, -28}, {0, 40}, {0, 40}}, hue::Orange);
    });
    sketch.placed({512, 76}, -20, 1, [&] {
        sketch.joined({{{0, -26}, 12, {0, 12}, 12}, {{0, 12}, 12, {-22, 22}, 11}}, hue::Blue);
        sketch.box({-14, -40, 28, 14}, 3, hue::White);
    });
    sketch.box({160, 276, 130, 50}, 6, hue::Teal);
    sketch.box({160, 290, 130, 20}, 0, hue::Cream);
    play(sketch, hero, {.feet{224, 278}, .pose = holdingOut(), .hat = Garment::ChefHat, .collar = Garment::Bandana},
         [&] {
             sketch.joined({{{66, -88}, 4, {150, -96}, 4}, {{152, -96}, 9, {172, -97}, 13}}, hue::Wood);
         });
}

void circus(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xfff1d6, 0xffe4bd);
    for (int stripe = -4; stripe <= 4; ++stripe)
        sketch.flatPoly({{300, -160}, {270 + stripe * 130.0, 270}, {330 + stripe * 130.0, 270}}, 0xf7bdb8);
    Scenery::bunting(sketch);
    sketch.flatBox({0, 252, 600, 24}, 0, 0xa5bfe6);
    Scenery::wash(sketch, 276, 0xf0d39c, 0xf8e2b4);
    Scenery::cloud(sketch, {226, 208}, 0.8);
    sketch.placed({110, 280}, -34, 1, [&] {
        sketch.joined({{{-30, 0}, 42, {70, 0}, 33}}, hue::Blue);
        sketch.box({84, -41, 22, 82}, 8, hue::Amber);
        sketch.flatShape(star({44, 0}, 20), hue::Yellow);
    });
    wheel(sketch, {104, 304}, 34, hue::Red);
    sketch.poly({{452, 334}, {464, 274}, {536, 274}, {548, 334}}, hue::Teal);
    sketch.shape(star({500, 305}, 19), hue::Yellow);
    play(sketch, hero, {.feet{410, 186}, .pose = leaping(), .hat = Garment::PartyHat, .tilt = -18, .hasShadow = false});
    sparkles(sketch, {{280, 216}, {190, 150}, {330, 236}, {540, 80}});
}

void football(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xb5e2f8, 0xf1faf0);
    sketch.flatBox({0, 110, 600, 110}, 0, 0xc4cde6);
    Scenery::scatter(sketch, {0, 120, 600, 84}, 50, [&] { sketch.flatDisc({}, 8, 0xf2c4c8); });
    Scenery::bunting(sketch);
    Scenery::wash(sketch, 214, 0xb4de8d, 0x9fd07c);
    sketch.line({{420, 216}, {330, 360}}, 4, hue::White);
    sketch.flatBox({450, 100, 160, 204}, 0, withAlpha(hue::White, 0.4));
    for (int mesh = 1; mesh < 9; ++mesh) {
        sketch.line({{450 + mesh * 22.0, 100}, {450 + mesh * 22.0, 300}}, 2, hue::White);
        sketch.line({{450, 100 + mesh * 25.0}, {600, 100 + mesh * 25.0}}, 2, hue::White);
    }
    sketch.joined({{{450, 312}, 6, {450, 100}, 6}, {{450, 100}, 6, {620, 100}, 6}}, hue::White);
    RatPose striker = cheering();
    striker.farFoot = {30, -26};
    play(sketch, hero, {.feet{210, 322}, .size = 1.1, .pose = striker, .collar = Garment::Scarf, .tilt = -8});
    sketch.placed({404, 214}, -24, 1, [&] {
        speedLines(sketch, {-46, 0});
        sketch.disc({}, 38, hue::White);
        sketch.flatShape(star({}, 14, 5, 0.81), hue::Ink);
        for (int patch = 0; patch < 5; ++patch) {
            sketch.placed({}, patch * 72, 1, [&] {
                sketch.line({{0, -12}, {0, -28}}, 2);
                sketch.flatPoly({{0, -25}, {12, -35}, {0, -38}, {-12, -35}}, hue::Ink);
            });
        }
    });
}

void orchestra(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xe9b990, 0xf6d4a8);
    for (const double radius : {330, 250, 170})
        sketch.flatDisc({300, 290}, radius, withAlpha(hue::Cream, 0.35));
    Scenery::wash(sketch, Scenery::Horizon, 0xd09a78, 0xdfae88);
    sketch.placed({520, 326}, 8, 1, [&] { concertCello(sketch); });
    sketch.box({346, 264, 96, 62}, 10, hue::Red);
    sketch.oval({394, 264}, 48, 12, hue::Cream);
    smilingFace(sketch, {394, 294}, 0.9);
    sketch.placed({410, 196}, -18, 1, [&] {
        sketch.cord({{-30, 0}, {-40, 24}, {20, 24}, {10, 0}}, 4, hue::Amber);
        for (const double x : {-22, -10, 2})
            sketch.rod({x, -13}, {x, 0}, 2.5, hue::Steel);
        sketch.poly({{-56, -4}, {22, -5}, {26, -18}, {52, 22}, {22, 5}, {-56, 4}}, hue::Amber);
    });
    sketch.box({116, 296, 150, 34}, 6, hue::Violet);
    play(sketch, hero, {.feet{190, 298}, .size = 1.05, .pose = cheering(), .collar = Garment::BowTie}, [&] {
        sketch.rod({74, -96}, {122, -156}, 2.5, hue::White);
    });
    musicNote(sketch, {340, 90}, hue::Rose);
    musicNote(sketch, {410, 116}, hue::Teal);
    musicNote(sketch, {470, 70}, hue::Violet);
    musicNote(sketch, {70, 110}, hue::Blue);
}

void museum(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xbfdcd6, 0xd5e9e2);
    Scenery::wash(sketch, Scenery::Horizon, 0xe6dccb, 0xf5eee0);
    sketch.flatBox({34, 20, 46, 250}, 0, 0xeaf3ee);
    for (const double y : {8, 256})
        sketch.flatBox({22, y, 70, 16}, 4, 0xf6faf6);
    sketch.placed({420, 122}, -3, 1, [&] { galleryCanvas(sketch); });
    sketch.cord({{350, 256}, {450, 316}, {550, 256}}, 7, hue::Red);
    for (const double x : {350, 550}) {
        sketch.oval({x, 318}, 19, 6, hue::Amber);
        sketch.rod({x, 314}, {x, 250}, 4, hue::Amber);
        sketch.disc({x, 246}, 9, hue::Amber);
    }
    sketch.line({{10, 344}, {110, 320}, {220, 332}}, 18, hue::Sky);
    sketch.flatOval({226, 330}, 62, 13, hue::Rose);
    RatPose skidding = cheering();
    skidding.farFoot = {26, -18};
    play(sketch, hero, {.feet{210, 326}, .size = 1.05, .pose = skidding, .tilt = -12, .hasShadow = false}, [&] {
        sketch.flatShape(star({-24, -50}, 17, 7, 0.55), hue::Blue);
        sketch.flatShape(star({16, -42}, 11, 7, 0.55), hue::Rose);
    });
}

void postman(const Sketch &sketch, const RatLook &hero)
{
    paintSetting(sketch, Setting::Rain);
    sketch.box({462, 146, 84, 170}, 4, hue::Red);
    sketch.blob({{452, 150}, {452, 150}, {460, 114}, {548, 114}, {556, 150}, {556, 150}}, hue::Red);
    sketch.box({478, 168, 52, 12}, 4, hue::Hollow);
    sketch.box({484, 200, 40, 44}, 3, hue::White);
    sketch.box({456, 298, 96, 26}, 4, hue::Hollow);
    RatPose trudging = holdingOut();
    trudging.nearFoot = {-34, -8};
    trudging.farFoot = {36, -12};
    play(sketch, hero, {.feet{210, 324}, .size = 1.1, .pose = trudging, .collar = Garment::Scarf}, [&] {
        sketch.cord({{-4, -88}, {-30, -54}}, 5, hue::Bark);
        sketch.box({-60, -60, 54, 40}, 8, hue::Blue);
        sketch.line({{-58, -50}, {-33, -30}, {-8, -50}});
        sketch.box({66, -122, 96, 80}, 5, hue::Sand);
        sketch.line({{114, -121}, {114, -43}}, 4, hue::Red);
        sketch.line({{67, -82}, {161, -82}}, 4, hue::Red);
        sketch.line({{114, -123}, {86, -146}, {90, -122}, {138, -122}, {142, -146}, {114, -123}}, 4, hue::Red);
        sketch.box({126, -72, 28, 20}, 2, hue::White);
    });
    for (const auto &[centre, turn] : {std::pair(QPointF(90, 130), -20.0), {{400, 104}, 18.0}}) {
        sketch.placed(centre, turn, 1, [&] {
            sketch.box({-26, -17, 52, 34}, 3, hue::White);
            sketch.line({{-24, -15}, {0, 3}, {0, 3}, {24, -15}}, 2);
            sketch.flatShape(heart({0, 3}, 6), hue::Red);
        });
    }
}

void wedding(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xd6ecf8, 0xfff1e6);
    Scenery::scatter(sketch, {0, 30, 600, 240}, 20, [&] { sketch.flatShape(heart({}, 8), 0xf9cdd6); });
    Scenery::bunting(sketch);
    Scenery::wash(sketch, 300, 0xe4d8f4, 0xf0e8fa);
    sketch.oval({300, 330}, 200, 14, hue::Steel);
    cakeTier(sketch, {240, 72, 120, 44});
    cakeTier(sketch, {195, 116, 210, 54});
    cakeTier(sketch, {135, 170, 330, 158});
    smallCrown(sketch, {274, 68}, -8);
    smallCrown(sketch, {328, 68}, 8);
    sketch.blob({{184, 326}, {184, 326}, {184, 200}, {416, 200}, {416, 326}, {416, 326}}, hue::Yellow);
    RatPose dozing = RatPose::curledUp();
    dozing.delight = 1;
    play(sketch, hero, {.feet{296, 318}, .pose = dozing, .collar = Garment::BowTie});
    sketch.oval({534, 330}, 50, 9, hue::White);
    sketch.poly({{498, 326}, {498, 296}, {566, 280}, {566, 326}}, hue::Yellow);
    sketch.rod({498, 296}, {566, 280}, 5, hue::Pink);
    sketch.disc({548, 272}, 8, hue::Red);
}

void school(const Sketch &sketch, const RatLook &hero)
{
    Scenery::wash(sketch, 0, 0xfdeec4, 0xf9e0ae);
    Scenery::wash(sketch, Scenery::Horizon, 0xdcb284, 0xe8c396);
    sketch.box({240, 26, 324, 164}, 8, hue::Wood);
    sketch.box({251, 37, 302, 142}, 3, 0x4d8570);
    for (int plate = 0; plate < 10; ++plate) {
        const int row = plate / 5;
        sketch.placed({298 + plate % 5 * 52.0, 90 + row * 56.0}, 0, 1, [&] {
            sketch.flatDisc({0, -10}, 21, hue::White);
            sketch.flatDisc({0, -10}, 13, hue::Sand);
            for (const QPointF seed : {QPointF(-5, -14), QPointF(6, -11), QPointF(-1, -4)})
                sketch.flatDisc(seed, 2.2, hue::Bark);
        });
    }
    play(sketch, hero, {.feet{184, 320}, .size = 1.05, .pose = holdingOut(), .collar = Garment::BowTie}, [&] {
        sketch.rod({66, -84}, {116, -156}, 2.5, hue::Sand);
    });
    RatPose pupil = RatPose::sitting();
    pupil.facing = -1;
    pupil.nod = -12;
    for (const auto &[x, breed] : {std::pair(520.0, Breed::Blue), {390.0, Breed::Grey}}) {
        play(sketch, RatLook::of(breed, LifeStage::Kitten), {.feet{x, 334}, .size = 0.6, .pose = pupil});
        sketch.box({x - 66, 300, 44, 38}, 3, hue::Wood);
        sketch.box({x - 74, 294, 60, 10}, 4, hue::Sand);
    }
    sketch.disc({330, 283}, 10, hue::Red);
}

} // namespace ratcade::pet::StoryScene
