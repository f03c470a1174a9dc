#include "widgets/pet/art/garment_neckwear.h"

#include <QtMath>

#include <cmath>

namespace ratcade::pet {
namespace {

QPointF onNeckRing(double degrees, double across, double along)
{
    return {std::sin(qDegreesToRadians(degrees)) * across, std::cos(qDegreesToRadians(degrees)) * along};
}

void drawNeckBand(const Sketch &sketch, const QPolygonF &band, double width, const QColor &colour)
{
    QPainterPath line;
    line.addPolygon(band);
    sketch.painter().strokePath(line, roundPen(QColor(hue::Ink), width + 5));
    sketch.painter().strokePath(line, roundPen(colour, width));
}

/// A disc on every \a step-th point of \a band.
QPainterPath neckBeads(const QPolygonF &band, double radius, int step = 1)
{
    QPainterPath beads;
    beads.setFillRule(Qt::WindingFill);
    for (qsizetype index = 0; index < band.size(); index += step)
        beads.addEllipse(band[index], radius, radius);
    return beads;
}

void drawBowTie(const Sketch &sketch, const Neckline &neckline)
{
    drawNeckBand(sketch, neckline.band, 3.5, hue::White);
    sketch.placed(neckline.throat + QPointF(0, 3), neckline.lift * 0.4, 1, [&] {
        sketch.blob({{0, -2},
                     {0, -2},
                     {19, -14},
                     {23, -8},
                     {23, 8},
                     {19, 14},
                     {0, 2},
                     {0, 2},
                     {-19, 14},
                     {-23, 8},
                     {-23, -8},
                     {-19, -14}},
                    hue::Red);
        sketch.flatShape(neckBeads(QList<QPointF>{{-17, -5}, {-17, 5}, {-10, 0}, {17, -5}, {17, 5}, {10, 0}}, 1.9),
                         hue::White);
        sketch.oval({}, 5, 6, hue::Red);
    });
}

void drawBellCollar(const Sketch &sketch, const Neckline &neckline)
{
    drawNeckBand(sketch, neckline.band, 7, hue::Rose);
    sketch.flatShape(neckBeads(neckline.band, 1.6, 2), hue::Yellow);
    sketch.placed(neckline.throat, neckline.lift, 1, [&] {
        sketch.disc({0, 9}, 10, hue::Amber);
        QPainterPath slit = oval({0, 11}, 2.4, 2.4);
        slit.addRect(-1, 13, 2, 5);
        slit.addRect(-9, 5, 18, 1.6);
        sketch.flatShape(slit, hue::Ink);
        sketch.flatDisc({-5, 10}, 1.8, hue::White);
    });
}

void drawRuff(const Sketch &sketch, const Neckline &neckline)
{
    const QPolygonF frill = QTransform::fromScale(1.16, 1.16).map(neckline.band);
    sketch.flatShape(neckBeads(frill, 10.5), hue::Ink);
    sketch.flatShape(neckBeads(frill, 8), hue::White);
    QPainterPath pleats;
    for (qsizetype index = 1; index < frill.size(); ++index) {
        const QLineF gap(frill[index - 1], frill[index]);
        const QPointF across = QLineF::fromPolar(6.5, gap.angle() + 90).p2();
        pleats.moveTo(gap.center() - across);
        pleats.lineTo(gap.center() + across);
    }
    sketch.painter().strokePath(pleats, QPen(QColor(hue::Slate), 1.6, Qt::SolidLine, Qt::FlatCap));
}

void drawBandana(const Sketch &sketch, const Neckline &neckline)
{
    drawNeckBand(sketch, neckline.band, 6, hue::Green);
    sketch.placed(neckline.throat, neckline.lift, 1, [&] {
        sketch.blob({{-23, -7}, {-23, -7}, {0, 0}, {23, -7}, {23, -7}, {14, 13}, {0, 26}, {0, 26}, {-14, 13}},
                    hue::Green);
        sketch.flatShape(neckBeads(QList<QPointF>{{-13, 1}, {0, 4}, {13, 1}, {-6, 10}, {6, 10}, {0, 18}}, 2.1),
                         hue::White);
    });
}

void drawScarf(const Sketch &sketch, const Neckline &neckline)
{
    sketch.placed(neckline.throat, neckline.lift + 8, 1, [&] {
        sketch.poly({{-7, 0}, {7, 0}, {9, 32}, {4, 28}, {0, 33}, {-4, 28}, {-9, 32}}, hue::Orange);
        QPainterPath stripes;
        for (const double top : {11.0, 20.0})
            stripes.addRect(-6.5, top, 13, 4);
        sketch.flatShape(stripes, hue::Cream);
    });
    drawNeckBand(sketch, neckline.band, 12, hue::Orange);
    QPainterPath stripes;
    for (qsizetype index = 1; index < neckline.band.size(); index += 2) {
        const QLineF stretch(neckline.band[index - 1], neckline.band[index]);
        stripes.moveTo(stretch.pointAt(0.25));
        stripes.lineTo(stretch.pointAt(0.75));
    }
    sketch.painter().strokePath(stripes, QPen(QColor(hue::Cream), 12, Qt::SolidLine, Qt::FlatCap));
}

void drawPearls(const Sketch &sketch, const Neckline &neckline)
{
    sketch.flatShape(neckBeads(neckline.band, 6.2), hue::Ink);
    sketch.flatShape(neckBeads(neckline.band, 4.2), 0xeedff0);
    sketch.flatShape(neckBeads(neckline.band.translated(-1, -1), 2.2), Qt::white);
    sketch.placed(neckline.throat, neckline.lift, 1, [&] { sketch.shape(heart({0, 11}, 9), hue::Rose); });
}

struct NeckwearArt
{
    Garment id;
    void (*draw)(const Sketch &, const Neckline &);
    double bandReach;
    QRectF pendant; ///< Around the throat.
};

constexpr std::array NeckwearArts{
    NeckwearArt{Garment::BowTie, drawBowTie, 5, {-26, -14, 52, 34}},
    NeckwearArt{Garment::BellCollar, drawBellCollar, 7, {-12, -3, 24, 24}},
    NeckwearArt{Garment::Ruff, drawRuff, 19, {}},
    NeckwearArt{Garment::Bandana, drawBandana, 6, {-25, -9, 50, 37}},
    NeckwearArt{Garment::Scarf, drawScarf, 9, {-16, -3, 26, 38}},
    NeckwearArt{Garment::Pearls, drawPearls, 7, {-10, 0, 20, 22}},
};
static_assert(std::ssize(NeckwearArts) == std::ranges::count(Garments, WornOn::Neck, &GarmentInfo::place));

const NeckwearArt *neckwearArtOf(Garment garment)
{
    const auto art = std::ranges::find(NeckwearArts, garment, &NeckwearArt::id);
    return art == NeckwearArts.end() ? nullptr : &*art;
}

} // namespace

Neckline Neckline::of(const RatPose &pose, double headSize)
{
    // The head hides the neck itself, so the ring lies lower, toward the chest.
    const QPointF toChest = pose.chest - pose.head + QPointF(0, 14);
    const double lean = qRadiansToDegrees(std::atan2(-toChest.x() * pose.facing, std::max(toChest.y(), 6.0)));
    const QTransform ring = QTransform().rotate(lean).translate(0, 13);
    const double ground = -pose.head.y() / headSize;
    const auto at = [&](double degrees, double clearance) {
        const QPointF point = ring.map(onNeckRing(degrees, 33, 27));
        const double rise = std::max(point.y() + clearance - ground, 0.0);
        return point - QPointF(pose.facing * (clearance - 5) / 7, 1) * rise;
    };

    Neckline neckline;
    for (int degrees = -119; degrees <= 119; degrees += 17)
        neckline.band << at(degrees, 5);
    neckline.throat = at(lean * 0.85 + 14 * pose.facing, 14);
    neckline.lift = std::clamp((neckline.throat.y() + 30 - ground) * 4, 0.0, 65.0) * pose.facing;
    return neckline;
}

Neckline Neckline::empty()
{
    Neckline neckline{.throat{0, 19}};
    for (int degrees = -180; degrees <= 180; degrees += 20)
        neckline.band << onNeckRing(degrees, 28, 19);
    return neckline;
}

void paintNeckwear(const Sketch &sketch, Garment garment, const Neckline &neckline)
{
    if (const NeckwearArt *art = neckwearArtOf(garment))
        art->draw(sketch, neckline);
}

QRectF neckwearExtent(Garment garment, const Neckline &neckline)
{
    const NeckwearArt *art = neckwearArtOf(garment);
    if (!art)
        return {};
    const double reach = art->bandReach;
    const QRectF swung = QTransform().rotate(neckline.lift).mapRect(art->pendant) | art->pendant;
    return neckline.band.boundingRect().adjusted(-reach, -reach, reach, reach) | swung.translated(neckline.throat);
}

} // namespace ratcade::pet
