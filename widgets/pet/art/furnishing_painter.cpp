#include "widgets/pet/art/furnishing_painter.h"

#include "widgets/art/symbols.h"

namespace ratcade::pet {
namespace {

constexpr std::array<QRgb, 4> Party{0xee6a8c, 0xffd970, 0x4fb6a8, 0x9a7be0};

void bunting(QPainter &painter)
{
    const QPainterPath cord = curve({-176, 0}, {0, 72}, {176, 0});
    for (int flag = 0; flag < 6; ++flag) {
        const QPointF left = cord.pointAtPercent(0.06 + flag * 0.15);
        const QPointF right = cord.pointAtPercent(0.19 + flag * 0.15);
        paintOutlined(painter, polygon({left, right, (left + right) / 2 + QPointF(0, 46)}),
                      QColor(Party[flag % Party.size()]), 2.5);
    }
    painter.strokePath(cord, roundPen(QColor(OutlineColour), 3));
}

void painting(QPainter &painter)
{
    painter.rotate(-4);
    paintOutlined(painter, roundedBox({-58, -46, 116, 92}, 5), QColor(0xdd9416));
    paintOutlined(painter, roundedBox({-46, -34, 92, 68}, 2), QColor(0x5a4a9c), 2);
    paintOutlined(painter, polygon({{-33, 0}, {14, -22}, {33, -6}}), QColor(0xffe58f), 2);
    paintOutlined(painter, polygon({{-33, 0}, {33, -6}, {33, 19}, {-33, 23}}), QColor(Gold), 2);
    for (const QPointF hole : {QPointF(-18, 12), QPointF(3, 6), QPointF(20, 11)})
        painter.fillPath(oval(hole, 5, 4.5), QColor(0xdd9416));
}

void herbs(QPainter &painter)
{
    for (const double x : {-36.0, 36.0})
        paintLine(painter, {0, -148}, {x, 0}, 0x96633f, 2.5);
    for (const QPointF tip :
         {QPointF(-62, -18), QPointF(62, -20), QPointF(-42, -50), QPointF(42, -52), QPointF(0, -66)}) {
        const QPointF across = QPointF(-tip.y(), tip.x()) * 0.42;
        QPainterPath leaf = curve({}, tip * 0.6 + across, tip);
        leaf.quadTo(tip * 0.6 - across, {});
        paintOutlined(painter, leaf, QColor(tip.y() < -30 ? 0x7ccb6a : 0x4fae57), 2.5);
    }
    paintOutlined(painter, polygon({{-36, 2}, {36, 2}, {26, 46}, {-26, 46}}), QColor(0xe0855c));
    paintOutlined(painter, roundedBox({-41, -5, 82, 15}, 5), QColor(0xee9d76));
}

void rug(QPainter &painter)
{
    paintOutlined(painter, oval({}, 196, 38), QColor(Party[3]), 2.5);
    for (int ring = 1; ring < 5; ++ring)
        painter.fillPath(oval({}, 196 - ring * 30, 38 - ring * 6.5),
                         ring % 2 == 1 ? QColor(0xfff1e0) : QColor(Party[ring - 2]));
}

void fairyLights(QPainter &painter)
{
    for (const double left : {-176.0, 0.0}) {
        const QPainterPath wire = curve({left, 0}, {left + 88, 64}, {left + 176, 0});
        painter.strokePath(wire, roundPen(QColor(0x3c6b52), 3));
        for (int bulb = 0; bulb < 4; ++bulb) {
            const QPointF centre = wire.pointAtPercent(0.14 + bulb * 0.24) + QPointF(0, 13);
            const QColor colour = QColor(Party[bulb]).lighter(118);
            QRadialGradient glow(centre, 30);
            glow.setColorAt(0.2, withAlpha(colour, 0.7));
            glow.setColorAt(1, withAlpha(colour, 0));
            painter.fillRect(squareAround(centre, 30), glow);
            paintOutlined(painter, oval(centre, 8, 11), colour, 2);
        }
    }
}

void mirrorBall(QPainter &painter)
{
    constexpr double Radius = 40;
    paintLine(painter, {0, -120}, {}, 0x8e9bb5, 3);
    painter.fillPath(oval({}, Radius, Radius), QColor(0xb9c6e6));
    {
        const PainterScope scope(painter);
        painter.setClipPath(oval({}, Radius, Radius), Qt::IntersectClip);
        for (int row = -2; row < 2; ++row) {
            for (int column = -2; column < 2; ++column) {
                const QRectF tile(QPointF(column, row) * 20 + QPointF(1, 1), QSizeF(18, 18));
                const std::array<QRgb, 3> glints{0xffffff, 0xf6d3f0, 0xd3f0f6};
                painter.fillPath(roundedBox(tile, 2), QColor(glints[(row * 2 + column + 9) % glints.size()]));
            }
        }
    }
    painter.strokePath(oval({}, Radius, Radius), roundPen(QColor(OutlineColour), 3));
    for (const QPointF glint : {QPointF(-42, -34), QPointF(48, -14), QPointF(-36, 42)})
        painter.fillPath(star(glint, 13, 4, 0.3), QColor(Gold));
}

struct FurnishingArt
{
    Furnishing id;
    void (*paint)(QPainter &);
    QRectF highlight; ///< The part that shows it best.
};

constexpr Table<FurnishingArt> FurnishingArts{
    {Furnishing::Bunting, bunting, {-104, 4, 158, 96}},
    {Furnishing::Painting, painting, {-66, -56, 132, 112}},
    {Furnishing::Herbs, herbs, {-70, -80, 140, 132}},
    {Furnishing::Rug, rug, {-202, -44, 404, 88}},
    {Furnishing::FairyLights, fairyLights, {-160, -2, 144, 80}},
    {Furnishing::MirrorBall, mirrorBall, {-60, -60, 126, 120}},
};

} // namespace

void paintFurnishing(QPainter &painter, Furnishing furnishing)
{
    const PainterScope scope(painter);
    FurnishingArts[furnishing].paint(painter);
}

Picture furnishingPicture(Furnishing furnishing)
{
    return [furnishing](QPainter &painter, const QRectF &box) {
        const QRectF highlight = FurnishingArts[furnishing].highlight;
        // The rug lies flat in the cage, so its picture tips it up toward us.
        const double tip = furnishing == Furnishing::Rug ? 2.6 : 1;
        const PainterScope scope(painter, QTransform::fromScale(1, tip).mapRect(highlight), box);
        painter.scale(1, tip);
        painter.setClipRect(highlight, Qt::IntersectClip);
        paintFurnishing(painter, furnishing);
    };
}

} // namespace ratcade::pet
