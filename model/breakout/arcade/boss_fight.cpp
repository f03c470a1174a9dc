#include "model/breakout/arcade/boss_fight.h"

namespace ratcade::breakout {
namespace {

enum class Gait { Slide, Swoop, Plunge, Dive };
enum class Attack { Drop, Fan, Aimed, Rain };

/// A part between two points of the field, so that it suits any grid.
struct Helper
{
    PartKind kind;
    QPoint from;
    QPoint to;
    Brick brick = Brick::Red;
};

struct BossPhase
{
    Gait gait;
    double pace;
    Attack attack;
    double secondsPerAttack;
    std::array<std::optional<Helper>, 3> helpers{};
};

struct BossInfo
{
    Boss id;
    int health;
    std::array<BossPhase, BossFight::Phases> phases;
};

constexpr Helper HighShuttle{PartKind::Shuttle, {80, 290}, {640, 290}, Brick::Tough2};
constexpr Helper LowShuttle{PartKind::Shuttle, {640, 345}, {80, 345}, Brick::Tough3};
constexpr Helper LeftRing{PartKind::Ring, {180, 320}, {250, 320}, Brick::Yellow};
constexpr Helper RightRing{PartKind::Ring, {540, 320}, {470, 320}, Brick::Orange};
constexpr Helper LeftPortal{PartKind::Portal, {130, 390}, {640, 40}};
constexpr Helper RightPortal{PartKind::Portal, {590, 390}, {80, 40}};
constexpr Helper HighMoth{PartKind::Moth, {80, 320}, {640, 320}};
constexpr Helper LowSpider{PartKind::Spider, {640, 380}, {80, 380}};
constexpr Helper LowBeetle{PartKind::Beetle, {80, 380}, {640, 380}};
constexpr Helper MiddleSwitch{PartKind::Switch, {385, 340}, {385, 340}};
constexpr Helper LeftSwitch{PartKind::Switch, {130, 340}, {130, 340}};
constexpr Helper RightSwitch{PartKind::Switch, {590, 340}, {590, 340}};
constexpr Helper WestWind{PartKind::Wind, {20, 290}, {700, 390}};
constexpr Helper EastWind{PartKind::Wind, {700, 290}, {20, 390}};

constexpr Table<BossInfo> Bosses{
    {Boss::Toaster,
     12,
     {{{Gait::Slide, 0.7, Attack::Drop, 4},
       {Gait::Slide, 1, Attack::Fan, 4, {HighShuttle}},
       {Gait::Slide, 1.4, Attack::Fan, 3, {HighShuttle, LowShuttle}}}}},
    {Boss::Wasp,
     15,
     {{{Gait::Swoop, 0.9, Attack::Aimed, 4},
       {Gait::Swoop, 1.2, Attack::Aimed, 3, {LeftRing}},
       {Gait::Swoop, 1.5, Attack::Fan, 3, {LeftRing, RightRing}}}}},
    {Boss::Croc,
     18,
     {{{Gait::Dive, 1, Attack::Fan, 5, {LeftPortal}},
       {Gait::Dive, 1, Attack::Aimed, 4, {RightPortal}},
       {Gait::Dive, 1, Attack::Rain, 4, {LeftPortal, RightPortal}}}}},
    {Boss::Widow,
     18,
     {{{Gait::Plunge, 0.7, Attack::Drop, 4, {HighMoth}},
       {Gait::Plunge, 1, Attack::Aimed, 4, {HighMoth, LowBeetle}},
       {Gait::Plunge, 1.3, Attack::Fan, 3.5, {HighMoth, LowSpider}}}}},
    {Boss::Cat,
     18,
     {{{Gait::Slide, 1, Attack::Aimed, 4, {MiddleSwitch}},
       {Gait::Plunge, 1.2, Attack::Fan, 3.5, {LeftSwitch}},
       {Gait::Swoop, 1.5, Attack::Rain, 4, {LeftSwitch, RightSwitch}}}}},
    {Boss::Saucer,
     24,
     {{{Gait::Swoop, 1.2, Attack::Fan, 3.5, {WestWind}},
       {Gait::Dive, 1, Attack::Rain, 4, {EastWind, HighMoth}},
       {Gait::Swoop, 1.8, Attack::Aimed, 2, {WestWind, LeftRing, RightRing}}}}},
};

constexpr int WarningSteps = StepsPerSecond * 4 / 5;
constexpr int HurtSteps = StepsPerSecond * 3 / 10;
constexpr int DiveSteps = StepsPerSecond * 3 / 5;
constexpr double FastestBoss = 220;
constexpr double MissileSpeed = 210;
/// Its lower edge leaves room to react above the paddle.
constexpr double LowestBoss = 450;

const BossPhase &phaseOf(const BossState &state)
{
    return Bosses[state.part.boss].phases[std::max(state.phase, 0)];
}

QPointF keptInField(QPointF centre, Boss boss)
{
    const QSizeF half = sizeOf(boss) / 2;
    return {std::clamp(centre.x(), half.width(), FieldWidth - half.width()),
            std::clamp(centre.y(), half.height(), LowestBoss - half.height())};
}

} // namespace

BossFight::BossFight(const BossState &state, PartField &parts, const Arena &arena)
    : m_state(state)
    , m_parts(parts)
    , m_arena(arena)
{
}

BossState BossFight::fresh(const Part &part, QSizeF cellSize)
{
    return {part, keptInField((centreOf(part.from, cellSize) + centreOf(part.to, cellSize)) / 2, part.boss),
            fullHealthOf(part.boss)};
}

int BossFight::fullHealthOf(Boss boss)
{
    return Bosses[boss].health;
}

bool BossFight::isAboutToAttack() const
{
    return m_state.clock % stepsPerAttack() >= stepsPerAttack() - WarningSteps;
}

void BossFight::step()
{
    const int full = fullHealthOf(m_state.part.boss);
    if (const int phase = std::min((full - m_state.health) * Phases / full, Phases - 1); phase != m_state.phase)
        beginPhase(phase);
    m_state.hurtSteps = std::max(m_state.hurtSteps - 1, 0);
    m_state.clock = (m_state.clock + 1) % MaxCount;
    if (m_state.clock % stepsPerAttack() == 0)
        attack();
    move();
}

bool BossFight::hit(int damage)
{
    if (isShielded() || m_state.hurtSteps > 0 || m_state.health == 0) {
        m_arena.events.append({LevelEvent::Kind::PartHit, m_state.position});
        return false;
    }
    constexpr int PointsPerHit = 250;
    m_state.health = std::max(m_state.health - damage, 0);
    m_state.hurtSteps = HurtSteps;
    const bool isBeaten = m_state.health == 0;
    m_arena.events.append({.kind = isBeaten ? LevelEvent::Kind::BossBeaten : LevelEvent::Kind::BossHurt,
                           .position = m_state.position,
                           .points = isBeaten ? PartKinds[PartKind::Boss].points : PointsPerHit});
    return true;
}

Piece BossFight::pieceAt(QPointF centre) const
{
    constexpr double Corner = 24;
    const QSizeF size = sizeOf(m_state.part.boss) - QSizeF(Corner, Corner) * 2;
    return {{centre - QPointF(size.width(), size.height()) / 2, size}, Corner};
}

int BossFight::stepsPerAttack() const
{
    return static_cast<int>(phaseOf(m_state).secondsPerAttack * StepsPerSecond);
}

QPointF BossFight::goal() const
{
    constexpr double SwoopDepth = 55;
    constexpr double PlungeDepth = 110;
    constexpr double SecondsBetweenSpots = 4.3; // along its way, so that it never comes up where it dived
    const BossPhase &phase = phaseOf(m_state);
    const int dives = m_state.clock / stepsPerAttack();
    const double seconds = phase.gait == Gait::Dive ? (dives + m_state.phase) * SecondsBetweenSpots
                                                    : m_state.travel * StepSeconds * phase.pace;
    QPointF place = piecesOf(m_state.part, seconds, m_arena.cellSize()).constFirst().box.center();
    if (phase.gait == Gait::Swoop)
        place.ry() += SwoopDepth * onCircle(seconds / 3).y();
    else if (phase.gait == Gait::Plunge)
        place.ry() += PlungeDepth * (1 - onCircle(seconds / 6).x());
    return keptInField(place, m_state.part.boss);
}

void BossFight::beginPhase(int phase)
{
    m_state.phase = phase;
    m_state.clock = 0;
    const auto cellAt = [size = m_arena.cellSize()](QPoint point) {
        return QPoint(static_cast<int>(point.x() / size.width()), static_cast<int>(point.y() / size.height()));
    };
    QList<Part> helpers;
    for (const std::optional<Helper> &helper : phaseOf(m_state).helpers) {
        if (helper)
            helpers.append({helper->kind, cellAt(helper->from), cellAt(helper->to), helper->brick});
    }
    m_parts.summon(helpers);
}

void BossFight::move()
{
    if (!m_state.isPresent) {
        m_state.position = goal();
        m_state.isPresent =
            m_state.clock % stepsPerAttack() >= DiveSteps && !PartField::isBlocked(m_arena.world, piece(), {});
        return;
    }
    if (isAboutToAttack())
        return;
    const QPointF way = goal() - m_state.position;
    const QPointF next =
        m_state.position + way * std::min(FastestBoss * StepSeconds / std::max(length(way), 1e-9), 1.0);
    if (!PartField::isBlocked(m_arena.world, pieceAt(next), piece())) {
        m_state.position = next;
        m_state.travel = (m_state.travel + 1) % MaxCount;
    }
}

void BossFight::attack()
{
    constexpr int RainLanes = 6;
    const BossPhase &phase = phaseOf(m_state);
    const QPointF mouth = m_state.position + QPointF(0, sizeOf(m_state.part.boss).height() / 2);
    const auto fire = [&](QPointF from, QPointF way) {
        m_arena.launch({from, way * MissileSpeed / length(way), m_state.part.boss == Boss::Widow});
    };
    switch (phase.attack) {
    case Attack::Drop:
        fire(mouth, {0, 1});
        break;
    case Attack::Fan:
        for (const double lean : {-0.55, 0.0, 0.55})
            fire(mouth, {lean, 1});
        break;
    case Attack::Aimed:
        fire(mouth, QPointF(m_arena.world.paddle().x(), PaddleY) - mouth);
        break;
    case Attack::Rain: // on one half of the field, and on the other the next time
        for (int lane = 0; lane < RainLanes / 2; ++lane) {
            const int half = m_state.clock / stepsPerAttack() % 2;
            fire({FieldWidth * (half * RainLanes / 2.0 + lane + 0.5) / RainLanes, Missile::Radius}, {0, 1});
        }
        break;
    }
    m_state.isPresent = phase.gait != Gait::Dive && m_state.isPresent;
    m_arena.events.append({LevelEvent::Kind::ShotFired, mouth});
}

} // namespace ratcade::breakout
