#include "widgets/pet/art/prop_painter.h"

#include "widgets/art/symbols.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/theme/easing.h"
#include "widgets/theme/theme.h"

namespace ratcade::pet {
namespace {

constexpr double Outline = 2;
constexpr QRgb Leaf = 0x5fb854;

/// Three of something, drifting up from the head one after another and shrinking away.
template <typename Paint>
void paintRising(QPainter &painter, double time, double hertz, double side, Paint paint)
{
    for (int index = 0; index < 3; ++index) {
        const double age = std::fmod(time * hertz + index / 3.0, 1.0);
        const double size = plateau(age, 0, 1, 0.22) * (0.7 + 0.5 * age);
        const PainterScope scope(painter);
        painter.translate(side * (34 + 40 * age + 7 * wave(age, 1.2, index * 0.3)), -50 - 66 * age);
        painter.scale(size, size);
        if (size > 0.05)
            paint();
    }
}

void paintThought(QPainter &painter, double time, double side, const Picture &wish)
{
    const QPointF centre(side * 68, -96 + 2 * wave(time, 0.5));
    paintJoined(painter, {{{side * 42, -48}, 4, {side * 42, -48}, 4}}, Qt::white, Outline);
    paintJoined(painter, {{centre - QPointF(10, 0), 29, centre + QPointF(10, 0), 29}}, Qt::white, Outline);
    wish(painter, squareAround(centre, 23));
}

void paintIcePack(QPainter &painter, double time, double side)
{
    const QColor rubber(0x8fd0f0);
    paintJoined(painter, {{{-12, -43}, 11, {12, -43}, 11, 2}, {{0, -50}, 8, {0, -58}, 4}}, rubber, Outline);
    paintOutlined(painter, roundedBox({-8, -66, 16, 7}, 2), Qt::white, Outline);
    const double fall = std::fmod(time * 0.4, 1.0);
    const QPointF drop(side * 52, -56 + 22 * fall);
    paintJoined(painter, {{drop - QPointF(0, 10), 0.3, drop, 5 * plateau(fall, 0, 1, 0.2)}}, rubber, 1.4);
}

} // namespace

void paintTreat(QPainter &painter, Treat treat)
{
    switch (treat) {
    case Treat::Peas:
        paintJoined(painter, {{{-13, 7}, 7, {13, -7}, 7, 2.5}, {{13, -7}, 4, {19, -15}, 1}}, QColor(0x3f9a4a), Outline);
        for (const double step : {-1.0, 0.0, 1.0})
            paintOutlined(painter, oval({step * 10, step * -5.4}, 5.6, 5.6), QColor(0xa4e06f), 1.2);
        break;
    case Treat::Blueberry:
        paintOutlined(painter, oval({}, 16, 15), QColor(0x5868c9), Outline);
        painter.fillPath(star({3, -6}, 6.5), QColor(0x2f3578));
        painter.fillPath(oval({-8, -2}, 2.6, 4), withAlpha(Qt::white, 0.5));
        break;
    case Treat::Banana: {
        QPainterPath banana({-19, 3});
        banana.cubicTo({-2, 8}, {10, -2}, {11, -19});
        banana.lineTo(16, -19);
        banana.cubicTo({27, 12}, {-4, 27}, {-19, 8});
        banana.closeSubpath();
        paintOutlined(painter, banana, QColor(0xffdc55), Outline);
        painter.strokePath(curve({-12, 9}, {12, 14}, {14, -10}), roundPen(QColor(0xd9a820), 1.4));
        break;
    }
    case Treat::Carrot:
        paintJoined(painter, {{{8, -8}, 1.5, {11, -18}, 3.5}, {{8, -8}, 1.5, {18, -11}, 3.5}}, QColor(Leaf), Outline);
        paintJoined(painter, {{{4, -4}, 8.5, {-17, 17}, 1.8, 1}}, QColor(0xff8f33), Outline);
        paintLine(painter, {-6, 0}, {-2, 4}, 0xc9661a, 1.5);
        paintLine(painter, {-8, 11}, {-10, 9}, 0xc9661a, 1.5);
        break;
    case Treat::Broccoli:
        paintJoined(painter, {{{0, 0}, 7, {0, 15}, 5}}, QColor(0xb5df84), Outline);
        paintJoined(painter, {{{-11, -4}, 9, {-9, -6}, 9}, {{11, -4}, 9, {9, -6}, 9}, {{0, -11}, 10, {0, -5}, 8}},
                    QColor(0x3f9a4a), Outline);
        for (const QPointF bud : {QPointF(-11, -7), QPointF(-1, -14), QPointF(3, -5), QPointF(12, -7)})
            painter.fillPath(oval(bud, 2, 2), QColor(0x7ccb6a));
        break;
    }
}

Picture treatPicture(Treat treat)
{
    return [treat](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, TreatExtent, box);
        paintTreat(painter, treat);
    };
}

void paintPellet(QPainter &painter)
{
    paintJoined(painter, {{{-5, 4}, 10, {5, -4}, 10}}, QColor(0xe9b95c), Outline);
    painter.fillPath(oval({-3, 2}, 2, 2), QColor(0xb9804e));
}

void paintEmote(QPainter &painter, Emote emote, double time, double side)
{
    switch (emote) {
    case Emote::None:
        break;
    case Emote::Hearts:
        paintRising(painter, time, 0.6, side, [&] { painter.fillPath(heart({}, 14), QColor(0xf0507c)); });
        break;
    case Emote::Snores:
        paintRising(painter, time, 0.22, side, [&] {
            QPainterPath zed({-7, -7});
            for (const QPointF corner : {QPointF(7, -7), QPointF(-7, 7), QPointF(7, 7)})
                zed.lineTo(corner);
            painter.strokePath(zed, roundPen(QColor(0x8a6be0), 4));
        });
        break;
    case Emote::Sparkles:
        paintRising(painter, time, 0.9, side, [&] { painter.fillPath(star({}, 15, 4, 0.38), QColor(0xffae1a)); });
        break;
    case Emote::Notes:
        paintRising(painter, time, 0.6, side, [&] {
            const QColor ink(0x7a55d6);
            painter.fillPath(oval({-4, 8}, 6.5, 5), ink);
            painter.fillPath(polygon({{0, 8}, {0, -13}, {11, -8}, {11, -3}, {3, -6}, {3, 8}}), ink);
        });
        break;
    case Emote::WantsFood:
        paintThought(painter, time, side, treatPicture(Treat::Carrot));
        break;
    case Emote::WantsPlay:
        paintThought(painter, time, side, paintPlaySymbol);
        break;
    case Emote::Fever:
        paintIcePack(painter, time, side);
        break;
    }
}

void paintFlag(QPainter &painter, const QString &text, double side)
{
    const QRectF cloth = QRectF(0, -134, side * 72, 48).normalized();
    paintJoined(painter, {{{0, 0}, 2.5, {0, -134}, 2.5}}, QColor(0x96633f), Outline);
    paintOutlined(painter, roundedBox(cloth, 6), QColor(Gold));
    QFont font = fontFor(TextStyle::Strong);
    font.setPointSizeF(22);
    // In a very small cage the cloth stays blank. The number line shows the same numbers.
    constexpr double SmallestLegiblePoints = 8;
    if (font.pointSizeF() * painter.transform().m22() < SmallestLegiblePoints)
        return;
    paintText(painter, cloth.adjusted(4, 0, -4, 0), Qt::AlignCenter, text, font, OutlineColour);
}

} // namespace ratcade::pet
