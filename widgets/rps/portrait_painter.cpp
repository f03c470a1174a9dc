#include "widgets/rps/portrait_painter.h"

#include "widgets/art/symbols.h"

namespace ratcade::rps {
namespace {

constexpr std::array Sides{-1.0, 1.0};

void paintEye(QPainter &painter, QPointF centre, double radius)
{
    painter.fillPath(oval(centre, radius, radius * 1.15), QColor(OutlineColour));
    painter.fillPath(oval(centre - QPointF(radius, radius) * 0.32, radius * 0.36, radius * 0.36), Qt::white);
}

void paintSmile(QPainter &painter, QPointF centre, double halfWidth)
{
    painter.strokePath(
        curve(centre - QPointF(halfWidth, 0), centre + QPointF(0, halfWidth * 0.8), centre + QPointF(halfWidth, 0)),
        roundPen(QColor(OutlineColour), 3));
}

void robot(QPainter &painter)
{
    paintOutlined(painter, roundedBox({-3, -48, 6, 16}, 2), QColor(0xc5d3e6), 2.5);
    paintOutlined(painter, oval({0, -50}, 7, 7), QColor(0xee6a8c));
    paintOutlined(painter, roundedBox({-50, -10, 100, 24}, 7), QColor(0x4b6aa8));
    paintOutlined(painter, roundedBox({-41, -35, 82, 76}, 17), QColor(0xc5d3e6));
    // Its eyes are dice.
    for (const double side : Sides) {
        const QPointF eye(side * 18, -6);
        paintOutlined(painter, roundedBox(squareAround(eye, 13), 5), Qt::white, 2.5);
        for (const double pip : {-6.0, 0.0, 6.0})
            painter.fillPath(oval(eye + QPointF(pip * side, pip), 2.8, 2.8), QColor(OutlineColour));
    }
    paintSmile(painter, {0, 21}, 14);
}

void cat(QPainter &painter)
{
    const QColor fur(0xf5a04c);
    for (const double side : Sides) {
        paintOutlined(painter, polygon({{side * 42, -6}, {side * 42, -52}, {side * 8, -30}}), fur);
        painter.fillPath(polygon({{side * 36, -22}, {side * 37, -42}, {side * 21, -31}}), QColor(0xf8b4b8));
    }
    paintOutlined(painter, oval({0, 4}, 46, 39), fur);
    painter.fillPath(oval({0, 22}, 22, 16), QColor(0xfff1e0));
    for (const double x : {-10.0, 0.0, 10.0})
        paintLine(painter, {x, -31}, {x * 0.8, -20}, fur.darker(135), 4);
    for (const double side : Sides) {
        paintEye(painter, {side * 19, 0}, 7);
        paintSmile(painter, {side * 6.5, 20}, 6.5);
        for (const double y : {12.0, 24.0})
            paintLine(painter, {side * 27, 18}, {side * 56, y}, OutlineColour, 1.6);
    }
    painter.fillPath(polygon({{-6, 11}, {6, 11}, {0, 19}}), QColor(0xe8587a));
}

void clock(QPainter &painter)
{
    for (const double side : Sides) {
        paintOutlined(painter, oval({side * 29, -36}, 17, 15), QColor(Gold));
        paintJoined(painter, {{{side * 22, 34}, 3, {side * 33, 48}, 5}}, QColor(Gold), 3);
    }
    paintOutlined(painter, oval({0, 2}, 43, 43), QColor(0xe8587a));
    paintOutlined(painter, oval({0, 2}, 34, 34), QColor(0xfff6e4), 2.5);
    for (const double side : Sides) {
        paintEye(painter, {side * 13, -8}, 5.5);
        paintLine(painter, {0, 7}, {side * 21, 13}, OutlineColour, 4); // the hands are its moustache
    }
    painter.fillPath(oval({0, 7}, 5, 5), QColor(0xdd9416));
    paintSmile(painter, {0, 21}, 7);
}

void tortoise(QPainter &painter)
{
    const QColor shell(0x9a6a3c);
    const QColor skin(0x8fcf6e);
    paintJoined(painter, {{{-40, 20}, 9, {-42, 40}, 10}, {{2, 20}, 9, {4, 40}, 10}, {{10, 18}, 11, {32, -8}, 11}}, skin,
                3);
    QPainterPath dome({-56, 24});
    dome.cubicTo({-60, -56}, {26, -56}, {22, 24});
    dome.closeSubpath();
    paintOutlined(painter, dome, shell);
    for (const QPointF plate : {QPointF(-17, -18), QPointF(-38, 4), QPointF(-17, 8), QPointF(4, 4)})
        painter.fillPath(star(plate, 10, 3, 1), shell.lighter(135));
    paintOutlined(painter, roundedBox({-58, 20, 82, 10}, 5), shell.lighter(150));
    paintOutlined(painter, oval({35, -16}, 22, 20), skin);
    for (const double side : Sides) {
        paintEye(painter, {36 + side * 9, -18}, 4.5);
        paintLine(painter, {36 + side * 4, -26}, {36 + side * 15, -24}, Qt::white, 4);
    }
    paintSmile(painter, {37, -7}, 7);
}

void owl(QPainter &painter)
{
    const QColor feathers(0x8a6be0);
    paintJoined(painter, {{{0, -4}, 42, {0, 8}, 40}, {{-26, -26}, 13, {-42, -52}, 1}, {{26, -26}, 13, {42, -52}, 1}},
                feathers, 3);
    painter.fillPath(star({0, -33}, 10), QColor(Gold));
    for (const double side : Sides) {
        paintOutlined(painter, oval({side * 19, -6}, 18, 18), QColor(0xfff6e4), 2.5);
        painter.fillPath(oval({side * 18, -5}, 12, 12), QColor(Gold));
        paintEye(painter, {side * 17.5, -5}, 7);
    }
    paintOutlined(painter, polygon({{-7, 7}, {7, 7}, {0, 21}}), QColor(0xff8f33), 2.5);
    paintOutlined(painter, oval({0, 40}, 16, 16), QColor(0xbdf3ff)); // a crystal ball
    painter.fillPath(star({-3, 37}, 9, 4, 0.35), Qt::white);
}

} // namespace

Picture portraitOf(Character character)
{
    return [character](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, {-60, -60, 120, 120}, box);
        constexpr EnumMap<Character, void (*)(QPainter &)> Painters{{Character::Random, robot},
                                                                    {Character::Copycat, cat},
                                                                    {Character::Clockwork, clock},
                                                                    {Character::Tortoise, tortoise},
                                                                    {Character::MindReader, owl}};
        Painters[character](painter);
    };
}

HandLook handOf(Character character)
{
    using enum HandLook::Kind;
    const EnumMap<Character, HandLook> looks{{Character::Random, HandLook::computer()},
                                             {Character::Copycat, {Paw, 0xfff1e0, 0xd97f26}},
                                             {Character::Clockwork, {Robot, 0xffe08f, 0xb83a5c}},
                                             {Character::Tortoise, {Paw, 0xa9dd8c, 0x8a5c31}},
                                             {Character::MindReader, {Paw, 0xcdbcf7, 0x6a4cc0}}};
    return looks[character];
}

} // namespace ratcade::rps
