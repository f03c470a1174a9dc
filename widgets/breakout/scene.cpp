#include "widgets/breakout/scene.h"

#include "model/breakout/arcade/level_simulation.h"
#include "widgets/breakout/art/drop_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

namespace ratcade::breakout {
namespace {

using Figures = std::vector<FieldFigure>;

constexpr double DrawnDropRadius = LevelSimulation::DropRadius + 4;
constexpr double ShotRadius = 4.5;
constexpr double GunHeight = 9;
constexpr double EffectPitch = 62;
constexpr QRectF FirstEffectBox(6, 610, 26, 26);
constexpr QRectF FloorBox(0, FieldHeight - 4, FieldWidth, 4);

/// The first of these that is running colours the balls.
constexpr std::array<std::pair<PowerUp, QRgb>, 6> BallTints{{{PowerUp::Burning, 0xff7a2e},
                                                             {PowerUp::Energy, 0x55e6ff},
                                                             {PowerUp::Unstoppable, 0x55e6ff},
                                                             {PowerUp::Explosive, 0xff4a5e},
                                                             {PowerUp::Weak, 0x8c87a0},
                                                             {PowerUp::Chaos, 0xf07df0}}};

struct PaddleLook
{
    bool isSticky = false;
    bool isArmed = false;
    bool isFrozen = false;
    bool isGhost = false;
    bool isSecond = false;

    int variant() const
    {
        return int{isSticky} + 2 * int{isArmed} + 4 * int{isFrozen} + 8 * int{isGhost} + 16 * int{isSecond};
    }
};

void paintPaddleWithLook(QPainter &painter, const QRectF &body, PaddleLook look)
{
    if (look.isGhost) {
        painter.strokePath(roundedBox(body.adjusted(1, 1, -1, -1), PaddleRadius),
                           QPen(withAlpha(FieldInk, 0.5), 1.5, Qt::DotLine));
        return;
    }
    if (look.isArmed)
        painter.fillPath(roundedBox({body.center().x() - 5, body.top() - GunHeight, 10, 14}, 3), QColor(0x7ccb6a));
    paintPaddle(painter, body);
    for (int key = -1; look.isSecond && key <= 1; ++key) // it is steered by the keys
        painter.fillPath(roundedBox(squareAround(body.center() + QPointF(key * 13, 0), 5), 2), QColor(0x1f6fd0));
    if (look.isSticky)
        paintLine(painter, body.topLeft() + QPointF(8, 2), body.topRight() + QPointF(-8, 2), 0xffb21e, 5);
    if (look.isFrozen)
        painter.fillPath(roundedBox(body, PaddleRadius), withAlpha(0x8fe0ff, 0.8));
}

void paintFloor(QPainter &painter, const QRectF &box)
{
    painter.fillRect(box, QColor(0x55e6ff));
}

void paintShot(QPainter &painter, const QRectF &box)
{
    painter.fillPath(oval(box.center(), box.width() / 2, box.height() / 2), QColor(0xa4e06f));
}

FieldFigure dropFigure(PowerUp powerUp, const QRectF &box)
{
    return {{FieldSprite::Drop, powerUp}, box, dropPicture(powerUp)};
}

FieldFigure secondsFigure(int seconds, const QRectF &place)
{
    return {{FieldSprite::Seconds, seconds}, place, [seconds](QPainter &painter, const QRectF &box) {
                QFont font = fontFor(TextStyle::Strong);
                font.setPointSizeF(box.height() * 0.46);
                paintText(painter, box, Qt::AlignCenter, Format::number(seconds), font, FieldInk);
            }};
}

FieldFigure paddleFigure(const Paddle &paddle, const Effects &effects, bool isSecond)
{
    const PaddleLook look{effects.has(PowerUp::Sticky) || effects.has(PowerUp::Glue), effects.has(PowerUp::Gun),
                          effects.has(PowerUp::Freeze), !paddle.isSolid(), isSecond};
    return {{FieldSprite::Paddle, look.variant()},
            paddle.box().adjusted(0, -GunHeight, 0, 0),
            [look, width = paddle.width()](QPainter &painter, const QRectF &box) {
                const QRectF body(0, 0, width, 2 * PaddleRadius);
                const PainterScope scope(painter, body.adjusted(0, -GunHeight, 0, 0), box);
                paintPaddleWithLook(painter, body, look);
            }};
}

std::optional<QRgb> ballTint(const Effects &effects)
{
    for (const auto &[powerUp, tint] : BallTints) {
        if (effects.has(powerUp))
            return tint;
    }
    return std::nullopt;
}

FieldFigure ballFigure(QPointF centre, double radius, std::optional<QRgb> tint)
{
    return {{FieldSprite::Ball, qRound(radius * 10), tint.value_or(0)},
            ballExtent(centre, radius),
            [radius, tint](QPainter &painter, const QRectF &box) {
                const PainterScope scope(painter, ballExtent({}, radius), box);
                if (tint)
                    painter.fillPath(star({}, radius * 1.75, 10, 0.72), QColor(*tint));
                paintBall(painter, {}, radius);
            }};
}

/// In a row below the paddles, each with the seconds that it has left.
void addEffects(Figures &figures, const Effects &effects)
{
    const double pitch = std::min(EffectPitch, FieldWidth / double(effects.running().size() + 1));
    QRectF icon = FirstEffectBox;
    for (const Effect &effect : effects.running()) {
        figures.push_back(dropFigure(effect.powerUp, icon));
        if (effect.stepsLeft != Lasting) {
            const int seconds = (effect.stepsLeft + StepsPerSecond - 1) / StepsPerSecond;
            figures.push_back(secondsFigure(seconds, icon.translated(icon.width(), 0)));
        }
        icon.translate(pitch, 0);
    }
}

} // namespace

std::vector<FieldFigure> figuresOf(const Scene &scene)
{
    const Match &match = scene.match;
    Figures figures = scene.extras;
    if (scene.hasNet || scene.effects.has(PowerUp::Floor))
        figures.push_back({FieldSprite::Floor, FloorBox, paintFloor});
    addEffects(figures, scene.effects);
    for (const Drop &drop : scene.drops)
        figures.push_back(dropFigure(drop.powerUp, squareAround(drop.position, DrawnDropRadius)));
    for (const QPointF shot : scene.shots)
        figures.push_back({FieldSprite::Shot, squareAround(shot, ShotRadius), paintShot});
    for (const Paddle &paddle : match.world().paddles())
        figures.push_back(paddleFigure(paddle, scene.effects, &paddle != &match.world().paddle()));
    if (!match.isOver() && match.phase() != Match::Phase::LevelCleared) {
        const std::optional<QRgb> tint = ballTint(scene.effects);
        for (const Ball &ball : match.world().balls())
            figures.push_back(ballFigure(ball.shownPosition(match.stepShare()), ball.radius, tint));
    }
    return figures;
}

} // namespace ratcade::breakout
