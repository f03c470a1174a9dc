#include "widgets/pet/art/coat_painter.h"

#include <cmath>
#include <numbers>
#include <span>

namespace ratcade::pet::coat {
namespace {

// Where curls, bristles and tufts grow. The radius is that of a tuft.
constexpr std::array BackRoots{Dab{-20, 30, 20, 18}, Dab{26, 30, 20, 14}, Dab{-12, 38, -16, 10}, Dab{30, 33, -16},
                               Dab{2, 41, 4},        Dab{2, 28, 30},      Dab{-30, 30, -2},      Dab{44, 32, 2}};
constexpr std::array FaceRoots{Dab{12, 0, 25, 12}, Dab{-9, 29, 0}, Dab{0, 20, 19}};

constexpr std::array BackFolds{Dab{46, 26, 14, 14}, Dab{35, 28, 16, 15}, Dab{23, 30, 20, 12}, Dab{-24, 30, 8, 11},
                               Dab{-15, 34, 10, 8}};

QColor colourOf(Tone tone, const RatLook &look)
{
    if (tone == Tone::Faint)
        return mix(look.fur, look.markings, 0.45);
    return tone == Tone::Marked ? look.markings : look.belly;
}

QPainterPath overlappingShapes()
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    return path;
}

void paintLayer(QPainter &painter, const Surface &surface, const Layer &layer, const RatLook &look)
{
    QPainterPath path = overlappingShapes();
    for (const Streak &streak : layer.streaks) {
        path.addPolygon(surface.cover(streak));
        if (layer.isOnBothSides && (streak.from.aside > 0 || streak.to.aside > 0))
            path.addPolygon(surface.cover({streak.from.mirrored(), streak.to.mirrored()}));
    }
    painter.fillPath(path, colourOf(layer.tone, look));
}

/// One curl, spike or lock that stands out from \a rim.
void addShag(QPainterPath &path, Texture texture, const QLineF &rim, bool isOdd, double growth)
{
    const QPointF outward = rim.p2() - rim.p1();
    const QPointF across(-outward.y(), outward.x());
    if (texture == Texture::Curly) {
        path.addEllipse(rim.p1() - outward * 2.5, 7.5 + growth, 7.5 + growth);
        return;
    }
    const bool isLong = texture == Texture::Long;
    // The ground flattens what is underneath.
    const double length = (isLong ? 13 : 8) * (isOdd ? 0.7 : 1) * (1 - 0.6 * std::max(outward.y(), 0.0));
    const QPointF droop = isLong ? across * outward.x() * 13 + QPointF(0, 1) : QPointF();
    const QPointF root = rim.p1() - outward * 4;
    const QPointF reach = outward * (length + 4) + droop;
    const QPointF tip = root + reach * (1 + 1.8 * growth / std::hypot(reach.x(), reach.y()));
    const QPointF halfWidth = across * ((isLong ? 10 : 5.5) + growth * 1.2);
    const QPointF fullness = outward * length * (isLong ? 0.8 : 0.2);
    path.moveTo(root - halfWidth);
    path.quadTo(root - halfWidth * 0.8 + fullness, tip);
    path.quadTo(root + halfWidth * 0.8 + fullness, root + halfWidth);
}

QPainterPath shagAround(const Surface &surface, Area area, Texture texture, double growth)
{
    const int count = (texture == Texture::Bristly ? 34 : 24) * (area == Area::Face ? 2 : 3) / 3;
    QPainterPath path = overlappingShapes();
    for (int lock = 0; lock < count; ++lock) {
        const QLineF rim = surface.rim(double(lock) / count);
        const bool isOnSnout = area == Area::Face && (std::hypot(rim.x1(), rim.y1()) > 35 || rim.dy() > 0.7);
        if (!isOnSnout)
            addShag(path, texture, rim, lock % 2 == 1, growth);
    }
    return path;
}

/// Gathers what \a add draws for each of \a dabs that we can see, on both sides of the rat.
template <typename Add>
QPainterPath gathered(const Surface &surface, std::span<const Dab> dabs, Add add)
{
    QPainterPath path = overlappingShapes();
    for (const Dab &dab : dabs) {
        for (const Dab &side : {dab, dab.mirrored()}) {
            if (const double size = surface.shown(side); size > 0.6)
                add(path, side, size);
        }
    }
    return path;
}

QPainterPath grainOf(const Surface &surface, std::span<const Dab> roots, Texture texture)
{
    return gathered(surface, roots, [&](QPainterPath &path, const Dab &root, double size) {
        const QPointF at = surface.place(root);
        if (texture == Texture::Curly) {
            path.arcMoveTo(squareAround(at, 4.6 * size), root.ahead * 9);
            path.arcTo(squareAround(at, 4.6 * size), root.ahead * 9, 260);
        } else if (texture == Texture::Long) {
            const QPointF back = surface.place({root.ahead - 7, root.aside, root.up}) - at;
            path.addPath(curve(at - QPointF(0, 6), at + back, at + back * 0.8 + QPointF(0, 11) * size));
        } else {
            path.moveTo(at + QPointF(-4, -3) * size);
            path.lineTo(at + QPointF(-2, 3) * size);
            path.moveTo(at + QPointF(3, -4) * size);
            path.lineTo(at + QPointF(2, 3) * size);
        }
    });
}

QPainterPath wrinklesOf(const Surface &surface, Area area)
{
    if (area == Area::Face) {
        QPainterPath brow;
        for (const double up : {20.0, 25.0}) {
            const double ahead = 66 - 2.2 * up;
            brow.addPath(curve(surface.place({ahead - 6, -12, up - 2}), surface.place({ahead, 0, up + 4}),
                               surface.place({ahead - 6, 10, up - 1})));
        }
        return brow;
    }
    return gathered(surface, BackFolds, [&](QPainterPath &path, const Dab &fold, double size) {
        const double half = fold.radius * size;
        path.addPath(curve(surface.place({fold.ahead, fold.aside * 0.8, fold.up + half}),
                           surface.place({fold.ahead - 9, fold.aside, fold.up}),
                           surface.place({fold.ahead, fold.aside, fold.up - half})));
    });
}

/// A ragged patch of fur.
void addTuft(QPainterPath &path, QPointF centre, const Dab &root, double size, double growth)
{
    constexpr int Locks = 11;
    const auto edge = [&](double lock, double share) {
        const double angle = 2 * std::numbers::pi * lock / Locks;
        const double lopsided = 1.1 + 0.22 * std::sin(2 * angle + root.ahead) + 0.1 * std::sin(5 * angle);
        return centre + QPointF(std::cos(angle), std::sin(angle)) * (root.radius * size * lopsided * share + growth);
    };
    path.moveTo(edge(0, 0.85));
    for (int lock = 0; lock < Locks; ++lock) {
        path.quadTo(edge(lock + 0.4, 1.1), edge(lock + 1.1, 1.15));
        path.lineTo(edge(lock + 1, 0.85));
    }
}

void paintTufts(QPainter &painter, const Surface &surface, std::span<const Dab> roots, const RatLook &look)
{
    const auto tufts = [&](double growth) {
        return gathered(surface, roots, [&](QPainterPath &path, const Dab &root, double size) {
            if (root.radius > 0)
                addTuft(path, surface.place(root), root, size, growth);
        });
    };
    painter.fillPath(tufts(1.6), look.outline);
    painter.fillPath(tufts(0), look.markings);
}

} // namespace

