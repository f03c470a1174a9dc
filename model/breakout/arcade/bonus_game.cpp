#include "model/breakout/arcade/bonus_game.h"
#include <ranges>

namespace ratcade::breakout {
namespace {

constexpr std::array<Cell, 8> Ducks{{{9, 0}, {6, 1}, {4, 3}, {3, 5}, {3, 8}, {4, 10}, {6, 12}, {9, 13}}};
/// The frame of a hunt, in columns and rows.
constexpr QRect HuntFrame(2, 0, 10, 9);
constexpr int LowestRandomRow = 11;
constexpr int MostInOutbreak = 10;
constexpr int LongestOutbreak = 20;
constexpr int RoundPoints = 6000;
constexpr int MorePointsPerRound = 1000;

} // namespace

BonusGame::BonusGame(const BonusState &state, const Arena &arena)
    : m_state(state)
    , m_arena(arena)
{
    if (m_state.round < 0)
        beginRound();
}

Level BonusGame::levelFor(Bonus kind)
{
    return Level{.bonus = kind}.resized(Grid);
}

std::optional<int> BonusGame::secondsLeft() const
{
    const bool isTimed = m_state.kind == Bonus::JumpingJack || m_state.kind == Bonus::Hunter;
    return isTimed ? std::optional((m_state.stepsLeft + StepsPerSecond - 1) / StepsPerSecond) : std::nullopt;
}

bool BonusGame::meetBrick(Cell cell)
{
    m_hit = cell;
    return m_state.kind == Bonus::SittingDucks;
}

int BonusGame::countBrokenBrick()
{
    m_hasBroken = true;
    if (m_state.kind == Bonus::Defender)
        countUp(m_state.count);
    return m_state.kind == Bonus::Outbreak || m_state.kind == Bonus::Defender ? 400 + 100 * m_state.round : 0;
}

void BonusGame::step()
{
    m_state.stepsLeft = std::max(m_state.stepsLeft - 1, 0);
    const bool isDue = m_state.stepsLeft == 0;
    const std::optional<Cell> hit = std::exchange(m_hit, std::nullopt);
    switch (m_state.kind) {
    case Bonus::JumpingJack:
        if (m_arena.bricks.requiredLeft() == 0)
            winRound(2000 + 500 * m_state.round);
        break;
    case Bonus::Outbreak:
        stepOutbreak(isDue);
        break;
    case Bonus::Barrier:
        stepBarrier(isDue);
        break;
    case Bonus::SittingDucks:
        if (hit)
            stepDucks(*hit);
        break;
    case Bonus::Hunter:
        if (hit)
            stepHunter(*hit);
        break;
    case Bonus::Defender:
        stepDefender(isDue);
        break;
    }
    m_hasBroken = false;
    m_state.isOver |= secondsLeft() == 0;
}

int BonusGame::stepsFor(double seconds, double shareEachRound) const
{
    for (int round = 0; round < m_state.round; ++round)
        seconds *= shareEachRound;
    return std::max(static_cast<int>(seconds * StepsPerSecond), 1);
}

void BonusGame::beginRound()
{
    m_state.round = std::min(m_state.round + 1, LastRound);
    m_state.count = 0;
    m_arena.bricks.clear();
    switch (m_state.kind) {
    case Bonus::JumpingJack:
        m_state.stepsLeft = std::max(stepsFor(15, 0.95), 3 * StepsPerSecond);
        addBrick(LowestRandomRow, Brick::Yellow);
        break;
    case Bonus::Outbreak:
        m_state.stepsLeft = stepsFor(2, 0.95);
        for (; m_state.count < 3; ++m_state.count)
            addBrick(LowestRandomRow, Brick::GrownGreen);
        break;
    case Bonus::Barrier:
        m_state.stepsLeft = stepsFor(3, 0.98);
        buildBarrier();
        break;
    case Bonus::SittingDucks:
        for (const Cell duck : Ducks)
            m_arena.bricks.put(duck, Brick::Slate);
        lightADuck();
        break;
    case Bonus::Hunter:
        m_state.stepsLeft = stepsFor(30, 0.95);
        buildHunt();
        break;
    case Bonus::Defender:
        m_state.stepsLeft = 1;
        break;
    }
}

void BonusGame::winRound(int points)
{
    m_arena.events.append(
        {.kind = LevelEvent::Kind::RoundWon, .position = {FieldWidth / 2, FieldHeight / 2}, .points = points});
    if (m_state.kind == Bonus::Barrier) { // the ball would begin behind the new wall
        for (Ball &ball : m_arena.world.balls()) {
            m_arena.world.hold(ball, m_arena.world.paddleOf(ball).width() / 6);
            ball.idleSteps = 0;
        }
    }
    beginRound();
}

void BonusGame::addBrick(int lastRow, Brick brick)
{
    constexpr int Tries = 100;
    for (int tried = 0; tried < Tries; ++tried) {
        const int row = m_arena.random.between(0, lastRow);
        const Cell cell{row, m_arena.random.between(0, Grid.width() - 1)};
        if (!m_arena.bricks.at(cell).brick && m_arena.bricks.put(cell, brick))
            return;
    }
}

bool BonusGame::shiftDown()
{
    const QList<Cell> cells = m_arena.bricks.requiredCells();
    if (!cells.isEmpty() && cells.constLast().row == Grid.height())
        return false;
    for (const Cell cell : cells | std::views::reverse) {
        const CellState moved = m_arena.bricks.at(cell);
        m_arena.bricks.put(cell, std::nullopt);
        m_arena.bricks.put({cell.row + 1, cell.column}, moved.brick, moved.hits);
    }
    return true;
}

void BonusGame::lightADuck()
{
    const QList<Cell> ducks = m_arena.bricks.requiredCells();
    m_state.isOver = ducks.isEmpty();
    if (m_state.isOver)
        return;
    m_state.mark = m_arena.random.pick(ducks);
    for (const Cell duck : ducks)
        m_arena.bricks.put(duck, duck == m_state.mark ? Brick::Yellow : Brick::Slate);
}

void BonusGame::buildBarrier()
{
    constexpr int Thickest = 8;
    const int thickness = std::min(2 + (m_state.round + 1) / 2, Thickest);
    for (int row = 1; row <= thickness; ++row) {
        for (int column = 0; column < Grid.width(); ++column)
            m_arena.bricks.put({row, column},
                               row <= m_state.round / 2 ? Brick::Tough2 : BrickOrder[row % BrickOrder.size()]);
    }
}

void BonusGame::buildHunt()
{
    for (int row = HuntFrame.top(); row <= HuntFrame.bottom(); ++row) {
        for (int column = HuntFrame.left(); column <= HuntFrame.right(); ++column) {
            if (!HuntFrame.contains(column, row, true))
                m_arena.bricks.put({row, column}, Brick::Wall);
        }
    }
    for (const Arrow &arrow : Arrows)
        m_arena.bricks.put(arrow.cell, Brick::Steel);
    const QPoint start = HuntFrame.center();
    const QPoint first = m_arena.random.pick(Arrows).way;
    const QPoint prey = start + first + (m_state.round > 0 ? first.transposed() : QPoint());
    m_state.mark = {start.y(), start.x()};
    m_arena.bricks.put(m_state.mark, Brick::GrownGreen);
    m_arena.bricks.put({prey.y(), prey.x()}, Brick::Yellow);
}

void BonusGame::stepOutbreak(bool isDue)
{
    if (m_arena.bricks.requiredLeft() == 0 || (m_hasBroken && m_state.count >= LongestOutbreak)) {
        winRound(RoundPoints + MorePointsPerRound * m_state.round);
    } else if (isDue) {
        m_state.stepsLeft = stepsFor(2, 0.95);
        countUp(m_state.count);
        addBrick(LowestRandomRow, Brick::GrownGreen);
        m_state.isOver = m_arena.bricks.requiredLeft() >= MostInOutbreak;
    }
}

void BonusGame::stepBarrier(bool isDue)
{
    const auto isThrough = [top = m_arena.cellSize().height()](const Ball &ball) { return ball.position.y() < top; };
    if (std::ranges::any_of(m_arena.world.balls(), isThrough)) {
        const int stepsSaved = std::max(Grid.height() - m_state.count, 1);
        winRound((RoundPoints + MorePointsPerRound * m_state.round) * stepsSaved / Grid.height());
    } else if (isDue) {
        m_state.stepsLeft = stepsFor(3, 0.98);
        countUp(m_state.count);
        m_state.isOver = !shiftDown();
    }
}

void BonusGame::stepDucks(Cell hit)
{
    for (Ball &ball : m_arena.world.balls()) { // it drops again through the gap in the middle
        ball.position = ball.previous = {FieldWidth / 2, 2 * ball.radius};
        ball.direction = awayFromAxes({0, 1}, {0, 1});
        ball.heldAt.reset();
    }
    if (hit == m_state.mark) {
        m_arena.events.append({.kind = LevelEvent::Kind::RoundWon,
                               .position = m_arena.world.wall().boxOf(hit).center(),
                               .points = RoundPoints + MorePointsPerRound * m_state.count});
        m_state.count = std::min(m_state.count + 1, LastRound);
        m_state.round = std::min(m_state.round + 1, LastRound);
    } else {
        m_state.count = 0;
        if (m_arena.bricks.at(m_state.mark).brick)
            m_arena.bricks.destroy(m_state.mark, BrickField::Force::Teeth);
    }
    lightADuck();
}

void BonusGame::stepHunter(Cell hit)
{
    const auto arrow = std::ranges::find(Arrows, hit, &Arrow::cell);
    if (arrow == Arrows.end())
        return;
    const Cell next{m_state.mark.row + arrow->way.y(), m_state.mark.column + arrow->way.x()};
    if (!HuntFrame.contains(next.column, next.row, true)) {
        m_state.isOver = true;
    } else if (m_arena.bricks.at(next).brick) {
        winRound(RoundPoints + MorePointsPerRound * m_state.round);
    } else {
        m_arena.bricks.put(std::exchange(m_state.mark, next), std::nullopt);
        m_arena.bricks.put(next, Brick::GrownGreen);
    }
}

void BonusGame::stepDefender(bool isDue)
{
    constexpr int LowestLandingRow = 3;
    if (m_state.count >= 5 + 2 * m_state.round) {
        winRound(5000 + MorePointsPerRound * m_state.round);
    } else if (isDue) {
        m_state.stepsLeft = stepsFor(1.8, 0.95);
        m_state.isOver = !shiftDown();
        addBrick(LowestLandingRow, Brick::Magenta);
    }
}

} // namespace ratcade::breakout
