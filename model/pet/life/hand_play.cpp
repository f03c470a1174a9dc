#include "model/pet/life/hand_play.h"

#include "model/pet/life/plans.h"

#include <QLineF>
#include <QtMath>

namespace ratcade::pet {
namespace {

using enum Behaviour;

/// The depth at which toys meet the floor.
constexpr double PlayRow = 480;
constexpr double WallMargin = 60;
constexpr double Gravity = 2200;
constexpr double FastestThrow = 1700;
constexpr double SlowestThrow = 250;
constexpr double RestingSpeed = 60;
constexpr double FeatherCord = 110;
constexpr double HighestPounce = 330;
constexpr double PounceReach = 110;
/// A feather that hangs still is boring.
constexpr double ExcitingWay = 150;
constexpr int NudgesPerRoll = 3;
/// How far behind the first the other rats run.
constexpr double QueueGap = 170;

double lengthOf(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

} // namespace

HandPlay::HandPlay(CageSimulation &simulation, HandToy toy, const QList<RatId> &players, Seed seed)
    : m_simulation(simulation)
    , m_random(seed)
{
    const QPointF start(simulation.habitat().bounds().center().x() - 220, PlayRow);
    m_lastHand = start - QPointF(0, 2 * FeatherCord);
    m_toy = {
        .kind = toy, .hand = m_lastHand, .point = toy == HandToy::Feather ? start - QPointF(0, FeatherCord) : start};
    for (const RatId id : players) {
        m_players.append({id});
        simulation.setTask(id, {{Stand, 5}});
        simulation.start(id, {{Rear, 1.2}});
    }
    simulation.setToyInHand(m_toy);
}

HandPlay::~HandPlay()
{
    m_simulation.setToyInHand(std::nullopt);
}

void HandPlay::moveHand(QPointF point)
{
    const QRectF cage = m_simulation.habitat().bounds();
    m_toy.hand = {std::clamp(point.x(), WallMargin, cage.right() - WallMargin),
                  std::clamp(point.y(), cage.top(), FrontRow)};
}

void HandPlay::press()
{
    if (m_toy.kind == HandToy::Seeds && m_toy.seeds.size() < MaxSeeds)
        m_toy.seeds.append(m_simulation.habitat().spotNear(m_toy.hand));
    m_isHeld = !m_toy.isCarried && (m_toy.kind == HandToy::Ball || m_toy.kind == HandToy::PomPom);
    if (m_isHeld) {
        m_lastHand = m_toy.point = m_toy.hand;
        m_handVelocity = {};
        m_wantsFetching = false;
    }
}

void HandPlay::release()
{
    constexpr double UsualFrame = 0.04;
    if (!std::exchange(m_isHeld, false))
        return;
    m_toy.point = m_toy.hand;
    m_velocity = m_handVelocity + (m_toy.hand - m_lastHand) / UsualFrame;
    if (lengthOf(m_velocity) < SlowestThrow) {
        const double side = m_toy.hand.x() < m_simulation.habitat().bounds().center().x() ? 1 : -1;
        m_velocity = {side * m_random.real(500, 800), m_toy.kind == HandToy::Ball ? 0 : -700.0};
    }
    m_velocity *= std::min(FastestThrow / lengthOf(m_velocity), 1.0);
    m_nudgesLeft = NudgesPerRoll;
    m_wantsFetching = true;
}

void HandPlay::advance(double seconds)
{
    constexpr double LongestStep = 0.02;
    seconds = std::min(seconds, CageSimulation::LongestAdvance);
    if (seconds <= 0)
        return;
    const QPointF moved = m_toy.hand - std::exchange(m_lastHand, m_toy.hand);
    m_handVelocity = (m_handVelocity + moved / seconds) / 2;
    m_excitement += lengthOf(moved);

    const int steps = qCeil(seconds / LongestStep);
    for (int step = 0; step < steps; ++step) {
        if (m_toy.kind == HandToy::Feather)
            swingFeather(seconds / steps);
        else if (m_isHeld)
            m_toy.point = m_toy.hand;
        else
            moveLooseToy(seconds / steps);
    }
    for (qsizetype place = 0; place < m_players.size(); ++place) {
        Player &player = m_players[place];
        player.busySeconds -= seconds;
        if (player.busySeconds > 0)
            continue;
        switch (m_toy.kind) {
        case HandToy::Feather:
            chaseFeather(player, place);
            break;
        case HandToy::Ball:
            chaseBall(player, place);
            break;
        case HandToy::PomPom:
            fetch(player);
            break;
        case HandToy::Seeds:
            forage(player);
            break;
        }
    }
    m_simulation.setToyInHand(m_toy);
}

void HandPlay::swingFeather(double seconds)
{
    constexpr double Stiffness = 60;
    constexpr double Damping = 5;
    const QPointF rest = m_toy.hand + QPointF(0, FeatherCord);
    m_velocity += ((rest - m_toy.point) * Stiffness - m_velocity * Damping) * seconds;
    m_toy.point += m_velocity * seconds;
    if (m_simulation.isStill()) {
        m_toy.point = rest;
        m_velocity = {};
    }
    m_toy.point.setY(std::min(m_toy.point.y(), FrontRow));
}

/// The ball stays at the front and falls past the shelves. The pom-pom lands on them.
void HandPlay::moveLooseToy(double seconds)
{
    const Habitat &habitat = m_simulation.habitat();
    const bool isBall = m_toy.kind == HandToy::Ball;
    double ground = PlayRow;
    for (const Platform &shelf : habitat.platforms().sliced(isBall ? habitat.platforms().size() : 1)) {
        const QRectF board = shelf.area.translated(0, -shelf.height);
        if (board.left() <= m_toy.point.x() && m_toy.point.x() <= board.right() && m_toy.point.y() <= board.bottom())
            ground = std::min(ground, board.bottom());
    }
    m_velocity.ry() += Gravity * seconds;
    m_toy.point += m_velocity * seconds;
    if (m_toy.point.y() >= ground) {
        m_toy.point.setY(ground);
        m_velocity.setY(m_velocity.y() > 4 * RestingSpeed ? m_velocity.y() * (isBall ? -0.5 : -0.25) : 0);
        m_velocity.rx() *= std::max(1 - (isBall ? 0.9 : 14) * seconds, 0.0);
    }
    const double inside = std::clamp(m_toy.point.x(), WallMargin, habitat.bounds().right() - WallMargin);
    if (inside != m_toy.point.x())
        m_velocity.rx() *= -0.7;
    m_toy.point.setX(inside);
}

void HandPlay::chaseFeather(Player &player, qsizetype place)
{
    const bool isInReach = PlayRow - m_toy.point.y() < HighestPounce;
    if (player.errand == Errand::Pouncing) { // at the top of its leap
        player.errand = Errand::None;
        player.busySeconds = PounceSeconds / 2;
        if (isInReach && std::abs(m_toy.point.x() - spotOf(player).ground.x()) < 1.5 * PounceReach &&
            m_excitement > 0) {
            ++m_score;
            m_excitement = 0;
            m_velocity += QPointF(-500 * sideOfToy(player), 900);
            player.busySeconds += 1.2;
            std::rotate(m_players.begin(), m_players.begin() + 1, m_players.end()); // the next one's turn
        }
    } else if (runAfterToy(player, place, PounceReach / 2)) {
        const bool pounces = place == 0 && isInReach && m_excitement >= ExcitingWay;
        const double facing = sideOfToy(player);
        if (pounces) {
            occupy(player, Errand::Pouncing,
                   {{.behaviour = Pounce, .seconds = PounceSeconds, .facing = facing}, {Popcorn, 1.18}});
            player.busySeconds = PounceSeconds / 2;
        } else if (player.errand == Errand::Chasing) {
            occupy(player, Errand::None, {{.behaviour = Rear, .seconds = 4, .facing = facing}});
            player.busySeconds = 0;
        }
    }
}

void HandPlay::chaseBall(Player &player, qsizetype place)
{
    constexpr double NoseReach = 140;
    if (m_nudgesLeft == 0 || m_isHeld)
        return;
    const bool isAtNose = std::abs(m_toy.point.x() - spotOf(player).ground.x()) < NoseReach + 20 &&
                          spotOf(player).surface == FloorId && m_toy.point.y() > PlayRow - 60;
    if (!isAtNose) {
        runAfterToy(player, place, NoseReach);
        return;
    }
    const double side = sideOfToy(player);
    m_velocity = {side * m_random.real(450, 750), -m_random.real(200, 500)};
    Plan plan{{.behaviour = Nudge, .seconds = 0.5, .facing = side}};
    if (--m_nudgesLeft == 0) {
        plan.append({Popcorn, 1.76});
        ++m_score;
    }
    occupy(player, Errand::None, plan);
}

void HandPlay::fetch(Player &player)
{
    const Habitat &habitat = m_simulation.habitat();
    const bool hasArrived = spotOf(player) == player.goal;
    const auto distanceOf = [this](const Player &other) { return QLineF(spotOf(other).point(), m_toy.point).length(); };
    const bool isTaken =
        std::ranges::any_of(m_players, [](const Player &other) { return other.errand != Errand::None; });

    if (player.errand == Errand::Fetching && !m_wantsFetching) { // the player has picked it up again
        player.errand = Errand::None;
    } else if (player.errand == Errand::Fetching && hasArrived) {
        m_toy.isCarried = true;
        m_wantsFetching = false;
        player.errand = Errand::Returning;
        player.goal = habitat.stage();
        m_simulation.start(player.id, {{.behaviour = Run, .goal = player.goal, .carriesToy = true}});
    } else if (player.errand == Errand::Returning && hasArrived) {
        m_toy.isCarried = false;
        m_toy.point = player.goal.point() + QPointF(130 * m_simulation.state(player.id).facing, -70);
        m_velocity = {};
        ++m_score;
        occupy(player, Errand::None, {{Popcorn, 1.18}, {Sit, 0.1}});
    } else if (m_wantsFetching && !isTaken && lengthOf(m_velocity) < RestingSpeed && m_velocity.y() == 0 &&
               std::ranges::min(m_players, {}, distanceOf).id == player.id) {
        send(player, Errand::Fetching, habitat.spotNear(m_toy.point - QPointF(90 * sideOfToy(player), 0)));
    }
}

/// A rat first tries a wrong place near the seed.
void HandPlay::forage(Player &player)
{
    const Habitat &habitat = m_simulation.habitat();
    const auto beside = [&](double offset) {
        return habitat.platform(player.seed.surface).spotAt(player.seed.ground + QPointF(offset, 0));
    };
    const double side = player.seed.ground.x() < habitat.bounds().center().x() ? -1 : 1;
    if (player.errand == Errand::None) {
        QList<Spot> seeds = m_toy.seeds;
        for (const Player &other : std::as_const(m_players)) {
            if (other.errand != Errand::None)
                seeds.removeOne(other.seed);
        }
        if (seeds.isEmpty())
            return;
        player.seed = m_random.pick(seeds);
        send(player, Errand::Searching, beside((m_random.chance(0.5) ? 1 : -1) * m_random.real(180, 300)));
    } else if (player.errand == Errand::Digging) {
        m_toy.seeds.removeOne(player.seed);
        ++m_score;
        occupy(player, Errand::None, {{Eat, 1.8}});
    } else if (spotOf(player) != player.goal) {
        return;
    } else if (player.errand == Errand::Searching) {
        player.errand = Errand::Approaching;
        player.goal = beside(-70 * side);
        m_simulation.start(player.id,
                           m_simulation.isStill() ? Plan{goTo(player.goal)} : Plan{{Sniff, 1}, goTo(player.goal)});
        player.busySeconds = 1;
    } else {
        occupy(player, Errand::Digging, {{.behaviour = Dig, .seconds = 1.2, .facing = side}});
    }
}

void HandPlay::send(Player &player, Errand errand, const Spot &goal)
{
    player.errand = errand;
    player.goal = goal;
    m_simulation.start(player.id, {goTo(goal, Run)});
}

/// The rat is busy for as long as the first step takes.
void HandPlay::occupy(Player &player, Errand errand, const Plan &plan)
{
    player.errand = errand;
    player.busySeconds = plan.constFirst().seconds;
    m_simulation.start(player.id, plan);
}

/// Returns whether the rat is where it wants to be: \a distance from the toy, or behind those before it.
bool HandPlay::runAfterToy(Player &player, qsizetype place, double distance)
{
    constexpr double CloseEnough = 50;
    const double side = sideOfToy(player);
    const Spot goal = m_simulation.habitat().floor().spotAt(
        {m_toy.point.x() - side * (distance + QueueGap * double(place)), PlayRow - 14 * double(place)});
    if (spotOf(player).distanceTo(goal) < CloseEnough)
        return true;
    // A new plan for every small move would make the legs stutter.
    if (player.errand != Errand::Chasing || player.goal.distanceTo(goal) > 2 * CloseEnough ||
        spotOf(player) == player.goal)
        send(player, Errand::Chasing, goal);
    return false;
}

double HandPlay::sideOfToy(const Player &player) const
{
    return m_toy.point.x() < spotOf(player).ground.x() ? -1 : 1;
}

} // namespace ratcade::pet
