#include "widgets/breakout/classic_canvas.h"

#include "model/breakout/game.h"
#include "widgets/art/painting.h"
#include "widgets/art/symbols.h"
#include "widgets/breakout/field_painter.h"

#include <QPaintEvent>

using namespace std::chrono_literals;

namespace ratcade::breakout {
namespace {

using Phase = Match::Phase;

constexpr auto BreakoutBannerTime = 1600ms;

} // namespace

ClassicCanvas::ClassicCanvas(Game &game, const AnimationClock &clock)
    : Canvas(game, clock)
    , m_game(game)
{
    connect(&game, &Game::started, this, [this] { m_brokeOutAt.reset(); });
    connect(&game, &Game::brokeOut, this, [this] { m_brokeOutAt = m_game.flightTime(); });
    connect(&game, &Game::ballMissed, this, [this] { m_brokeOutAt.reset(); });
    connect(&game, &Game::brickBroken, this,
            [this](BrokenBrick broken) { updateField(m_game.world().wall().boxOf(broken.cell)); });
    refresh();
}

QString ClassicCanvas::banner() const
{
    const bool hasJustBrokenOut =
        m_game.phase() == Phase::Playing && m_brokeOutAt && m_game.flightTime() - *m_brokeOutAt < BreakoutBannerTime;
    //: Cheered when the ball gets above the wall of bricks.
    return hasJustBrokenOut ? tr("Breakout!") : Canvas::banner();
}

void ClassicCanvas::updateMovingParts()
{
    if (const QPointF ball = m_game.world().ball().shownPosition(m_game.stepShare()); ball != m_shownBall)
        updateField(ballExtent(std::exchange(m_shownBall, ball)) | ballExtent(ball));
    if (const QRectF paddle = m_game.world().paddle().box(); paddle != m_shownPaddle)
        updateField(std::exchange(m_shownPaddle, paddle) | paddle);
}

void ClassicCanvas::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QTransform toField = fieldTransform().inverted();
    for (const QRect &dirty : event->region()) {
        painter.fillRect(dirty, palette().window());
        const PainterScope scope(painter);
        painter.setClipRect(dirty);
        painter.setTransform(fieldTransform());
        paintField(painter, toField.mapRect(QRectF(dirty).adjusted(-1, -1, 1, 1)));
    }
}

void ClassicCanvas::paintField(QPainter &painter, const QRectF &area)
{
    const bool isBreakingOut = m_game.phase() == Phase::Playing && hasBanner();
    if (!FieldRect.contains(area))
        paintFrame(painter, isBreakingOut ? Gold : FrameColour);
    paintSky(painter, area);
    if (isBreakingOut) {
        QLinearGradient glow(0, 0, 0, WallTop);
        glow.setColorAt(0, withAlpha(Gold, 0.55));
        glow.setColorAt(1, withAlpha(Gold, 0));
        painter.fillRect(area & QRectF(0, 0, FieldWidth, WallTop), glow);
    }
    paintWall(painter, m_game.world().wall(), area, m_bricks);

    paintWords(painter, area);
    if (m_game.phase() == Phase::Serving || m_game.phase() == Phase::GettingReady)
        paintHeading(painter, m_game.world().ball());
    if (area.intersects(m_shownPaddle))
        paintPaddle(painter, m_shownPaddle);
    if (!m_game.isOver() && area.intersects(ballExtent(m_shownBall)))
        paintBall(painter, m_shownBall);
}

} // namespace ratcade::breakout
