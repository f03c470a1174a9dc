#include "widgets/pet/pictures/settings.h"

#include "model/common/enum_table.h"

#include <cmath>

namespace ratcade::pet {

void Scenery::wash(const Sketch &sketch, double top, const QColor &upper, const QColor &lower)
{
    QLinearGradient fade(0, top, 0, VignetteBox.bottom());
    fade.setColorAt(0, upper);
    fade.setColorAt(1, lower);
    sketch.painter().fillRect(VignetteBox.adjusted(0, top, 0, 0), fade);
}

void Scenery::hills(const Sketch &sketch, double top, const QColor &far, const QColor &close)
{
    sketch.flatOval({130, top + 130}, 300, 130, far);
    sketch.flatOval({500, top + 150}, 310, 130, close);
}

void Scenery::cloud(const Sketch &sketch, QPointF centre, double size, const QColor &fill)
{
    sketch.placed(centre, 0, size, [&] {
        sketch.flatBox({-52, -6, 104, 28}, 14, fill);
        sketch.flatDisc({-18, -6}, 20, fill);
        sketch.flatDisc({12, -10}, 26, fill);
    });
}

void Scenery::glow(const Sketch &sketch, QPointF centre, double radius, const QColor &fill)
{
    for (const double reach : {1.8, 1.4})
        sketch.flatDisc(centre, radius * reach, withAlpha(fill, 0.16));
    sketch.flatDisc(centre, radius, fill);
}

void Scenery::nightSky(const Sketch &sketch)
{
    wash(sketch, 0, 0x3d3a80, 0x8078bd);
    scatter(sketch, {0, 0, 600, 240}, 34, [&] { sketch.flatShape(star({}, 4.5, 4, 0.4), 0xe9e0c8); });
}

void Scenery::scatter(const Sketch &sketch, const QRectF &area, int count, const std::function<void()> &draw)
{
    // Irrational steps never bunch up, as random places would.
    for (int index = 1; index <= count; ++index) {
        const auto share = [index](double step) { return std::fmod(index * step, 1.0); };
        const QPointF offset(area.width() * share(0.754878), area.height() * share(0.569840));
        sketch.placed(area.topLeft() + offset, 30 * share(0.414214) - 15, 0.6 + 0.7 * share(0.618034), draw);
    }
}

void Scenery::bunting(const Sketch &sketch)
{
    constexpr std::array<QRgb, 4> Flags{0xf2a0b0, 0xffdc85, 0x93d3c6, 0xbda9ea};
    const QPainterPath string = curve({0, 6}, {300, 56}, {600, 6});
    sketch.painter().strokePath(string, roundPen(QColor(0xc9ab92), 2));
    for (int flag = 0; flag < 13; ++flag) {
        const double along = (flag + 0.5) / 13;
        sketch.placed(string.pointAtPercent(along), -string.angleAtPercent(along), 1, [&] {
            sketch.flatPoly({{-16, 0}, {16, 0}, {0, 28}}, Flags[flag % Flags.size()]);
        });
    }
}

namespace {

void settingFloorboards(const Sketch &sketch, const QColor &wood, const QColor &skirting)
{
    sketch.flatBox({0, Scenery::Horizon - 16, 600, 18}, 0, skirting);
    Scenery::wash(sketch, Scenery::Horizon, wood.darker(106), wood);
    for (int board = -5; board <= 5; ++board)
        sketch.line({{300 + board * 62.0, Scenery::Horizon + 1}, {300 + board * 92.0, 360}}, 2, wood.darker(112));
}

void settingTiles(const Sketch &sketch, double top, double bottom, const QColor &grout)
{
    for (int row = 0; top + row * 40 < bottom; ++row)
        sketch.line({{0, top + row * 40}, {600, top + row * 40}}, 2, grout);
    for (int column = 0; column < 15; ++column)
        sketch.line({{20 + column * 40.0, top}, {20 + column * 40.0, bottom}}, 2, grout);
}

void settingTree(const Sketch &sketch, QPointF foot, double size, const QColor &leaves, const QColor &trunk)
{
    sketch.placed(foot, 0, size, [&] {
        sketch.flatPoly({{-17, 0}, {-10, -150}, {10, -150}, {17, 0}}, trunk);
        for (const QPointF clump : {QPointF(-46, -150), QPointF(48, -152), QPointF(0, -150)})
            sketch.flatDisc(clump, 44, leaves.darker(107));
        for (const QPointF clump : {QPointF(-32, -182), QPointF(30, -186), QPointF(0, -208)})
            sketch.flatDisc(clump, 42, leaves);
    });
}

void settingFence(const Sketch &sketch, const QColor &wood)
{
    for (const double y : {218, 248})
        sketch.flatBox({0, y, 600, 8}, 0, wood.darker(106));
    for (int post = 0; post < 17; ++post) {
        const double x = 12 + post * 36;
        sketch.flatPoly({{x - 10, 274}, {x - 10, 208}, {x, 196}, {x + 10, 208}, {x + 10, 274}}, wood);
    }
}

void settingLawn(const Sketch &sketch, const QColor &grass)
{
    Scenery::wash(sketch, Scenery::Horizon, grass, grass.darker(108));
    Scenery::scatter(sketch, {0, 284, 600, 72}, 20, [&] {
        for (const double lean : {-6, 0, 6})
            sketch.line({{lean / 2, 0}, {lean, -8}}, 2, grass.darker(118));
    });
}

/// Everything indoors is tinted by \a dusk, from 0 by day to 1.
void settingLivingRoom(const Sketch &sketch, double dusk)
{
    const auto lit = [dusk](QRgb colour) { return mix(colour, 0x45428f, dusk); };
    Scenery::wash(sketch, 0, lit(0xfde9cf), lit(0xf9dcb9));
    for (int stripe = 0; stripe < 10; ++stripe)
        sketch.flatBox({15 + stripe * 60.0, 0, 30, 270}, 0, withAlpha(lit(hue::White), 0.3));
    settingFloorboards(sketch, lit(0xe8c08e), lit(hue::White));

    sketch.flatBox({52, 30, 136, 122}, 8, lit(hue::White));
    sketch.flatBox({60, 38, 120, 106}, 4, dusk > 0 ? 0x403d86 : 0xbfe6f8);
    Scenery::glow(sketch, {148, 64}, 13, 0xffeeb0);
    Scenery::cloud(sketch, {96, 116}, 0.5, lit(hue::White));
    sketch.line({{120, 38}, {120, 144}}, 5, lit(hue::White));
    sketch.line({{60, 91}, {180, 91}}, 5, lit(hue::White));
    for (const double side : {-1, 1}) {
        const auto at = [side](double x, double y) { return QPointF(120 + side * x, y); };
        sketch.flatBlob(
            {at(86, 24), at(86, 24), at(42, 24), at(42, 24), at(48, 80), at(76, 112), at(58, 168), at(88, 168)},
            lit(0xf3b0b0));
    }
    sketch.line({{28, 24}, {212, 24}}, 6, lit(0xd3a67c));

    sketch.flatBox({440, 100, 132, 8}, 4, lit(0xd9ae82));
    sketch.flatBox({452, 56, 14, 44}, 2, lit(0xa5cfe0));
    sketch.flatBox({468, 62, 12, 38}, 2, lit(0xf3b0b0));
    sketch.flatBox({482, 52, 15, 48}, 2, lit(0xc9b8ea));
    for (const double lean : {-40, 0, 40})
        sketch.placed({538, 78}, lean, 1, [&] { sketch.flatOval({0, -19}, 8, 19, lit(0xa6d29a)); });
    sketch.flatPoly({{521, 74}, {555, 74}, {550, 100}, {526, 100}}, lit(0xe9ab88));
}

void roomSetting(const Sketch &sketch)
{
    settingLivingRoom(sketch, 0);
}

void nightRoomSetting(const Sketch &sketch)
{
    settingLivingRoom(sketch, 0.66);
    sketch.flatPoly({{180, 40}, {560, 340}, {200, 340}, {60, 144}}, withAlpha(hue::Cream, 0.1));
}

void gardenSetting(const Sketch &sketch)
{
    Scenery::wash(sketch, 0, 0xb5e2f8, 0xf1faf0);
    Scenery::glow(sketch, {520, 58}, 27, 0xffe997);
    Scenery::cloud(sketch, {230, 52}, 0.85);
    Scenery::cloud(sketch, {410, 108}, 0.55);
    Scenery::hills(sketch, 170, 0xcde9bb, 0xbfe2ab);
    settingTree(sketch, {46, 272}, 1, 0xa3d690, 0xc7a483);
    settingFence(sketch, 0xfbf6e4);
    settingLawn(sketch, 0xb4de8d);
}

void nightGardenSetting(const Sketch &sketch)
{
    Scenery::nightSky(sketch);
    Scenery::glow(sketch, {515, 62}, 28, 0xfff1c4);
    sketch.flatDisc({506, 54}, 6, 0xefdfae);
    sketch.flatDisc({525, 72}, 4, 0xefdfae);
    Scenery::hills(sketch, 170, 0x5f6ba2, 0x5a7099);
    settingTree(sketch, {46, 272}, 1, 0x54808f, 0x625b88);
    settingFence(sketch, 0x8888bd);
    settingLawn(sketch, 0x67949a);
}

void rainSetting(const Sketch &sketch)
{
    Scenery::wash(sketch, 0, 0xaebfd4, 0xdfe9ee);
    Scenery::hills(sketch, 180, 0xb4cfc0, 0xa9c8b3);
    settingFence(sketch, 0xdde4e2);
    settingLawn(sketch, 0x9fc79c);
    sketch.flatOval({80, 332}, 62, 11, 0xbcdce8);
    sketch.flatOval({520, 296}, 50, 8, 0xbcdce8);
    Scenery::scatter(sketch, {0, 50, 600, 260}, 60, [&] { sketch.line({{3, -8}, {-3, 8}}, 2.5, 0x92b4d8); });
    for (const QPointF centre : {QPointF(60, 30), QPointF(370, 22)}) {
        Scenery::cloud(sketch, centre, 1.5, 0x9aa9c2);
        Scenery::cloud(sketch, centre + QPointF(160, 10), 1.3, 0xcbd5e3);
    }
}

void autumnSetting(const Sketch &sketch)
{
    Scenery::wash(sketch, 0, 0xffe3b8, 0xfff5e0);
    Scenery::cloud(sketch, {320, 56}, 0.8);
    Scenery::hills(sketch, 185, 0xf3d9a2, 0xeecb92);
    settingTree(sketch, {150, 272}, 0.55, 0xf6d283, 0xd9b592);
    settingTree(sketch, {40, 274}, 1.05, 0xf6b270, 0xc79c7a);
    settingTree(sketch, {562, 274}, 1, 0xee9b7e, 0xc79c7a);
    settingLawn(sketch, 0xdcd08a);
    const auto leaf = [&] { sketch.flatBlob({{-10, 5}, {-10, 5}, {-4, -8}, {11, -5}, {11, -5}, {4, 8}}, 0xeba267); };
    Scenery::scatter(sketch, {70, 10, 470, 170}, 9, leaf);
    Scenery::scatter(sketch, {-20, 276, 640, 80}, 17, leaf);
}

void snowSetting(const Sketch &sketch)
{
    Scenery::wash(sketch, 0, 0xb4cfee, 0xe9f1fb);
    Scenery::hills(sketch, 185, 0xe4edf9, 0xeef4fc);
    for (const auto &[x, size] : {std::pair(112.0, 0.6), {42.0, 1.1}, {556.0, 0.9}}) {
        sketch.placed({x, 274}, 0, size, [&] {
            sketch.flatBox({-7, -30, 14, 30}, 0, 0xbba79c);
            for (int tier = 0; tier < 3; ++tier) {
                sketch.placed({0, -24 - tier * 40.0}, 0, 1 - tier * 0.2, [&] {
                    sketch.flatPoly({{-54, 0}, {0, -76}, {54, 0}}, 0x9cc6be);
                    sketch.line({{-52, 0}, {-20, 5}, {20, -3}, {52, 1}}, 8, 0xf8fbff);
                });
            }
        });
    }
    Scenery::wash(sketch, Scenery::Horizon, 0xfbfdff, 0xdfeaf8);
    Scenery::scatter(sketch, {0, 0, 600, 260}, 46, [&] { sketch.flatDisc({}, 3.5, Qt::white); });
}

void beachSetting(const Sketch &sketch)
{
    Scenery::wash(sketch, 0, 0xaee0f8, 0xfdf8e4);
    Scenery::glow(sketch, {84, 62}, 28, 0xffe997);
    Scenery::cloud(sketch, {440, 58}, 0.85);
    Scenery::wash(sketch, 186, 0x8ccfe4, 0xc4f0e2);
    Scenery::scatter(sketch, {0, 196, 600, 48}, 12, [&] { sketch.line({{-12, 0}, {12, 0}}, 2.5, 0xd6f2f6); });
    sketch.flatPoly({{520, 178}, {520, 138}, {546, 178}}, hue::White);
    sketch.flatPoly({{504, 181}, {550, 181}, {542, 191}, {512, 191}}, 0xeea39c);
    for (int wave = 0; wave < 7; ++wave)
        sketch.flatOval({wave * 100.0, 269}, 62, 12, hue::White);
    Scenery::wash(sketch, Scenery::Horizon, 0xf4dca8, 0xfbe9bf);
    Scenery::scatter(sketch, {0, 280, 600, 76}, 30, [&] { sketch.flatOval({}, 3, 1.6, 0xe5c88f); });
}

void shopSetting(const Sketch &sketch)
{
    Scenery::wash(sketch, 0, 0xfdeed2, 0xf7dfba);
    settingFloorboards(sketch, 0xe3b988, 0xd7aa7c);
    for (const double y : {116, 186}) {
        sketch.flatBox({0, y, 150, 8}, 3, 0xd7aa7c);
        sketch.flatBox({450, y, 150, 8}, 3, 0xd7aa7c);
    }
    for (const auto &[x, fill] : {std::pair(12.0, 0xf2b6a8), {56.0, 0xb9d9a4}, {100.0, 0xf6d488}}) {
        sketch.flatBox({x, 70, 36, 46}, 5, fill);
        sketch.flatShape(heart({x + 18, 95}, 9), hue::Cream);
        sketch.flatBox({x + 450, 150, 34, 36}, 8, 0xe4efe8);
        sketch.flatBox({x + 453, 162, 28, 22}, 6, fill);
        sketch.flatBox({x + 453, 144, 28, 8}, 3, 0xd0b49a);
    }
    sketch.flatPoly({{18, 186}, {18, 156}, {50, 134}, {82, 156}, {82, 186}}, 0xe6bb94);
    sketch.flatDisc({50, 168}, 13, 0xc49674);
    sketch.flatDisc({114, 169}, 17, 0xa9d6cd);
    sketch.flatShape(star({114, 169}, 11), hue::Cream);
    for (int bar = 0; bar < 9; ++bar)
        sketch.line({{477 + bar * 12.0, 64}, {477 + bar * 12.0, 104}}, 2, 0xbcb9bc);
    sketch.line({{477, 64}, {573, 64}}, 3, 0xbcb9bc);
    sketch.flatBox({472, 102, 106, 14}, 4, 0xa5cbe6);
    for (int stripe = 0; stripe < 12; ++stripe)
        sketch.flatBox({stripe * 50.0, -30, 50, 72}, 22, stripe % 2 == 0 ? 0xf0a0a8 : hue::White);
}

void clinicSetting(const Sketch &sketch)
{
    Scenery::wash(sketch, 0, 0xe4f5ef, 0xd2ebe4);
    sketch.flatBox({0, 180, 600, 90}, 0, 0xc3e4de);
    settingTiles(sketch, 180, 270, 0xdff2ee);
    Scenery::wash(sketch, Scenery::Horizon, 0xd6deea, 0xeef2f8);
    sketch.line({{0, 270}, {600, 270}}, 4, 0xbfcada);
    sketch.flatBox({40, 36, 92, 92}, 14, hue::White);
    sketch.flatBox({75, 52, 22, 60}, 5, 0x8fd0ac);
    sketch.flatBox({56, 71, 60, 22}, 5, 0x8fd0ac);
    sketch.flatBox({446, 106, 130, 8}, 4, hue::White);
    for (const auto &[x, fill] : {std::pair(458.0, 0xf0c592), {496.0, 0xa9cdea}, {534.0, 0xf2b6c2}}) {
        sketch.flatBox({x + 7, 56, 16, 14}, 3, 0xb4c2cf);
        sketch.flatBox({x, 66, 30, 40}, 7, fill);
        sketch.flatBox({x + 5, 80, 20, 15}, 2, hue::White);
    }
}

void stageSetting(const Sketch &sketch)
{
    Scenery::wash(sketch, 0, 0x8c74b8, 0xb99bd0);
    Scenery::scatter(sketch, {60, 40, 480, 190}, 16, [&] { sketch.flatShape(star({}, 8), 0xbca3d6); });
    settingFloorboards(sketch, 0xe0b182, 0x9478b4);
    sketch.flatPoly({{260, 0}, {340, 0}, {480, 312}, {120, 312}}, withAlpha(hue::Cream, 0.25));
    sketch.flatOval({300, 314}, 184, 32, 0xf6d9ac);
    for (const double side : {-1, 1}) {
        const auto at = [side](double x, double y) { return QPointF(300 + side * x, y); };
        sketch.flatBlob({at(304, 0), at(304, 0), at(190, 0), at(190, 0), at(204, 120), at(268, 180), at(268, 180),
                         at(246, 230), at(244, 286), at(244, 286), at(304, 286), at(304, 286)},
                        0xd9707e);
        for (const double fold : {222, 252, 280})
            sketch.line({at(fold, 20), at(fold + 2, 120), at(205 + fold * 0.3, 176)}, 4, 0xc45e70);
        sketch.line({at(266, 180), at(300, 186)}, 9, 0xf6d283);
    }
    for (int swag = 0; swag < 6; ++swag) {
        sketch.flatOval({50 + swag * 100.0, 4}, 60, 36, 0xf6d283);
        sketch.flatOval({50 + swag * 100.0, 0}, 60, 35, 0xcf6476);
    }
}

void bathtubSetting(const Sketch &sketch)
{
    Scenery::wash(sketch, 0, 0xb7e0e4, 0xb7e0e4);
    settingTiles(sketch, 18, 100, 0xdaf1f2);
    sketch.line({{84, 96}, {84, 40}, {126, 40}, {126, 66}}, 15, 0x9fadc4);
    sketch.line({{46, 96}, {46, 76}}, 9, 0x9fadc4);
    sketch.line({{34, 74}, {58, 74}}, 8, 0x9fadc4);
    Scenery::wash(sketch, 100, 0xcfdde9, 0xe2ebf3);
    sketch.flatBox({26, 106, 548, 210}, 70, 0xeaf1f7);
    sketch.flatOval({300, 330}, 350, 72, 0xf9fbfd);
    sketch.flatBox({-20, 92, 640, 26}, 13, hue::White);
    sketch.flatOval({506, 79}, 25, 14, 0xffe28a);
    sketch.flatDisc({492, 58}, 13, 0xffe28a);
    sketch.flatOval({477, 61}, 8, 4, 0xf6b270);
    sketch.flatDisc({489, 55}, 2, 0x9a8470);
    sketch.flatPoly({{92, 278}, {508, 278}, {556, 348}, {44, 348}}, 0xf7c6cf);
    for (const double side : {-1, 1}) {
        for (const double inset : {0, 16})
            sketch.line({{300 + side * (186 - inset), 281}, {300 + side * (228 - inset), 345}}, 5, hue::White);
    }
}

} // namespace

void paintSetting(const Sketch &sketch, Setting setting)
{
    static constexpr EnumMap<Setting, void (*)(const Sketch &)> Painters{
        {Setting::Room, roomSetting},     {Setting::NightRoom, nightRoomSetting},
        {Setting::Garden, gardenSetting}, {Setting::NightGarden, nightGardenSetting},
        {Setting::Rain, rainSetting},     {Setting::Autumn, autumnSetting},
        {Setting::Snow, snowSetting},     {Setting::Beach, beachSetting},
        {Setting::Shop, shopSetting},     {Setting::Clinic, clinicSetting},
        {Setting::Stage, stageSetting},   {Setting::Bathtub, bathtubSetting},
    };
    Painters[setting](sketch);
}

} // namespace ratcade::pet
