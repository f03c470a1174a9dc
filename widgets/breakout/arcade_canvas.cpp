#include "widgets/breakout/arcade_canvas.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/arcade_words.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/theme/format.h"

using namespace std::chrono_literals;

namespace ratcade::breakout {
namespace {

using Phase = Match::Phase;
using Kind = LevelEvent::Kind;

constexpr int ComboEvery = 5;
constexpr auto GnawBannerTime = 1200ms;

} // namespace

ArcadeCanvas::ArcadeCanvas(ArcadeGame &game, const AnimationClock &clock)
    : Canvas(game, clock)
    , m_game(game)
    , m_clock(clock)
{
    connect(&game, &ArcadeGame::happened, this, &ArcadeCanvas::showLevelEvent);
    connect(&game, &ArcadeGame::phaseChanged, this, &ArcadeCanvas::showPhase);
    connect(&game, &ArcadeGame::levelBegan, this, [this] {
        sparks().clear();
        m_gnawedAt.reset();
    });
    connect(&clock, &AnimationClock::reducedChanged, this, [this] {
        sparks().clear();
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
        const QString title = PackWords::markedTitle(*m_game.pack(), m_game.levelIndex());
        return title.isEmpty() ? tr("Level %L1").arg(m_game.levelIndex() + 1) : title;
    }
    return Canvas::banner();
}

Scene ArcadeCanvas::scene() const
{
    const LevelSimulation &level = m_game.simulation();
    return {.match = m_game,
            .backdrop = m_game.pack()->backdropOf(m_game.levelIndex()),
            .brickStyle = Scene::BrickStyle::Arcade,
            .cells = level.bricks().cells(),
            .drops = level.drops(),
            .shots = level.shots(),
            .effects = level.effects()};
}

void ArcadeCanvas::advanceSparks()
{
    if (m_clock.isReduced() || (m_game.phase() != Phase::Playing && m_game.phase() != Phase::LevelCleared))
        return;
    QList<QPointF> flying;
    if (m_game.phase() == Phase::Playing) {
        for (const Ball &ball : m_game.world().balls())
            flying.append(ball.shownPosition(m_game.stepShare()));
    }
    sparks().advance(now(), flying);
}

/// The game's clock, which also runs through the moment after a cleared level.
double ArcadeCanvas::now() const
{
    const auto afterwards =
        m_game.phase() == Phase::LevelCleared ? Match::LevelClearedTime - m_game.readyTimeLeft() : 0ms;
    return std::chrono::duration<double>(m_game.flightTime() + afterwards).count();
}

void ArcadeCanvas::showLevelEvent(const LevelEvent &event)
{
    if (event.kind == Kind::Gnawed)
        m_gnawedAt = m_game.flightTime();
    if (!m_clock.isReduced())
        addSparks(event);
}

void ArcadeCanvas::addSparks(const LevelEvent &event)
{
    switch (event.kind) {
    case Kind::BrickHit:
        sparks().flash(m_game.world().wall().boxOf(event.cell), now());
        break;
    case Kind::BrickBroken:
        sparks().burst(event.position, colourOf(event.brick), 10, 190, now());
        if (event.chain % ComboEvery == 0)
            sparks().say(tr("Combo ×%L1").arg(event.chain), event.position, Gold, now());
        else
            sparks().say(Format::number(event.points), event.position, FieldInk, now());
        break;
    case Kind::Explosion:
        sparks().burst(event.position, 0xffa531, 14, 380, now());
        break;
    case Kind::Gnawed:
        sparks().burst(event.position, colourOf(event.brick), 16, 140, now());
        break;
    case Kind::DropCaught:
        sparks().say(event.points > 0 ? Format::change(event.points) : ArcadeWords::of(event.powerUp).name,
                     event.position - QPointF(0, 14), isBad(event.powerUp) ? QColor(0xff9489) : QColor(0x8ff5b8),
                     now());
        break;
    case Kind::BallLost:
    case Kind::BallReturned:
        sparks().burst(event.position, 0xffe9a8, 10, 200, now());
        break;
    case Kind::CellChanged:
    case Kind::PaddleHit:
    case Kind::ShotFired:
        break;
    }
}

void ArcadeCanvas::showPhase(Phase phase)
{
    // No frames run in these phases, so sparks would hang in the air.
    if (phase == Phase::Serving || m_game.isOver())
        sparks().clear();
    if (phase != Phase::LevelCleared || m_clock.isReduced())
        return;
    for (int rocket = 0; rocket < 5; ++rocket)
        sparks().burst({FieldWidth * (rocket + 1) / 6, 240.0 + rocket % 2 * 90}, colourOf(BrickOrder[rocket]), 50, 420,
                       now());
}

} // namespace ratcade::breakout
