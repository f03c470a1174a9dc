#include "widgets/breakout/arcade_canvas.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/arcade_words.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/theme/format.h"

#include <QPaintEvent>

using namespace std::chrono_literals;

namespace ratcade::breakout {
namespace {

using Phase = Match::Phase;
using Kind = LevelEvent::Kind;

/// Past this many, one large repaint is cheaper than keeping the small ones apart.
constexpr int MaxDirtyBoxes = 40;
constexpr int ComboEvery = 5;
constexpr auto GnawBannerTime = 1200ms;

} // namespace

ArcadeCanvas::ArcadeCanvas(ArcadeGame &game, const AnimationClock &clock)
    : Canvas(game, clock)
    , m_game(game)
    , m_clock(clock)
    , m_scene(game)
{
    connect(&game, &ArcadeGame::happened, this, &ArcadeCanvas::answer);
    connect(&game, &ArcadeGame::phaseChanged, this, &ArcadeCanvas::answerPhase);
    connect(&game, &ArcadeGame::levelBegan, this, [this] {
        m_scene.forgetLevel();
        m_sparks.clear();
        m_gnawedAt.reset();
    });
    connect(&clock, &AnimationClock::reducedChanged, this, [this] {
        m_sparks.clear();
        update();
    });
    refresh();
}

QString ArcadeCanvas::banner() const
{
    if (m_game.phase() == Phase::LevelCleared)
        return tr("Level cleared!");
    if (m_game.phase() == Phase::Playing && m_gnawedAt && m_game.flightTime() - *m_gnawedAt < GnawBannerTime)
        return tr("A rat lends a tooth!");
    if (m_game.phase() == Phase::Serving && m_game.simulation().bricksBroken() == 0) {
        const QString title = PackWords::title(*m_game.pack(), m_game.levelIndex());
        return title.isEmpty() ? tr("Level %L1").arg(m_game.levelIndex() + 1) : title;
    }
    return Canvas::banner();
}

void ArcadeCanvas::updateMovingParts()
{
    if (!m_clock.isReduced() && (m_game.phase() == Phase::Playing || m_game.phase() == Phase::LevelCleared))
        m_sparks.advance(now(), m_game.phase() == Phase::Playing ? m_scene.ballPositions() : QList<QPointF>());

    QList<QRectF> extents = m_scene.movingExtents() + m_sparks.extents();
    if (m_game.phase() == Phase::Serving || m_game.phase() == Phase::GettingReady) {
        for (const QPointF ball : m_scene.ballPositions())
            extents.append(squareAround(ball, HeadingLength));
    }
    const QList<QRectF> dirty = std::exchange(m_shownExtents, extents) + extents;
    const bool isDark = m_game.simulation().effects().has(PowerUp::Dark);
    if (std::exchange(m_wasDark, isDark) != isDark || dirty.size() > MaxDirtyBoxes) {
        updateField(FramedField.adjusted(-BallRadius, -BallRadius, BallRadius, BallRadius));
        return;
    }
    for (const QRectF &box : dirty) {
        if (!box.isEmpty())
            updateField(box);
    }
}

void ArcadeCanvas::paintEvent(QPaintEvent *event)
{
    const double ratio = devicePixelRatioF();
    const QTransform inPixels = QTransform::fromScale(1 / ratio, 1 / ratio);
    QPainter painter(this);
    painter.setTransform(inPixels);
    m_scene.paintStill(painter, size() * ratio + QSize(1, 1), fieldTransform() * inPixels.inverted(),
                       palette().window().color());
    {
        const PainterScope scope(painter);
        painter.setTransform(fieldTransform());
        paintWords(painter, fieldTransform().inverted().mapRect(QRectF(event->rect()).adjusted(-1, -1, 1, 1)));
        if (m_game.phase() == Phase::Serving || m_game.phase() == Phase::GettingReady) {
            for (const Ball &ball : m_game.world().balls())
                paintHeading(painter, ball);
        }
    }
    m_sparks.paintTrails(painter, m_scene.stamps());
    m_scene.paintMoving(painter);
    m_sparks.paint(painter, m_scene.stamps());
}

/// The game's clock, which also runs through the moment after a cleared level.
double ArcadeCanvas::now() const
{
    const auto afterwards =
        m_game.phase() == Phase::LevelCleared ? Match::LevelClearedTime - m_game.readyTimeLeft() : 0ms;
    return std::chrono::duration<double>(m_game.flightTime() + afterwards).count();
}

void ArcadeCanvas::answer(const LevelEvent &event)
{
    if (event.kind == Kind::CellChanged) {
        m_scene.forgetCell(event.cell);
        updateField(m_game.world().wall().boxOf(event.cell));
    } else if (event.kind == Kind::Gnawed) {
        m_gnawedAt = m_game.flightTime();
    }
    if (!m_clock.isReduced())
        decorate(event);
}

void ArcadeCanvas::decorate(const LevelEvent &event)
{
    switch (event.kind) {
    case Kind::BrickHit:
        m_sparks.flash(m_game.world().wall().boxOf(event.cell), now());
        break;
    case Kind::BrickBroken:
        m_sparks.burst(event.position, colourOf(event.brick), 10, 190, now());
        if (event.chain % ComboEvery == 0)
            m_sparks.say(tr("Combo ×%L1").arg(event.chain), event.position, Gold, now());
        else
            m_sparks.say(Format::number(event.points), event.position, FieldInk, now());
        break;
    case Kind::Explosion:
        m_sparks.burst(event.position, 0xffa531, 14, 380, now());
        break;
    case Kind::Gnawed:
        m_sparks.burst(event.position, colourOf(event.brick), 16, 140, now());
        break;
    case Kind::DropCaught:
        m_sparks.say(event.points > 0 ? Format::change(event.points) : ArcadeWords::of(event.powerUp).name,
                     event.position - QPointF(0, 14), isBad(event.powerUp) ? QColor(0xff9489) : QColor(0x8ff5b8),
                     now());
        break;
    case Kind::BallLost:
    case Kind::BallReturned:
        m_sparks.burst(event.position, 0xffe9a8, 10, 200, now());
        break;
    case Kind::CellChanged:
    case Kind::PaddleHit:
    case Kind::ShotFired:
        break;
    }
}

void ArcadeCanvas::answerPhase(Phase phase)
{
    // No frames run in these phases, so sparks would hang in the air.
    if (phase == Phase::Serving || m_game.isOver())
        m_sparks.clear();
    if (phase != Phase::LevelCleared || m_clock.isReduced())
        return;
    for (int rocket = 0; rocket < 5; ++rocket)
        m_sparks.burst({FieldWidth * (rocket + 1) / 6, 240.0 + rocket % 2 * 90}, colourOf(BrickOrder[rocket]), 50, 420,
                       now());
}

} // namespace ratcade::breakout
