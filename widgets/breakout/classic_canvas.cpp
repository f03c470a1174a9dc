#include "widgets/breakout/classic_canvas.h"

#include "model/breakout/game.h"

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
    connect(&game, &Game::brickBroken, this, [this](BrokenBrick broken) {
        if (!isStill())
            addBrickSparks(m_game.world().wall().boxOf(broken.cell).center(), broken.brick, pointsFor(broken.brick),
                           m_game.chain());
    });
    refresh();
}

QString ClassicCanvas::banner() const
{
    //: Cheered when the ball gets above the wall of bricks.
    return hasJustBrokenOut() ? tr("Breakout!") : Canvas::banner();
}

Scene ClassicCanvas::scene() const
{
    const BrickWall &wall = m_game.world().wall();
    Scene scene{.match = m_game, .isGlowing = hasJustBrokenOut()};
    scene.cells.reserve(qsizetype{wall.rows()} * wall.columns());
    for (int row = 0; row < wall.rows(); ++row) {
        for (int column = 0; column < wall.columns(); ++column)
            scene.cells.append(CellState{.brick = wall.brickAt({row, column})});
    }
    return scene;
}

bool ClassicCanvas::hasJustBrokenOut() const
{
    return m_game.phase() == Phase::Playing && m_brokeOutAt && m_game.flightTime() - *m_brokeOutAt < BreakoutBannerTime;
}

} // namespace ratcade::breakout
