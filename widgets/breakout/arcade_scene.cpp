#include "widgets/breakout/arcade_scene.h"

#include "widgets/breakout/art/backdrop_painter.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/art/drop_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

namespace ratcade::breakout {
namespace {

enum class StampKind : quint32 { Brick, Drop, Ball, Paddle, Shot, Seconds };

constexpr double DrawnDropRadius = LevelSimulation::DropRadius + 4;
constexpr double ShotRadius = 4.5;
constexpr double GunHeight = 9;
constexpr double EffectPitch = 62;

/// The first of these that is running colours the balls.
constexpr std::array<std::pair<PowerUp, QRgb>, 6> BallTints{{{PowerUp::Burning, 0xff7a2e},
                                                             {PowerUp::Energy, 0x55e6ff},
                                                             {PowerUp::Unstoppable, 0x55e6ff},
                                                             {PowerUp::Explosive, 0xff4a5e},
                                                             {PowerUp::Weak, 0x8c87a0},
                                                             {PowerUp::Chaos, 0xf07df0}}};

QRectF paddleExtent(const Paddle &paddle)
{
    return paddle.box().adjusted(0, -GunHeight, 0, 0);
}

struct PaddleLook
{
    bool isSticky = false;
    bool isArmed = false;
    bool isFrozen = false;
    bool isGhost = false;

