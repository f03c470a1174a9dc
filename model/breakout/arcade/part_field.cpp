#include "model/breakout/arcade/part_field.h"

namespace ratcade::breakout {
namespace {

/// A piece stops this short of a ball, so that the ball always has room to move.
constexpr double BallClearance = 0.5;
constexpr int StepsBetweenWebs = 5 * StepsPerSecond;
constexpr double WebSpeed = 150;
/// How fast wind turns a ball, in radians a second.
constexpr double WindTurn = 1.1;

bool isSolid(PartKind kind)
{
    return PartKinds[kind].isOfBricks || PartKinds[kind].hits > 0;
}

double gapBetween(const Piece &piece, const Ball &ball)
{
    return length(ball.position - nearestPoint(piece.box, ball.position)) - piece.radius - ball.radius;
}

bool isThere(const PartState &state)
{
    return std::ranges::any_of(state.hits, [](int hits) { return hits != PartState::Gone; });
}

} // namespace

PartField::PartField(const QList<PartState> &parts, const Arena &arena)
    : m_arena(arena)
    , m_parts(parts)
{
    for (PartState &state : m_parts) {
        m_pieces.append(piecesOf(state.part, state.clock * StepSeconds, arena.cellSize()));
        state.hits.resize(m_pieces.constLast().size(), PartState::Gone); // only an edited save needs this
    }
}

PartState PartField::fresh(const Part &part, QSizeF cellSize)
{
    const PartInfo &info = PartKinds[part.kind];
    const int hits = info.isOfBricks ? infoOf(part.brick).hits : info.hits;
    return {.part = part, .hits = QList<int>(piecesOf(part, 0, cellSize).size(), hits)};
}

bool PartField::isBlocked(const World &world, const Piece &next, const std::optional<Piece> &now)
{
    return std::ranges::any_of(world.balls(), [&](const Ball &ball) {
        const double gap = gapBetween(next, ball);
        return gap < BallClearance && (!now || gap < gapBetween(*now, ball));
    });
}

int PartField::requiredLeft() const
{
    int left = 0;
    for (const PartState &state : m_parts) {
        if (state.part.mustBeBroken() && !state.isSummoned)
            left += static_cast<int>(state.hits.size() - state.hits.count(PartState::Gone));
    }
    return left;
}

bool PartField::has(PartKind kind) const
{
    return std::ranges::any_of(m_parts,
                               [kind](const PartState &state) { return state.part.kind == kind && isThere(state); });
}

bool PartField::hasSummonedSwitch() const
{
    return std::ranges::any_of(m_parts, [](const PartState &state) {
        return state.isSummoned && state.part.kind == PartKind::Switch && isThere(state);
    });
}

int PartField::windAt(QPointF point) const
{
    for (qsizetype index = 0; index < m_parts.size(); ++index) {
        const Part &part = m_parts[index].part;
        if (part.kind == PartKind::Wind && m_pieces[index].constFirst().box.contains(point))
            return part.to.x() < part.from.x() ? -1 : 1;
    }
    return 0;
}

void PartField::addBodies(std::vector<Body> &bodies) const
{
    for (int index = 0; index < m_parts.size(); ++index) {
        const PartState &state = m_parts[index];
        for (int piece = 0; state.isPresent && isSolid(state.part.kind) && piece < state.hits.size(); ++piece) {
            if (state.hits[piece] != PartState::Gone)
                bodies.push_back({m_pieces[index][piece].box, m_pieces[index][piece].radius, index, piece});
        }
    }
}

void PartField::move()
{
    for (qsizetype index = 0; index < m_parts.size(); ++index) {
        PartState &state = m_parts[index];
        if (!isThere(state))
            continue;
        const int clock = (state.clock + 1) % MaxCount;
        QList<Piece> next = piecesOf(state.part, clock * StepSeconds, m_arena.cellSize());
        if (isInTheWay(index, next))
            continue;
        state.clock = clock;
        state.isPresent = true;
        if (state.part.kind == PartKind::Spider && clock % StepsBetweenWebs == 0)
            m_arena.launch({next.constFirst().box.center(), {0, WebSpeed}, true});
        m_pieces[index] = std::move(next);
    }
}

bool PartField::isInTheWay(qsizetype index, const QList<Piece> &next) const
{
    const PartState &state = m_parts[index];
    for (qsizetype piece = 0; isSolid(state.part.kind) && piece < next.size(); ++piece) {
        const auto now = state.isPresent ? std::optional(m_pieces[index][piece]) : std::nullopt;
        if (state.hits[piece] != PartState::Gone && isBlocked(m_arena.world, next[piece], now))
            return true;
    }
    return false;
}

void PartField::touchBalls()
{
    for (Ball &ball : m_arena.world.balls()) {
        if (ball.heldAt || ball.isLost)
            continue;
        if (const int wind = windAt(ball.position); wind != 0)
            ball.direction = bent(ball.direction, wind * WindTurn * StepSeconds);
        for (qsizetype index = 0; index < m_parts.size(); ++index) {
            const PartState &state = std::as_const(m_parts)[index];
            if (state.part.kind == PartKind::Portal)
                carry(ball, m_pieces[index]);
            else if (state.part.kind == PartKind::Cheese && isThere(state) &&
                     gapBetween(m_pieces[index][0], ball) < -ball.radius)
                remove(index, 0, LevelEvent::Kind::CheeseFound);
        }
    }
}

/// Only a ball that has just come in, so that one that has just come out stays.
void PartField::carry(Ball &ball, const QList<Piece> &mouths)
{
    for (const int side : {0, 1}) {
        const QPointF mouth = mouths[side].box.center();
        const double reach = mouths[side].radius;
        Ball carried = ball;
        carried.position = carried.previous = mouths[1 - side].box.center();
        if (length(ball.position - mouth) < reach && length(ball.previous - mouth) >= reach &&
            m_arena.world.isFree(carried)) {
            m_arena.events.append({.kind = LevelEvent::Kind::Carried, .position = carried.position, .origin = mouth});
            ball = carried;
            return;
        }
    }
}

bool PartField::hit(const Body &body, int damage)
{
    int &hits = m_parts[body.part].hits[body.piece];
    const bool isBreakable = hits > 0;
    if (isBreakable && hits <= damage) {
        remove(body.part, body.piece, LevelEvent::Kind::PartBroken);
    } else {
        hits -= isBreakable ? damage : 0;
        m_arena.events.append({LevelEvent::Kind::PartHit, body.box.center()});
    }
    return isBreakable;
}

bool PartField::gnaw()
{
    for (const bool seeksSwitch : {true, false}) {
        for (qsizetype index = 0; index < m_parts.size(); ++index) {
            const PartState &state = m_parts[index];
            const bool isWanted =
                seeksSwitch ? state.part.kind == PartKind::Switch : state.part.mustBeBroken() && !state.isSummoned;
            if (isWanted && isThere(state)) {
                const auto isLeft = [](int hits) { return hits != PartState::Gone; };
                remove(index, std::ranges::find_if(state.hits, isLeft) - state.hits.begin(), LevelEvent::Kind::Gnawed);
                return true;
            }
        }
    }
    return false;
}

void PartField::summon(const QList<Part> &parts)
{
    while (!m_parts.isEmpty() && m_parts.constLast().isSummoned) {
        m_parts.removeLast();
        m_pieces.removeLast();
    }
    for (const Part &part : parts) {
        m_parts.emplace_back(fresh(part, m_arena.cellSize())).isSummoned = true;
        m_pieces.append(piecesOf(part, 0, m_arena.cellSize()));
    }
}

void PartField::remove(qsizetype index, qsizetype piece, LevelEvent::Kind kind)
{
    m_parts[index].hits[piece] = PartState::Gone;
    const Part part = m_parts[index].part;
    const PartInfo &info = PartKinds[part.kind];
    const int points = info.isOfBricks ? infoOf(part.brick).points : info.points;
    m_arena.events.append({.kind = kind,
                           .position = m_pieces[index][piece].box.center(),
                           .brick = info.isOfBricks ? part.brick : Brick::White,
                           .points = kind == LevelEvent::Kind::Gnawed ? 0 : points,
                           .part = part.kind});
    if (part.kind == PartKind::Switch && !m_parts[index].isSummoned)
        open(part.to);
}

void PartField::open(QPoint target)
{
    const Cell cell{target.y(), target.x()};
    if (m_arena.bricks.contains(cell))
        m_arena.bricks.destroyAlike(cell);
}

} // namespace ratcade::breakout