bool isShaggy(const RatLook &look)
{
    const Texture texture = look.style.texture;
    return texture == Texture::Curly || texture == Texture::Bristly || texture == Texture::Long;
}

const QColor &furAt(Hood part, const RatLook &look)
{
    return patternOf(look.style.marking).hood >= part ? look.markings : look.fur;
}

void paintOutline(QPainter &painter, std::initializer_list<Capsule> body, const Surface &surface, Area area,
                  const RatLook &look)
{
    for (const Capsule &capsule : body)
        painter.fillPath(capsule.path(RatOutline), look.outline);
    if (isShaggy(look)) {
        painter.fillPath(shagAround(surface, area, look.style.texture, RatOutline), look.outline);
        painter.fillPath(shagAround(surface, area, look.style.texture, 0), look.fur);
    }
}

void paintArea(QPainter &painter, const Surface &surface, Area area, const RatLook &look)
{
    for (const Layer &layer : patternOf(look.style.marking).layers) {
        if (layer.area == area)
            paintLayer(painter, surface, layer, look);
    }

    const Texture texture = look.style.texture;
    if (texture == Texture::Smooth || area == Area::Belly)
        return;
    const auto roots = area == Area::Face ? std::span<const Dab>(FaceRoots) : std::span<const Dab>(BackRoots);
    if (texture == Texture::Tufted)
        paintTufts(painter, surface, roots, look);
    else
        painter.strokePath(texture == Texture::Bare ? wrinklesOf(surface, area) : grainOf(surface, roots, texture),
                           roundPen(look.markings, 1.9));
}

} // namespace ratcade::pet::coat