    int variant() const { return int{isSticky} + 2 * int{isArmed} + 4 * int{isFrozen} + 8 * int{isGhost}; }
};

void paintArcadePaddle(QPainter &painter, const QRectF &body, PaddleLook look)
{
    if (look.isGhost) {
        painter.strokePath(roundedBox(body.adjusted(1, 1, -1, -1), PaddleRadius),
                           QPen(withAlpha(FieldInk, 0.5), 1.5, Qt::DotLine));
        return;
    }
    if (look.isArmed)
        painter.fillPath(roundedBox({body.center().x() - 5, body.top() - GunHeight, 10, 14}, 3), QColor(0x7ccb6a));
    paintPaddle(painter, body);
    if (look.isSticky)
        paintLine(painter, body.topLeft() + QPointF(8, 2), body.topRight() + QPointF(-8, 2), 0xffb21e, 5);
    if (look.isFrozen)
        painter.fillPath(roundedBox(body, PaddleRadius), withAlpha(0x8fe0ff, 0.8));
}

} // namespace

ArcadeScene::ArcadeScene(const ArcadeGame &game)
    : m_game(game)
{
}

void ArcadeScene::paintStill(QPainter &painter, QSize size, const QTransform &toPixels, const QColor &surround)
{
    m_stamps.trim();
    if (m_still.size() != size || m_stamps.transform() != toPixels || m_surround != surround) {
        m_stamps.setTransform(toPixels);
        rebuild(size, surround);
    }
    if (!m_staleCells.isEmpty()) {
        QPainter still(&m_still);
        for (const Cell cell : std::exchange(m_staleCells, {}))
            patch(still, cell);
    }
    painter.drawPixmap(0, 0, m_still);
    if (m_game.simulation().effects().has(PowerUp::Dark))
        painter.fillRect(m_stamps.pixelsOf(FieldRect), QColor(0x07050f));
}

void ArcadeScene::paintMoving(QPainter &painter)
{
    paintEffects(painter);
    for (const Drop &drop : m_game.simulation().drops()) {
        m_stamps.draw(painter, Stamps::keyOf(StampKind::Drop, int(drop.powerUp)),
                      squareAround(drop.position, DrawnDropRadius),
                      [&drop](QPainter &stamp, const QRectF &box) { paintDrop(stamp, box, drop.powerUp); });
    }
    paintPaddleAndShots(painter);
    if (!m_game.isOver() && m_game.phase() != Match::Phase::LevelCleared)
        paintBalls(painter);
}

QList<QRectF> ArcadeScene::movingExtents() const
{
    const LevelSimulation &simulation = m_game.simulation();
    QList<QRectF> boxes{paddleExtent(simulation.world().paddle())};
    for (const QPointF ball : ballPositions())
        boxes.append(ballExtent(ball));
    for (const Drop &drop : simulation.drops())
        boxes.append(squareAround(drop.position, DrawnDropRadius));
    for (const QPointF shot : simulation.shots())
        boxes.append(squareAround(shot, ShotRadius));
    if (!simulation.effects().running().isEmpty())
        boxes.append(EffectsStrip);
    return boxes;
}

QList<QPointF> ArcadeScene::ballPositions() const
{
    QList<QPointF> positions;
    for (const Ball &ball : m_game.world().balls())
        positions.append(ball.shownPosition(m_game.stepShare()));
    return positions;
}

void ArcadeScene::rebuild(QSize size, const QColor &surround)
{
    m_surround = surround;
    m_backdrop = QPixmap(size);
    m_backdrop.fill(surround);
    {
        QPainter painter(&m_backdrop);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(m_stamps.transform());
        paintFrame(painter, FrameColour);
        paintBackdrop(painter, m_game.pack()->backdropOf(m_game.levelIndex()));
    }
    m_still = m_backdrop;
    m_staleCells.clear();
    const BrickWall &wall = m_game.world().wall();
    for (int row = 0; row < wall.rows(); ++row) {
        for (int column = 0; column < wall.columns(); ++column)
            forgetCell({row, column});
    }
}

void ArcadeScene::patch(QPainter &still, Cell cell)
{
    const QRect pixels = m_stamps.pixelsOf(m_game.world().wall().boxOf(cell));
    if (pixels.isEmpty())
        return;
    still.drawPixmap(pixels.topLeft(), m_backdrop, pixels);
    const CellState &state = m_game.simulation().bricks().at(cell);
    if (state.brick && !isUnseen(*state.brick, state.hits)) {
        m_stamps.draw(
            still, Stamps::keyOf(StampKind::Brick, int(*state.brick) * 10 + state.hits), pixels,
            [&state](QPainter &stamp, const QRectF &box) { paintArcadeBrick(stamp, box, *state.brick, state.hits); });
    }
}

/// Each with the seconds that it has left.
void ArcadeScene::paintEffects(QPainter &painter)
{
    const Effects &effects = m_game.simulation().effects();
    if (effects.has(PowerUp::Floor))
        painter.fillRect(m_stamps.pixelsOf({0, FieldHeight - 4, FieldWidth, 4}), QColor(0x55e6ff));

    const double pitch = std::min(EffectPitch, FieldWidth / double(effects.running().size() + 1));
    QRectF icon(6, EffectsStrip.top(), 26, 26);
    for (const Effect &effect : effects.running()) {
        m_stamps.draw(painter, Stamps::keyOf(StampKind::Drop, int(effect.powerUp)), icon, dropPicture(effect.powerUp));
        if (effect.stepsLeft != Lasting) {
            const int seconds = (effect.stepsLeft + StepsPerSecond - 1) / StepsPerSecond;
            m_stamps.draw(painter, Stamps::keyOf(StampKind::Seconds, seconds), icon.translated(icon.width(), 0),
                          [seconds](QPainter &stamp, const QRectF &box) {
                              QFont font = fontFor(TextStyle::Strong);
                              font.setPointSizeF(box.height() * 0.46);
                              paintText(stamp, box, Qt::AlignCenter, Format::number(seconds), font, FieldInk);
                          });
        }
        icon.translate(pitch, 0);
    }
}

void ArcadeScene::paintPaddleAndShots(QPainter &painter)
{
    const LevelSimulation &simulation = m_game.simulation();
    for (const QPointF shot : simulation.shots()) {
        m_stamps.draw(painter, Stamps::keyOf(StampKind::Shot), squareAround(shot, ShotRadius),
                      [](QPainter &stamp, const QRectF &box) {
                          stamp.fillPath(oval(box.center(), box.width() / 2, box.height() / 2), QColor(0xa4e06f));
                      });
    }
    const Paddle &paddle = simulation.world().paddle();
    const Effects &effects = simulation.effects();
    const PaddleLook look{effects.has(PowerUp::Sticky) || effects.has(PowerUp::Glue), effects.has(PowerUp::Gun),
                          effects.has(PowerUp::Freeze), !paddle.isSolid()};
    m_stamps.draw(painter, Stamps::keyOf(StampKind::Paddle, look.variant()), paddleExtent(paddle),
                  [&](QPainter &stamp, const QRectF &box) {
                      const PainterScope scope(stamp, paddleExtent(paddle), box);
                      paintArcadePaddle(stamp, paddle.box(), look);
                  });
}

void ArcadeScene::paintBalls(QPainter &painter)
{
    const Effects &effects = m_game.simulation().effects();
    const auto tint =
        std::ranges::find_if(BallTints, [&effects](const auto &entry) { return effects.has(entry.first); });
    for (const Ball &ball : m_game.world().balls()) {
        const QRectF extent = ballExtent(ball.shownPosition(m_game.stepShare()));
        const int variant = static_cast<int>(tint - BallTints.begin()) * 100 + qRound(ball.radius * 10);
        m_stamps.draw(painter, Stamps::keyOf(StampKind::Ball, variant), extent,
                      [&](QPainter &stamp, const QRectF &box) {
                          const PainterScope scope(stamp, ballExtent({}), box);
                          if (tint != BallTints.end())
                              stamp.fillPath(star({}, ball.radius * 1.75, 10, 0.72), QColor(tint->second));
                          paintBall(stamp, {}, ball.radius);
                      });
    }
}

} // namespace ratcade::breakout
