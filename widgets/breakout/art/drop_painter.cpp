#include "widgets/breakout/art/drop_painter.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/art/brick_painter.h"

namespace ratcade::breakout {
namespace {

constexpr QRgb Treasure = 0x9a5b00;
constexpr QRgb ForPaddle = 0x1f6fd0;
constexpr QRgb ForBall = 0x14874f;
constexpr QRgb Magic = 0x8444d6;
constexpr QRgb Penalty = 0xb81d36;

/// Draws the sign on a drop, within about 30 units of the origin.
class Sign
{
public:
    Sign(QPainter &painter, const QColor &ground)
        : m_painter(painter)
        , m_ground(ground)
    {
    }

    void fill(const QPainterPath &shape, const QColor &colour = Qt::white) const { m_painter.fillPath(shape, colour); }
    void cut(const QPainterPath &shape) const { fill(shape, m_ground); }
    void stroke(const QPainterPath &path, double width = 8) const
    {
        m_painter.strokePath(path, roundPen(QColor(Qt::white), width));
    }
    void dot(QPointF centre, double radius) const { fill(oval(centre, radius, radius)); }
    void coin(QPointF centre, double radius) const
    {
        paintJoined(m_painter, {{centre, radius, centre, radius}}, QColor(0xffe07a), 3, m_ground);
    }
    void paddle(double halfWidth, double y) const { line({{-halfWidth, y}, {halfWidth, y}}, 11); }
    void flame(QPointF centre, double size) const
    {
        fill(QTransform(size, 0, 0, size, centre.x(), centre.y()).map(flameShape()));
    }

    void line(std::initializer_list<QPointF> corners, double width = 8) const
    {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(corners)));
        stroke(path, width);
    }

    /// A chevron whose \a tip points along \a direction.
    void chevron(QPointF tip, QPointF direction) const
    {
        const QPointF across(-direction.y(), direction.x());
        line({tip - direction + across, tip, tip - direction - across}, 7);
    }

    /// \a count chevrons on each side of a paddle, outward if \a way is 1 and inward if it is -1.
    void resize(double way, int count) const
    {
        paddle(way > 0 ? 20 : 8, 17);
        for (const double side : {-1.0, 1.0}) {
            for (int index = 0; index < count; ++index)
                chevron({side * ((way > 0 ? 28 : 6) - way * 12 * index), -9}, {side * way * 10, 0});
        }
    }

    void magnet() const
    {
        QPainterPath horseshoe({-16, -22});
        horseshoe.arcTo({-16, -12, 32, 32}, 180, 180);
        horseshoe.lineTo(16, -22);
        m_painter.strokePath(horseshoe, QPen(Qt::white, 14, Qt::SolidLine, Qt::FlatCap));
        cut(roundedBox({-25, -13, 50, 4}, 0));
    }

private:
    QPainter &m_painter;
    QColor m_ground;
};

struct DropArt
{
    PowerUp id;
    QRgb ground;
    void (*paint)(const Sign &);
};

