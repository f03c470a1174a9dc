#include "widgets/breakout/art/brick_painter.h"

namespace ratcade::breakout {
namespace {

/// Bricks are drawn twice as wide as high, and stretched to their cell.
constexpr QRectF Design(-32, -16, 64, 32);
constexpr QRectF Body(-30.5, -14.5, 61, 29);

void paintBody(QPainter &painter, const QColor &colour, double radius = 5)
{
    painter.fillPath(roundedBox(Body, radius), colour.darker(145));
    painter.fillPath(roundedBox(Body.adjusted(0, 0, 0, -4), radius), colour);
    paintLine(painter, {-30 + radius * 1.2, -10.5}, {30 - radius * 1.2, -10.5}, mix(colour, Qt::white, 0.42), 3);
}

/// One mark for each hit that is left.
template <typename Paint>
void paintMarks(int hits, Paint paint)
{
    for (int mark = 0; mark < hits; ++mark)
        paint(QPointF((mark - (hits - 1) / 2.0) * 16, 0.5));
}

void paintCracks(QPainter &painter, int damage, const QColor &colour)
{
    for (int crack = 0; crack < damage; ++crack) {
        const double side = crack == 0 ? 1 : -1;
        QPainterPath line({side * 25, side * -14});
        for (const QPointF corner : {QPointF(19, -5), QPointF(24, 0), QPointF(17, 10)})
            line.lineTo(corner * side);
        painter.strokePath(line, roundPen(colour, 2));
    }
}

void paintLeaf(QPainter &painter, QPointF stem, QPointF tip, const QColor &colour)
{
    const QPointF across = QPointF(stem.y() - tip.y(), tip.x() - stem.x()) * 0.5;
    QPainterPath leaf = curve(stem, (stem + tip) / 2 + across, tip);
    leaf.quadTo((stem + tip) / 2 - across, stem);
    painter.fillPath(leaf, colour);
}

/// Each colour has a shape of its own, so that bricks can be told apart without seeing it.
QPainterPath emblemOf(Brick brick)
{
    switch (brick) {
    case Brick::Red:
        return heart({}, 7);
    case Brick::Orange:
        return oval({}, 6, 6) - oval({}, 3, 3);
    case Brick::Yellow:
    case Brick::GrownYellow:
        return star({0, 0.5}, 7.5);
    case Brick::Green:
    case Brick::GrownGreen:
        return polygon({{0, -6}, {7, 5}, {-7, 5}});
    case Brick::Cyan:
        return roundedBox({-7, -5, 14, 3.5}, 1.5) + roundedBox({-7, 1.5, 14, 3.5}, 1.5);
    case Brick::Blue:
    case Brick::GrownBlue:
        return oval({}, 6.5, 6.5) - oval({4, -2}, 5.5, 5.5);
    case Brick::Magenta:
    case Brick::GrownMagenta:
        return polygon({{0, -7}, {5, 0}, {0, 7}, {-5, 0}});
    case Brick::Slate:
    case Brick::GrownSlate:
        return roundedBox({-5, -5, 10, 10}, 1);
    default:
        return {};
    }
}

void paintBreakable(QPainter &painter, const BrickInfo &info, int hits)
{
    QColor colour = colourOf(info.id);
    if (info.family == Family::Tough || info.family == Family::Invisible)
        colour = colour.darker(70 + 18 * hits);
    paintBody(painter, colour, info.family == Family::Grown || info.family == Family::Healing ? 11 : 5);

    const QColor deep = colour.darker(190);
    const bool isDark = qGray(colour.rgb()) < 150;
    painter.fillPath(emblemOf(info.id).translated(-19, 0.5),
                     isDark ? mix(colour, Qt::white, 0.55) : colour.darker(150));
    switch (info.family) {
    case Family::Grown:
        paintLeaf(painter, {-8, 6}, {9, -5}, deep);
        break;
    case Family::Tough:
    case Family::Invisible:
        paintMarks(hits, [&](QPointF at) { paintJoined(painter, {{at, 4, at, 4}}, QColor(0xf2f5ff), 1.5, deep); });
        paintCracks(painter, std::min(info.hits, 3) - hits, deep);
        break;
    case Family::Healing:
        paintMarks(hits, [&](QPointF at) {
            paintLine(painter, at - QPointF(4.5, 0), at + QPointF(4.5, 0), Qt::white, 3.6);
            paintLine(painter, at - QPointF(0, 4.5), at + QPointF(0, 4.5), Qt::white, 3.6);
        });
        break;
    case Family::Crate:
        painter.strokePath(roundedBox({-26, -10, 52, 17}, 1), QPen(deep, 1.6));
        paintMarks(hits, [&](QPointF at) { paintLine(painter, at + QPointF(-4, 5), at + QPointF(4, -9), deep, 3.5); });
        break;
    case Family::Hidden:
        for (const double x : {-8.0, 8.0})
            painter.fillPath(oval({x, 0}, 3.5, 5), deep);
        break;
    case Family::Bomb:
        painter.fillPath(oval({-2, 1}, 9.5, 9.5), QColor(0x1c1220));
        painter.strokePath(curve({4, -5}, {8, -10}, {13, -6}), roundPen(QColor(0x1c1220), 2.4));
        painter.fillPath(star({16, -5}, 6.5, 6, 0.45), QColor(0xffe45c));
        painter.fillPath(oval({-5, -2}, 2.4, 2.4), QColor(0x9d93a6));
        break;
    case Family::Fire:
        for (const auto &[x, size] : {std::pair(-17.0, 7.0), std::pair(0.0, 11.0), std::pair(17.0, 7.0)})
            painter.fillPath(QTransform(size, 0, 0, size, x, 10 - size).map(flameShape()), QColor(0xffe45c));
        break;
    case Family::Seed:
        paintLine(painter, {0, 8}, {0, 0}, 0x9be36b, 2.6);
        paintLeaf(painter, {0, 2}, {-16, -6}, 0x9be36b);
        paintLeaf(painter, {0, 2}, {16, -7}, 0x9be36b);
        break;
    default:
        break;
    }
}

void paintUnbreakable(QPainter &painter, const BrickInfo &info)
{
    const QColor colour = colourOf(info.id);
    if (info.family == Family::Stone) {
        const QPainterPath rock =
            polygon({{-30, -4}, {-22, -13}, {8, -14}, {26, -11}, {30, 3}, {24, 13}, {-14, 14}, {-28, 9}});
        painter.fillPath(rock, colour);
        painter.strokePath(rock, roundPen(colour.darker(170), 2.4));
        painter.fillPath(polygon({{-24, -4}, {-19, -10}, {6, -11}, {-4, -3}}), colour.lighter(128));
        paintLine(painter, {6, 5}, {18, 2}, colour.darker(140), 2);
    } else if (info.family == Family::Steel) {
        painter.fillRect(Design.adjusted(0.5, 0.5, -0.5, -0.5), colour.lighter(150));
        painter.fillRect(Design.adjusted(3, 3, -0.5, -0.5), colour.darker(140));
        painter.fillRect(Design.adjusted(3, 3, -3, -3), colour);
        for (const double x : {-24.0, -9.0, 6.0})
            painter.fillPath(polygon({{x, 7}, {x + 10, -7}, {x + 17, -7}, {x + 7, 7}}), QColor(0xe8bd3a));
    } else if (info.family == Family::Bumper) {
        painter.fillPath(roundedBox(Body, 14), colour);
        painter.strokePath(roundedBox(Body.adjusted(1.5, 1.5, -1.5, -1.5), 13), QPen(QColor(0xff9df0), 3));
        painter.fillPath(star({}, 11, 8, 0.5), Qt::white);
    } else {
        painter.fillRect(Design, colour.darker(190));
        for (const QRectF block :
             {QRectF(-31, -15, 40, 14), QRectF(11, -15, 20, 14), QRectF(-31, 1, 20, 14), QRectF(-9, 1, 40, 14)})
            painter.fillRect(block, colour);
    }
}

} // namespace

QColor colourOf(Brick brick)
{
    using enum Brick;
    static constexpr EnumMap<Brick, QRgb> Colours{
        {Red, 0xf2475b},          {Orange, 0xff8f33},     {Yellow, 0xffd93f},     {Green, 0x4ccb63},
        {Cyan, 0x38d3ea},         {Blue, 0x4f7df0},       {Magenta, 0xee6ad0},    {White, 0xeceaf4},
        {Slate, 0x7d7a96},        {GrownGreen, 0x4ccb63}, {GrownBlue, 0x4f7df0},  {GrownYellow, 0xffd93f},
        {GrownMagenta, 0xee6ad0}, {GrownWhite, 0xeceaf4}, {GrownSlate, 0x7d7a96}, {Tough1, 0x9db2d9},
        {Tough2, 0x9db2d9},       {Tough3, 0x9db2d9},     {Invisible, 0x9db2d9},  {Healing1, 0x1fae8e},
        {Healing2, 0x1fae8e},     {Healing3, 0x1fae8e},   {Crate, 0xd09a5b},      {Hidden, 0xc9b8f5},
        {Bomb, 0xd8344a},         {Fire, 0xe8551c},       {Seed, 0x85552f},       {Stone, 0x94908a},
        {Steel, 0x596078},        {Bumper, 0x7a2fb5},     {Wall, 0x6b4d52}};
    return Colours[brick];
}

void paintArcadeBrick(QPainter &painter, const QRectF &cell, Brick brick, int hits)
{
    const PainterScope scope(painter);
    painter.translate(cell.center());
    painter.scale(cell.width() / Design.width(), cell.height() / Design.height());
    if (isUnseen(brick, hits))
        painter.strokePath(roundedBox(Body.adjusted(1, 1, -1, -1), 5),
                           QPen(colourOf(brick), 2.4, brick == Brick::Hidden ? Qt::DotLine : Qt::DashLine));
    else if (hits > 0)
        paintBreakable(painter, infoOf(brick), hits);
    else
        paintUnbreakable(painter, infoOf(brick));
}

Picture brickPicture(Brick brick)
{
    return [brick](QPainter &painter, const QRectF &box) {
        const QRectF ground(-38, -26, 76, 52);
        const PainterScope scope(painter, ground, box);
        painter.fillPath(roundedBox(ground, 9), QColor(0x271c52));
        paintArcadeBrick(painter, Design, brick, infoOf(brick).hits);
    };
}

QPainterPath flameShape()
{
    QPainterPath flame({0.1, -1.1});
    flame.cubicTo({0.3, -0.4}, {0.8, -0.2}, {0.75, 0.35});
    flame.cubicTo({0.7, 1.15}, {-0.7, 1.15}, {-0.75, 0.35});
    flame.quadTo({-0.75, 0}, {-0.5, -0.4});
    flame.lineTo(-0.3, -0.1);
    flame.quadTo({-0.35, -0.7}, {0.1, -1.1});
    return flame;
}

} // namespace ratcade::breakout
