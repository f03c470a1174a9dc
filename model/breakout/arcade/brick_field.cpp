#include "model/breakout/arcade/brick_field.h"

#include <algorithm>
#include <deque>
#include <limits>

namespace ratcade::breakout {
namespace {

/// No brick reaches lower, which leaves room to react above the paddle.
constexpr double WallBottom = 490;
constexpr int BlastSteps = StepsPerSecond * 150 / 1000;
constexpr int FireSteps = StepsPerSecond * 100 / 1000;
constexpr int FullHealth = 3;
constexpr std::array GrownBricks{Brick::GrownGreen,   Brick::GrownBlue,  Brick::GrownYellow,
                                 Brick::GrownMagenta, Brick::GrownWhite, Brick::GrownSlate};

bool isRequired(const CellState &cell)
{
    return cell.brick && isRequired(*cell.brick, cell.hits);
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
    for (int index = 0; index < m_cells.size(); ++index) {
        m_world.wall().set(cellAt(index), m_cells[index].brick);
        m_requiredLeft += isRequired(m_cells[index]) ? 1 : 0;
        startHealing(cellAt(index));
    }
    for (const Fuse fuse : state.fuses)
        light(fuse);
}

QList<Fuse> BrickField::fuses() const
{
    QList<Fuse> lit;
    for (auto agenda = m_agenda; !agenda.empty(); agenda.pop()) {
        if (!agenda.top().isHealing)
            lit.append(agenda.top().fuse);
    }
    return lit;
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
        light({cell, brick == Brick::Fire});
    else if (brick == Brick::Seed)
        growAround(cell);
    return true;
}

void BrickField::light(Fuse fuse)
{
    m_agenda.push({m_now + (fuse.isFire ? FireSteps : BlastSteps), m_nextOrder++, fuse, false});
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
    QList<Cell> kindling;
    for (int index = 0; index < m_cells.size(); ++index) {
        if (m_cells[index].brick == Brick::Fire)
            kindling += neighboursOf(cellAt(index), false);
    }
    for (const Cell cell : std::as_const(kindling)) {
        if (at(cell).brick && at(cell).brick != Brick::Wall)
            set(cell, Brick::Fire, 1);
    }
}

void BrickField::step()
{
    ++m_now;
    while (!m_agenda.empty() && m_agenda.top().step <= m_now) {
        const Due due = m_agenda.top();
        m_agenda.pop();
        const Cell cell = due.fuse.cell;
        if (!due.isHealing) {
            m_listener.exploded(due.fuse);
            for (const Cell neighbour : neighboursOf(cell, !due.fuse.isFire)) {
                if (at(neighbour).brick)
                    destroy(neighbour, due.fuse.isFire ? Force::Piercing : Force::Blast);
            }
        } else if (m_healsAt[indexOf(cell)] == due.step) { // or else a hit has restarted its time
            set(cell, at(cell).brick, at(cell).hits + 1);
            startHealing(cell);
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

void BrickField::startHealing(Cell cell)
{
    const CellState &state = at(cell);
    if (!state.brick || infoOf(*state.brick).family != Family::Healing || state.hits >= FullHealth)
        return;
    m_healsAt[indexOf(cell)] = m_now + m_healSteps;
    m_agenda.push({m_now + m_healSteps, m_nextOrder++, {cell}, true});
}

void BrickField::growAround(Cell cell)
{
    for (const Cell neighbour : neighboursOf(cell, true)) {
        const QRectF box = m_world.wall().boxOf(neighbour);
        const auto isInTheWay = [&box](const Ball &ball) {
            return length(ball.position - nearestPoint(box, ball.position)) <= ball.radius + 1;
        };
        if (!at(neighbour).brick && std::ranges::none_of(m_world.balls(), isInTheWay))
            set(neighbour, m_random.pick(GrownBricks), 1);
    }
}

} // namespace ratcade::breakout
