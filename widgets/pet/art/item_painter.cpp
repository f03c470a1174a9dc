#include "widgets/pet/art/item_painter.h"

#include "widgets/pet/art/furnishing_painter.h"
#include "widgets/pet/items/item_art.h"

namespace ratcade::pet {
namespace {

void paintHide(QPainter &painter, Layer layer)
{
    const QColor shell(0xb0714a);
    QPainterPath door({-52, 0});
    door.cubicTo({-58, -132}, {78, -132}, {72, 0});
    door.closeSubpath();
    if (layer == Layer::Back) {
        paintShadow(painter, {0, -1}, 112, 11);
        painter.fillPath(door, QColor(0x4a302d));
        return;
    }
    QPainterPath dome({-102, 0});
    dome.cubicTo({-112, -204}, {112, -204}, {102, 0});
    dome.lineTo(72, 0);
    dome.cubicTo({78, -132}, {-58, -132}, {-52, 0});
    dome.closeSubpath();
    paintOutlined(painter, dome, shell);
    for (const QLineF fibre : {QLineF(-86, -22, -84, -48), QLineF(-70, -62, -62, -88), QLineF(-78, -84, -62, -112),
                               QLineF(-40, -112, -22, -124), QLineF(24, -124, 46, -114), QLineF(66, -100, 79, -76),
                               QLineF(87, -52, 89, -26)})
        paintLine(painter, fibre.p1(), fibre.p2(), shell.darker(130), 3);
    for (const QPointF tip : {QPointF(-36, -180), QPointF(38, -186)}) {
        const QPointF stem(0, -152);
        QPainterPath leaf = curve(stem, (stem + tip) / 2 - QPointF(0, 26), tip);
        leaf.quadTo((stem + tip) / 2 + QPointF(0, 18), stem);
        paintOutlined(painter, leaf, QColor(0x6cc25f), 2.5);
    }
}

void paintWaterBottle(QPainter &painter)
{
    paintJoined(painter, {{{40, -70}, 5.5, {40, -44}, 5.5}, {{40, -44}, 5.5, {2, -3}, 5}}, QColor(0xd5dbe6), 3);
    const QRectF flask(8, -236, 64, 150);
    painter.fillPath(roundedBox(flask, 22), withAlpha(0xf0fbff, 0.85));
    QPainterPath water = roundedBox(flask.adjusted(0, 44, 0, 0), 22);
    water.addRect(QRectF(flask.left(), flask.top() + 44, flask.width(), 30));
    water.setFillRule(Qt::WindingFill);
    painter.fillPath(water, QColor(0x86d0f2));
    painter.strokePath(roundedBox(flask, 22), roundPen(QColor(OutlineColour), 3));
    paintLine(painter, {21, -212}, {21, -160}, withAlpha(Qt::white, 0.8), 6);
    paintOutlined(painter, roundedBox({3, -142, 74, 11}, 4), QColor(0x8e9bb5), 2.5);
    paintOutlined(painter, roundedBox({21, -92, 38, 26}, 6), QColor(0xee6a8c));
}

} // namespace

bool hasFrontLayer(ItemKind kind)
{
    const ItemInfo &item = ItemKinds[kind];
    return item.isWithinReach() && item.use != ItemUse::Eat && item.use != ItemUse::Drink;
}

void paintItem(QPainter &painter, const Item &item, Layer layer, const ItemLook &look)
{
    if (layer == Layer::Front && !hasFrontLayer(item.kind))
        return;
    const PainterScope scope(painter);
    painter.translate(item.spot.point());
    if (const ItemArt *art = findArt(item.kind))
        art->paint(Sketch(painter), layer, look.motion);
    else if (item.info().toy)
        paintToy(painter, *item.info().toy, layer, look.motion);
    else if (item.info().furnishing)
        paintFurnishing(painter, *item.info().furnishing);
    else if (item.kind == ItemKind::Bowl)
        paintBowl(painter, look.pellets);
    else if (item.kind == ItemKind::WaterBottle)
        paintWaterBottle(painter);
    else
        paintHide(painter, layer);
}

QRectF areaInPlay(const Item &item)
{
    return item.area().adjusted(-ToyTravel, -ToyTravel, ToyTravel, 0);
}

Picture itemPicture(ItemKind kind)
{
    if (const auto furnishing = ItemKinds[kind].furnishing)
        return furnishingPicture(*furnishing);
    return [kind](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, ItemKinds[kind].extent, box);
        for (const Layer layer : EnumValues<Layer>)
            paintItem(painter, {kind}, layer, {.pellets = FullBowl});
    };
}

void paintBowl(QPainter &painter, int pellets)
{
    const QColor glaze(0xe8587a);
    paintShadow(painter, {0, -1}, 68, 9);
    paintOutlined(painter, oval({0, -40}, 52, 12), glaze.darker(150));

    constexpr std::array Pellets{QPointF(-4, -40), QPointF(22, -40),  QPointF(-28, -40), QPointF(38, -42),
                                 QPointF(8, -49),  QPointF(-18, -50), QPointF(28, -51),  QPointF(-36, -47),
                                 QPointF(-4, -59), QPointF(15, -60)};
    constexpr std::array<QRgb, 4> Flavours{0xb9804e, 0xe9b95c, 0x8fc15c, 0xd9935a};
    static_assert(Pellets.size() == FullBowl);
    for (int index = pellets; index-- > 0;)
        paintOutlined(painter, oval(Pellets[index], 11, 8), QColor(Flavours[index % Flavours.size()]), 2.2);

    QPainterPath side = curve({-52, -40}, {0, -22}, {52, -40});
    side.lineTo(62, -8);
    side.quadTo({0, 12}, {-62, -8});
    side.closeSubpath();
    paintOutlined(painter, side, glaze);
    painter.fillPath(heart({0, -14}, 10), QColor(0xfff1e0));
}

} // namespace ratcade::pet
