#include "model/breakout/arcade/brick_field.h"

#include <algorithm>
#include <deque>
#include <limits>

namespace ratcade::breakout {
namespace {

/// No brick reaches lower, which leaves room to react above the paddle.
constexpr double WallBottom = 490;
constexpr int FullHealth = 3;
constexpr std::array GrownBricks{Brick::GrownGreen,   Brick::GrownBlue,  Brick::GrownYellow,
                                 Brick::GrownMagenta, Brick::GrownWhite, Brick::GrownSlate};

bool isRequired(const CellState &cell)
{
    return cell.brick && isRequired(*cell.brick, cell.hits);
}

bool canHeal(const CellState &cell)
{
    return cell.brick && infoOf(*cell.brick).family == Family::Healing && cell.hits < FullHealth;
}

} // namespace

double BrickField::rowHeightFor(int rows, int columns)
{
    return std::min(FieldWidth / columns / 2, WallBottom / rows);
}

BrickWall BrickField::wallFor(const LevelState &state)
{
    return BrickWall::empty(state.rows(), state.columns, rowHeightFor(state.rows(), state.columns));
}

BrickField::BrickField(const LevelState &state, World &world, Random &random, Listener &listener, int healSteps)
    : m_world(world)
    , m_random(random)
    , m_listener(listener)
    , m_healSteps(healSteps)
    , m_cells(state.cells)
    , m_healsAt(state.cells.size())
{
    for (const BrickTimer timer : state.timers) {
        if (timer.kind != BrickTimer::Kind::Healing || canHeal(at(timer.cell)))
            schedule(timer);
    }
    for (int index = 0; index < m_cells.size(); ++index) {
        m_world.wall().set(cellAt(index), m_cells[index].brick);
        m_requiredLeft += isRequired(m_cells[index]) ? 1 : 0;
        if (m_healsAt[index] == 0)
            startHealing(cellAt(index));
    }
}

QList<BrickTimer> BrickField::timers() const
{
    QList<BrickTimer> running;
    for (auto queue = m_timers; !queue.empty(); queue.pop()) {
        if (const Due &due = queue.top(); !isCalledOff(due))
            running.append({due.kind, due.cell, static_cast<int>(due.step - m_now)});
    }
    return running;
}

bool BrickField::contains(Cell cell) const
{
    return QRect(0, 0, m_world.wall().columns(), m_world.wall().rows()).contains(cell.column, cell.row);
}

bool BrickField::put(Cell cell, std::optional<Brick> brick, std::optional<int> hits)
{
    if (brick && !at(cell).brick && holdsBall(cell))
        return false;
    set(cell, brick, hits.value_or(brick ? infoOf(*brick).hits : 0));
    return true;
}

void BrickField::clear()
{
    for (int index = 0; index < m_cells.size(); ++index) {
        if (m_cells[index].brick)
            set(cellAt(index), std::nullopt, 0);
    }
}

void BrickField::destroyAlike(Cell cell)
{
    const std::optional<Brick> kind = at(cell).brick;
    for (QList<Cell> open{cell}; kind && !open.isEmpty();) {
        if (const Cell next = open.takeLast(); at(next).brick == kind) {
            destroy(next, Force::Teeth);
            open += neighboursOf(next, false);
        }
    }
}

void BrickField::hit(Cell cell)
{
    const CellState before = at(cell);
    if (before.hits == 1) {
        destroy(cell, Force::Blast);
        return;
    }
    if (before.hits > 1) {
        set(cell, before.brick, before.hits - 1);
        startHealing(cell);
    }
    m_listener.brickHit(cell, *before.brick);
}

bool BrickField::destroy(Cell cell, Force force)
{
    const Brick brick = *at(cell).brick;
    if ((force == Force::Blast && at(cell).hits == 0) || (force == Force::Piercing && brick == Brick::Wall))
        return false;
    set(cell, std::nullopt, 0);
    m_listener.brickBroken(cell, brick, std::exchange(m_cells[indexOf(cell)].drop, std::nullopt));
    if (brick == Brick::Bomb || brick == Brick::Fire)
        light(brick == Brick::Fire ? BrickTimer::Kind::Fire : BrickTimer::Kind::Blast, cell);
    else if (brick == Brick::Seed)
        growAround(cell);
    return true;
}

void BrickField::reveal(Family family)
{
    for (int index = 0; index < m_cells.size(); ++index) {
        const CellState cell = m_cells[index];
        if (cell.brick && infoOf(*cell.brick).family == family && isUnseen(*cell.brick, cell.hits))
            set(cellAt(index), cell.brick, cell.hits - 1);
    }
}

void BrickField::soften()
{
    for (int index = 0; index < m_cells.size(); ++index) {
        if (m_cells[index].brick == Brick::Stone || m_cells[index].brick == Brick::Crate)
            set(cellAt(index), Brick::Yellow, 1);
    }
}

void BrickField::spreadFire()
{
    QList<Cell> neighbours;
    for (int index = 0; index < m_cells.size(); ++index) {
        if (m_cells[index].brick == Brick::Fire)
            neighbours += neighboursOf(cellAt(index), false);
    }
    for (const Cell cell : std::as_const(neighbours)) {
        if (at(cell).brick && at(cell).brick != Brick::Wall)
            set(cell, Brick::Fire, 1);
    }
}

void BrickField::step()
{
    ++m_now;
    while (!m_timers.empty() && m_timers.top().step <= m_now) {
        const Due due = m_timers.top();
        m_timers.pop();
        if (due.kind != BrickTimer::Kind::Healing) {
            explode(due);
        } else if (!isCalledOff(due)) {
            set(due.cell, at(due.cell).brick, at(due.cell).hits + 1);
            startHealing(due.cell);
        }
    }
}

QList<Cell> BrickField::requiredCells() const
{
    QList<Cell> required;
    for (int index = 0; index < m_cells.size(); ++index) {
        if (isRequired(m_cells[index]))
            required.append(cellAt(index));
    }
    return required;
}

QList<Cell> BrickField::sealToBreach() const
{
    // A search from the bottom row in which an unbreakable brick costs one and anything else nothing.
    const auto isSeal = [this](int index) { return m_cells[index].brick && m_cells[index].hits == 0; };
    constexpr int Unvisited = -2;
    constexpr int Outside = -1;
    std::vector<int> cameFrom(m_cells.size(), Unvisited);
    std::deque<int> frontier;
    const auto visit = [&](int index, int from) {
        if (cameFrom[index] != Unvisited)
            return;
        cameFrom[index] = from;
        frontier.insert(isSeal(index) ? frontier.end() : frontier.begin(), index);
    };
    for (int column = 0; column < m_world.wall().columns(); ++column)
        visit(indexOf({m_world.wall().rows() - 1, column}), Outside);

    while (!frontier.empty() && !isRequired(m_cells[frontier.front()])) {
        const int index = frontier.front();
        frontier.pop_front();
        for (const Cell neighbour : neighboursOf(cellAt(index), false))
            visit(indexOf(neighbour), index);
    }
    QList<Cell> seal;
    for (int index = frontier.empty() ? Outside : frontier.front(); index != Outside; index = cameFrom[index]) {
        if (isSeal(index))
            seal.append(cellAt(index));
    }
    return seal;
}

QList<Cell> BrickField::neighboursOf(Cell cell, bool withDiagonals) const
{
    QList<Cell> neighbours;
    for (int row = std::max(cell.row - 1, 0); row <= std::min(cell.row + 1, m_world.wall().rows() - 1); ++row) {
        for (int column = std::max(cell.column - 1, 0);
             column <= std::min(cell.column + 1, m_world.wall().columns() - 1); ++column) {
            const int distance = std::abs(row - cell.row) + std::abs(column - cell.column);
            if (distance == 1 || (distance == 2 && withDiagonals))
                neighbours.append({row, column});
        }
    }
    return neighbours;
}

void BrickField::set(Cell cell, std::optional<Brick> brick, int hits)
{
    CellState &state = m_cells[indexOf(cell)];
    m_requiredLeft -= isRequired(state) ? 1 : 0;
    state.brick = brick;
    state.hits = hits;
    m_requiredLeft += isRequired(state) ? 1 : 0;
    m_healsAt[indexOf(cell)] = 0;
    m_world.wall().set(cell, brick);
    m_listener.cellChanged(cell);
}

void BrickField::schedule(BrickTimer timer)
{
    if (std::ssize(m_timers) >= MaxTimers)
        return;
    m_timers.push({m_now + timer.stepsLeft, m_nextOrder++, timer.kind, timer.cell});
    if (timer.kind == BrickTimer::Kind::Healing)
        m_healsAt[indexOf(timer.cell)] = m_now + timer.stepsLeft;
}

bool BrickField::isCalledOff(const Due &due) const
{
    return due.kind == BrickTimer::Kind::Healing && m_healsAt[indexOf(due.cell)] != due.step;
}

void BrickField::startHealing(Cell cell)
{
    if (canHeal(at(cell)))
        schedule({BrickTimer::Kind::Healing, cell, m_healSteps});
}

void BrickField::explode(const Due &due)
{
    const bool isFire = due.kind == BrickTimer::Kind::Fire;
    m_listener.exploded(due.cell, isFire ? Brick::Fire : Brick::Bomb);
    for (const Cell neighbour : neighboursOf(due.cell, !isFire)) {
        if (at(neighbour).brick)
            destroy(neighbour, isFire ? Force::Piercing : Force::Blast);
    }
}

bool BrickField::holdsBall(Cell cell) const
{
    return std::ranges::any_of(m_world.balls(), [box = m_world.wall().boxOf(cell)](const Ball &ball) {
        return length(ball.position - nearestPoint(box, ball.position)) <= ball.radius + 1;
    });
}

void BrickField::growAround(Cell cell)
{
    for (const Cell neighbour : neighboursOf(cell, true)) {
        if (!at(neighbour).brick && !holdsBall(neighbour))
            set(neighbour, m_random.pick(GrownBricks), 1);
    }
}

} // namespace ratcade::breakout
