#include "widgets/breakout/field_painter.h"

#include "model/breakout/world.h"
#include "model/common/random.h"
#include "widgets/art/painting.h"
#include "widgets/breakout/art/brick_painter.h"

namespace ratcade::breakout {
namespace {

constexpr int StarCount = 70;
constexpr double GlowShare = 2.1;

void paintSkyline(QPainter &painter)
{
    constexpr double MaxHeight = 110;
    Random random(Seed{7});
    for (double left = 0; left < FieldWidth;) {
        const double width = std::min<double>(random.between(38, 72), FieldWidth - left);
        const double height = random.between(45, static_cast<int>(MaxHeight));
        const QRectF house(left, FieldHeight - height, width, height);
        Random windows(random.fork());
        left += width;
        painter.fillRect(house, QColor(0x291c4b));
        for (int floor = 0; floor < static_cast<int>(height - 14) / 18; ++floor) {
            for (int room = 0; room < static_cast<int>(width - 8) / 14; ++room) {
                if (windows.chance(0.3))
                    painter.fillRect(QRectF(house.left() + 8 + room * 14, house.top() + 10 + floor * 18, 6, 8),
                                     QColor(0x473466));
            }
        }
    }
}

} // namespace

void paintFrame(QPainter &painter, const QColor &colour)
{
    QPainterPath frame = roundedBox(FramedField, 2 * FrameWidth);
    frame.addRect(FieldRect);
    frame.setFillRule(Qt::OddEvenFill);
    painter.fillPath(frame, colour);
}

void paintSky(QPainter &painter)
{
    QLinearGradient sky(0, 0, 0, FieldHeight);
    sky.setColorAt(0, QColor(0x15102e));
    sky.setColorAt(0.6, QColor(0x271c52));
    sky.setColorAt(1, QColor(0x4a2a6b));
    painter.fillRect(FieldRect, sky);

    Random random(Seed{1});
    for (int index = 0; index < StarCount; ++index) {
        const QPointF centre{random.real(8, FieldWidth - 8), random.real(8, FieldHeight - 130)};
        const double radius = random.real(1.5, 4);
        painter.fillPath(star(centre, radius, 4, 0.35), withAlpha(0xcdbfff, radius / 10));
    }
    paintSkyline(painter);
}

void paintClassicBrick(QPainter &painter, const QRectF &cell, Brick brick)
{
    const QColor colour = colourOf(brick);
    const QRectF body = cell.adjusted(1.5, 1.5, -1.5, -1.5);
    painter.fillPath(roundedBox(body, 4), colour.darker(140));
    painter.fillPath(roundedBox(body.adjusted(0, 0, 0, -3), 4), colour);
    painter.fillPath(roundedBox({body.left() + 4, body.top() + 2, body.width() - 8, 3}, 1.5),
                     mix(colour, Qt::white, 0.45));

    // A dot for every ten points tells the rows apart without colour.
    const int dots = pointsFor(brick) / pointsFor(Brick::Cyan);
    for (int dot = 0; dot < dots; ++dot)
        painter.fillPath(oval(body.center() + QPointF((dot - (dots - 1) / 2.0) * 7, 1), 1.7, 1.7), colour.darker(150));
}

void paintWall(QPainter &painter, const BrickWall &wall)
{
    for (int row = 0; row < wall.rows(); ++row) {
        for (int column = 0; column < wall.columns(); ++column) {
            if (const auto brick = wall.brickAt({row, column}))
                paintClassicBrick(painter, wall.boxOf({row, column}), *brick);
        }
    }
}

void paintPaddle(QPainter &painter, const QRectF &box)
{
    const double radius = box.height() / 2;
    painter.fillPath(roundedBox(box, radius), QColor(0xff6f9c));
    const QRectF middle = box.adjusted(radius * 2.2, 0, -radius * 2.2, 0);
    painter.fillRect(middle, QColor(FieldInk));
    painter.fillRect(middle.adjusted(0, box.height() * 0.7, 0, 0), QColor(0xd9c8d8));
    painter.fillPath(
        roundedBox({box.left() + radius * 0.7, box.top() + radius * 0.3, box.width() - radius * 1.4, radius * 0.4},
                   radius * 0.2),
        withAlpha(Qt::white, 0.6));
}

void paintBall(QPainter &painter, QPointF centre, double radius)
{
    QRadialGradient glow(centre, radius * GlowShare);
    glow.setColorAt(0.4, withAlpha(0xffe9a8, 0.45));
    glow.setColorAt(1, withAlpha(0xffe9a8, 0));
    painter.fillRect(squareAround(centre, radius * GlowShare), glow);
    painter.fillPath(oval(centre, radius, radius), QColor(0xffe3a1));
    painter.fillPath(oval(centre - QPointF(radius, radius) * 0.14, radius * 0.76, radius * 0.76), QColor(Qt::white));
}

void paintHeading(QPainter &painter, const Ball &ball)
{
    constexpr int Dots = 5;
    for (int dot = 1; dot <= Dots; ++dot)
        painter.fillPath(oval(ball.position + ball.direction * (8 + dot * 13), 2.6, 2.6),
                         withAlpha(FieldInk, 0.9 - 0.14 * dot));
}

QRectF ballExtent(QPointF centre, double radius)
{
    return squareAround(centre, std::max(radius, BallRadius) * GlowShare);
}

void paintBreakoutSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, {0, 0, 100, 100}, box);
    paintOutlined(painter, roundedBox({4, 4, 92, 92}, 20), QColor(0x271c52), 5);
    const std::array bricks{std::pair(QPointF(15, 17), Brick::Red), std::pair(QPointF(52, 17), Brick::Orange),
                            std::pair(QPointF(15, 35), Brick::Cyan)};
    for (const auto &[corner, brick] : bricks)
        painter.fillPath(roundedBox({corner, QSizeF(33, 14)}, 4), colourOf(brick));
    paintBall(painter, {66, 53}, 8);
    painter.fillPath(roundedBox({28, 73, 44, 11}, 5.5), QColor(FieldInk));
}

} // namespace ratcade::breakout