// clang-format off
constexpr Table<DropArt> DropArts{
    {PowerUp::Points100, Treasure, [](const Sign &s) { s.coin({}, 15); }},
    {PowerUp::Points200, Treasure, [](const Sign &s) { s.coin({-11, -6}, 15); s.coin({11, 6}, 15); }},
    {PowerUp::Points500, Treasure, [](const Sign &s) { s.coin({0, -13}, 14); s.coin({-14, 10}, 14); s.coin({14, 10}, 14); }},
    {PowerUp::Points1000, Treasure, [](const Sign &s) { s.fill(polygon({{-29, -2}, {12, -24}, {27, -6}, {27, 19}, {-29, 19}}), 0xffe07a);
                                                        s.cut(oval({-12, 8}, 6, 6)); s.cut(oval({11, 3}, 7, 7)); }},
    {PowerUp::Points2000, Treasure, [](const Sign &s) { s.fill(polygon({{-16, -20}, {16, -20}, {29, -5}, {0, 28}, {-29, -5}}), 0xbdf3ff); }},
    {PowerUp::Points5000, Treasure, [](const Sign &s) { s.fill(star({0, 2}, 33), 0xffe07a); }},
    {PowerUp::Points10000, Treasure, [](const Sign &s) { s.fill(polygon({{-24, 20}, {-30, -16}, {-13, -1}, {0, -26}, {13, -1}, {30, -16}, {24, 20}})); }},
    {PowerUp::GoldRush, Treasure, [](const Sign &s) { for (const QPointF at : {QPointF(-19, 4), QPointF(0, 20), QPointF(19, 4)}) {
                                                          s.line({at - QPointF(0, 26), at}, 4); s.coin(at, 9); } }},
    {PowerUp::ExtraLife, 0xd6336c, [](const Sign &s) { s.fill(heart({0, 1}, 33)); }},
    {PowerUp::ExtraBall, ForBall, [](const Sign &s) { s.dot({-11, 9}, 16); s.line({{6, -14}, {26, -14}}, 7); s.line({{16, -24}, {16, -4}}, 7); }},
    {PowerUp::SplitBalls, ForBall, [](const Sign &s) { s.dot({-17, -13}, 12); s.dot({17, -13}, 12); s.line({{-14, -8}, {0, 14}, {0, 28}, {0, 14}, {14, -8}}, 5); }},
    {PowerUp::Wider, ForPaddle, [](const Sign &s) { s.resize(1, 1); }},
    {PowerUp::Enlarge, ForPaddle, [](const Sign &s) { s.resize(1, 2); }},
    {PowerUp::Sticky, ForPaddle, [](const Sign &s) { s.paddle(22, 14); s.dot({0, -7}, 14); }},
    {PowerUp::Glue, ForPaddle, [](const Sign &s) { s.paddle(22, -2); s.dot({0, -19}, 11); s.line({{-13, 0}, {-13, 16}}); s.line({{7, 0}, {7, 25}}); }},
    {PowerUp::Energy, ForBall, [](const Sign &s) { s.fill(polygon({{10, -32}, {-21, 6}, {-3, 6}, {-10, 32}, {21, -7}, {3, -7}})); }},
    {PowerUp::Unstoppable, ForBall, [](const Sign &s) { s.line({{0, 28}, {0, -26}}); s.chevron({0, -28}, {0, -13}); s.line({{-26, 6}, {-16, 6}}, 13); s.line({{26, 6}, {16, 6}}, 13); }},
    {PowerUp::Explosive, ForBall, [](const Sign &s) { s.fill(star({}, 33, 9, 0.55)); s.cut(oval({}, 9, 9)); }},
    {PowerUp::Burning, ForBall, [](const Sign &s) { s.flame({0, 2}, 29); }},
    {PowerUp::Floor, ForPaddle, [](const Sign &s) { s.line({{-26, 19}, {26, 19}}); s.line({{-20, -20}, {0, 8}, {14, -12}}, 5); s.dot({17, -16}, 8); }},
    {PowerUp::Gun, ForPaddle, [](const Sign &s) { s.paddle(20, 19); s.line({{0, 16}, {0, 2}}, 12); s.line({{0, -14}, {0, -27}}, 7); }},
    {PowerUp::Slowest, ForBall, [](const Sign &s) { s.dot({-5, -2}, 19); s.cut(oval({-5, -2}, 10, 10)); s.dot({-5, -2}, 4); s.line({{-26, 19}, {20, 19}, {24, -6}}); }},
    {PowerUp::Slower, ForBall, [](const Sign &s) { s.dot({0, -14}, 11); s.chevron({0, 24}, {0, 17}); }},
    {PowerUp::Magnet, Magic, [](const Sign &s) { s.magnet(); }},
    {PowerUp::Joker, Magic, [](const Sign &s) { s.fill(polygon({{-22, 20}, {-27, -14}, {-8, 2}, {0, -22}, {8, 2}, {27, -14}, {22, 20}}));
                                                for (const QPointF bell : {QPointF(-27, -15), QPointF(0, -25), QPointF(27, -15)}) s.coin(bell, 6); }},
    {PowerUp::ExtraTime, Magic, [](const Sign &s) { s.stroke(oval({}, 25, 25), 7); s.line({{0, -14}, {0, 1}, {11, 7}}, 6); }},
    {PowerUp::MagicEye, Magic, [](const Sign &s) { QPainterPath eye = curve({-32, 0}, {0, -38}, {32, 0}); eye.quadTo({0, 38}, {-32, 0}); s.fill(eye); s.cut(oval({}, 11, 11)); }},
    {PowerUp::MagicWand, Magic, [](const Sign &s) { s.line({{-20, 22}, {4, -4}}); s.fill(star({11, -12}, 20), 0xffe07a); }},
    {PowerUp::Wildfire, Magic, [](const Sign &s) { s.flame({0, -13}, 16); s.flame({-17, 12}, 15); s.flame({17, 12}, 15); }},
    {PowerUp::NextLevel, Magic, [](const Sign &s) { s.fill(polygon({{-22, -22}, {11, 0}, {-22, 22}})); s.line({{19, -19}, {19, 19}}); }},
    {PowerUp::Mystery, 0x5a6178, [](const Sign &s) { QPainterPath hook({-14, -12}); hook.cubicTo({-14, -32}, {16, -32}, {15, -12});
                                                     hook.cubicTo({14, -2}, {0, -2}, {0, 9}); s.stroke(hook, 9); s.dot({0, 25}, 6); }},
    {PowerUp::LoseLife, Penalty, [](const Sign &s) { s.fill(heart({0, 2}, 29)); s.cut(polygon({{-2, -20}, {-10, -2}, {1, 6}, {-3, 30}, {10, 4}, {0, -4}, {6, -20}})); }},
    {PowerUp::Narrower, Penalty, [](const Sign &s) { s.resize(-1, 1); }},
    {PowerUp::Shrink, Penalty, [](const Sign &s) { s.resize(-1, 2); }},
    {PowerUp::Fastest, Penalty, [](const Sign &s) { for (const double y : {-24.0, -8.0, 8.0}) s.chevron({0, y}, {0, -15}); }},
    {PowerUp::Faster, Penalty, [](const Sign &s) { s.dot({0, 14}, 11); s.chevron({0, -22}, {0, -17}); }},
    {PowerUp::BadMagnet, Penalty, [](const Sign &s) { s.magnet(); }},
    {PowerUp::Cancel, Penalty, [](const Sign &s) { s.line({{-16, -16}, {16, 16}}, 10); s.line({{16, -16}, {-16, 16}}, 10); }},
    {PowerUp::Freeze, Penalty, [](const Sign &s) { for (const QPointF arm : {QPointF(0, 25), QPointF(22, 12), QPointF(22, -12)}) s.line({arm, -arm}, 6); s.dot({}, 9); }},
    {PowerUp::Dark, Penalty, [](const Sign &s) { s.dot({}, 25); s.cut(oval({12, -9}, 20, 20)); }},
    {PowerUp::Chaos, Penalty, [](const Sign &s) { s.line({{-24, 14}, {-13, -18}, {0, 18}, {9, -10}, {24, 4}}, 7); }},
    {PowerUp::Ghost, Penalty, [](const Sign &s) { s.dot({0, -6}, 20); s.fill(polygon({{-20, -6}, {20, -6}, {20, 25}, {10, 16}, {0, 25}, {-10, 16}, {-20, 25}}));
                                                  s.cut(oval({-8, -6}, 4, 6)); s.cut(oval({8, -6}, 4, 6)); }},
    {PowerUp::Weak, Penalty, [](const Sign &s) { s.stroke(oval({}, 21, 21), 6); s.fill(polygon({{-21, 3}, {21, 3}, {12, 19}, {-12, 19}})); }},
};
// clang-format on

} // namespace

void paintDrop(QPainter &painter, const QRectF &box, PowerUp powerUp)
{
    const PainterScope scope(painter, {-56, -56, 112, 112}, box);
    const DropArt &art = DropArts[powerUp];
    const QPainterPath shape = isBad(powerUp) ? star({}, 53, 8, 0.7) : oval({}, 46, 46);
    painter.fillPath(shape, QColor(art.ground));
    if (infoOf(powerUp).seconds == Lasting)
        painter.strokePath(shape, roundPen(QColor(Gold), 11));
    else
        painter.strokePath(shape, roundPen(mix(art.ground, Qt::white, 0.6), 5));
    art.paint(Sign(painter, art.ground));
}

Picture dropPicture(PowerUp powerUp)
{
    return [powerUp](QPainter &painter, const QRectF &box) { paintDrop(painter, box, powerUp); };
}

} // namespace ratcade::breakout
