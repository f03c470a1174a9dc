#include "widgets/pet/art/garment_hats.h"

namespace ratcade::pet {
namespace {

/// A strip round a hat, which sags because we look down on it.
QPainterPath hatBand(double top, double topHalfWidth, double bottom, double bottomHalfWidth)
{
    QPainterPath band({-topHalfWidth, top});
    band.quadTo({0, top + topHalfWidth * 0.3}, {topHalfWidth, top});
    band.lineTo(bottomHalfWidth, bottom);
    band.quadTo({0, bottom + bottomHalfWidth * 0.3}, {-bottomHalfWidth, bottom});
    band.closeSubpath();
    return band;
}

QPainterPath hatDots(Sketch::Points centres, double radius, double shift = 0)
{
    QPainterPath dots;
    dots.setFillRule(Qt::WindingFill);
    for (const QPointF centre : centres)
        dots.addEllipse(centre + QPointF(shift, 0), radius, radius);
    return dots;
}

/// Overlapping discs with one outline round them all.
void drawHatPuff(const Sketch &sketch, Sketch::Points centres, double radius, const QColor &fill)
{
    sketch.flatShape(hatDots(centres, radius + 2.6), hue::Ink);
    sketch.flatShape(hatDots(centres, radius), fill);
}

void drawPartyHat(const Sketch &sketch, double /*turn*/)
{
    sketch.shape(hatBand(-44, 1, 0, 19), hue::Rose);
    QPainterPath stripes = hatBand(-14, 11.7, -7, 14.6);
    stripes.addPath(hatBand(-28, 6, -21, 8.8));
    sketch.flatShape(stripes, hue::Yellow);
    drawHatPuff(sketch, {{-16, 0}, {-8, 2}, {0, 3}, {8, 2}, {16, 0}}, 3.8, hue::White);
    sketch.disc({0, -44}, 6.5, hue::Teal);
}

void drawBeanie(const Sketch &sketch, double /*turn*/)
{
    drawHatPuff(sketch, {{-3, -36}, {3, -36}, {0, -39}, {0, -33}}, 5.5, hue::Cream);
    sketch.blob({{-25, 0}, {-25, 0}, {-24, -30}, {24, -30}, {25, 0}, {25, 0}}, hue::Teal);
    sketch.flatShape(hatDots({{-15, -15}, {-7.5, -20}, {0, -14}, {7.5, -20}, {15, -15}}, 2.4), hue::Cream);
    sketch.shape(hatBand(-9, 26, 3, 27), hue::Amber);
    QPainterPath ribs;
    for (const double x : {-19.0, -10.0, 0.0, 10.0, 19.0})
        ribs.addRect(x - 1, -2.5 - x * x / 190, 2, 7);
    sketch.flatShape(ribs, hue::Orange);
}

void drawStrawHat(const Sketch &sketch, double turn)
{
    sketch.oval({0, -2}, 39, 10, hue::Yellow);
    sketch.blob({{-19, -3}, {-19, -3}, {-18, -28}, {18, -28}, {19, -3}, {19, -3}}, hue::Yellow);
    sketch.shape(hatBand(-11, 18.5, -3, 19.5), hue::Red);
    QPainterPath weave;
    for (const QPointF at : {QPointF(-33, -3), {-26, 1}, {27, -4}, {21, 1}, {-10, -19}, {-2, -23}, {4, -17}})
        weave.addRect(QRectF(at, QSizeF(6, 1.8)));
    sketch.flatShape(weave, hue::Sand);
    sketch.flatShape(star({9 * turn - 7, -5}, 7.5, 7, 0.6), hue::White);
    sketch.flatDisc({9 * turn - 7, -5}, 2.6, hue::Amber);
}

void drawChefHat(const Sketch &sketch, double /*turn*/)
{
    drawHatPuff(sketch, {{-16, -28}, {0, -35}, {16, -28}, {-6, -20}, {6, -20}}, 12, hue::White);
    QPainterPath pleats = curve({-10, -30}, {-10, -22}, {-7, -16});
    pleats.addPath(curve({10, -30}, {10, -22}, {7, -16}));
    sketch.painter().strokePath(pleats, roundPen(QColor(hue::Slate), 2));
    sketch.shape(hatBand(-14, 18, 1, 19), hue::White);
}

void drawPirateHat(const Sketch &sketch, double turn)
{
    sketch.shape(hatBand(-6, 22, 3, 23), hue::Red);
    sketch.blob({{-40, -17},
                 {-40, -17},
                 {-23, -15},
                 {-16, -38},
                 {16, -38},
                 {23, -15},
                 {40, -17},
                 {40, -17},
                 {32, 0},
                 {0, -1},
                 {-32, 0}},
                0x3d3654);
    sketch.line({{-34, -12}, {-28, -4}, {0, -4}, {28, -4}, {34, -12}}, 2, hue::Amber);
    const double front = 5 * turn;
    QPainterPath bones = curve({front - 9, -19}, {front, -14.5}, {front + 9, -10});
    bones.addPath(curve({front + 9, -19}, {front, -14.5}, {front - 9, -10}));
    sketch.painter().strokePath(bones, roundPen(QColor(hue::White), 2.6));
    sketch.flatOval({front, -23}, 7, 7.5, hue::White);
    sketch.flatShape(hatDots({{-2.8, -23}, {2.8, -23}}, 1.9, front), hue::Ink);
}

void drawTopHat(const Sketch &sketch, double /*turn*/)
{
    constexpr QRgb Silk = 0x4a4460;
    sketch.oval({0, -1}, 30, 7.5, Silk);
    sketch.shape(hatBand(-40, 20, -3, 16.5), Silk);
    sketch.flatShape(hatBand(-14, 16, -5, 15.2), hue::Red);
    sketch.oval({0, -40}, 20, 4.5, 0x6a6385);
    sketch.line({{-12, -31}, {-11, -18}}, 3, 0x8d86a8);
}

void drawCrown(const Sketch &sketch, double turn)
{
    sketch.oval({0, -15}, 17, 10, hue::Red);
    sketch.poly({{-20, 0}, {-26, -27}, {-11, -15}, {0, -33}, {11, -15}, {26, -27}, {20, 0}}, hue::Amber);
    sketch.shape(hatBand(-6, 21.5, 2, 21), hue::Yellow);
    drawHatPuff(sketch, {{-26, -28}, {0, -34}, {26, -28}}, 3, hue::White);
    sketch.flatShape(star({4 * turn, -13}, 6.5, 2, 0.7), hue::Red);
    sketch.flatShape(hatDots({{-12, 0}, {0, 1.2}, {12, 0}}, 2.3, 4 * turn), hue::Blue);
}

void drawHeadFlower(const Sketch &sketch, double /*turn*/)
{
    sketch.blob({{0, -4}, {18, -16}, {31, -4}, {31, -4}, {18, 6}}, hue::Green);
    drawHatPuff(sketch, {{0, -23}, {11, -15}, {7, -2}, {-7, -2}, {-11, -15}}, 7.5, hue::Rose);
    sketch.flatShape(star({0, -11.5}, 14, 5, 0.55), hue::Pink);
    sketch.disc({0, -11.5}, 6, hue::Amber);
}

void drawWizardHat(const Sketch &sketch, double turn)
{
    constexpr QRgb Felt = 0x6f58c9;
    sketch.oval({0, -1}, 34, 8, Felt);
    sketch.blob(
        {{-20, -4}, {-20, -4}, {-11, -28}, {-2, -55}, {25, -43}, {25, -43}, {9, -41}, {13, -22}, {20, -4}, {20, -4}},
        Felt);
    sketch.shape(hatBand(-9, 18.5, -3, 20), hue::Amber);
    QPainterPath stars = star({3 * turn, -20}, 8);
    stars.addPath(star({1, -37}, 4));
    sketch.flatShape(stars, hue::Yellow);
}

void drawThimble(const Sketch &sketch, double turn)
{
    sketch.blob({{-17, 0}, {-17, 0}, {-14, -22}, {-12, -35}, {12, -35}, {14, -22}, {17, 0}, {17, 0}}, hue::Steel);
    sketch.flatShape(
        hatDots({{-4, -27}, {4, -27}, {-8, -20}, {0, -20}, {8, -20}, {-10, -12}, {-3.5, -12}, {3.5, -12}, {10, -12}},
                1.9, turn),
        hue::Slate);
    sketch.shape(hatBand(-6, 18.5, 1, 19), hue::Slate);
}

struct HatArt
{
    Garment id;
    void (*draw)(const Sketch &, double turn);
    QRectF extent;
};

constexpr std::array HatArts{
    HatArt{Garment::PartyHat, drawPartyHat, {-23, -53, 46, 63}},
    HatArt{Garment::Beanie, drawBeanie, {-29, -48, 58, 57}},
    HatArt{Garment::StrawHat, drawStrawHat, {-41, -30, 82, 40}},
    HatArt{Garment::ChefHat, drawChefHat, {-31, -50, 62, 56}},
    HatArt{Garment::PirateHat, drawPirateHat, {-42, -40, 84, 49}},
    HatArt{Garment::TopHat, drawTopHat, {-32, -47, 64, 56}},
    HatArt{Garment::Crown, drawCrown, {-32, -40, 64, 47}},
    HatArt{Garment::Flower, drawHeadFlower, {-22, -34, 55, 43}},
    HatArt{Garment::WizardHat, drawWizardHat, {-36, -53, 72, 62}},
    HatArt{Garment::Thimble, drawThimble, {-21, -37, 42, 43}},
};
static_assert(std::ssize(HatArts) == std::ranges::count(Garments, WornOn::Head, &GarmentInfo::place));

const HatArt *hatArtOf(Garment hat)
{
    const auto art = std::ranges::find(HatArts, hat, &HatArt::id);
    return art == HatArts.end() ? nullptr : &*art;
}

} // namespace

void paintHeadwear(const Sketch &sketch, Garment hat, double turn)
{
    if (const HatArt *art = hatArtOf(hat))
        art->draw(sketch, turn);
}

QRectF headwearExtent(Garment hat)
{
    const HatArt *art = hatArtOf(hat);
    return art ? art->extent : QRectF();
}

} // namespace ratcade::pet
