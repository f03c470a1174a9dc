#include "widgets/pet/scene/cage_scene.h"

#include "widgets/pet/art/cage_painter.h"
#include "widgets/pet/art/hand_toy_painter.h"
#include "widgets/pet/art/item_painter.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/rps/art/hand_painter.h"
#include "widgets/theme/easing.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {
namespace {

constexpr double FadeFramesPerSecond = 15;
constexpr double HeadHeight = 90;
/// A rat that is level with a toy or a hide, or this little behind it, passes in front.
constexpr double PassingDepth = 12;
constexpr double JustInFront = 0.01;

// Both are measured from the feet of a rat in a duel.
constexpr QRectF PlayerHandBox(-400, -190, 170, 170);
/// A plain ground behind both hands, so that they read at a glance among the toys.
constexpr QRectF DuelGround(-424, -200, 400, 176);

constexpr double HandFramesPerSecond = 30;
/// Above the middle of the chosen rat's head.
constexpr QRectF MarkExtent(-22, -128, 44, 40);

bool touches(const QRegion &dirty, const QRectF &area)
{
    return dirty.intersects(area.toAlignedRect());
}

double darknessAt(double nightProgress)
{
    return plateau(nightProgress, 0, 1, 0.45);
}

double paintDepthOf(const Item &item)
{
    if (!item.info().isWithinReach())
        return 0;
    return item.spot.depth() - (hasFrontLayer(item.kind) ? PassingDepth : 0);
}

/// What moves along with a rat in \a state, besides itself.
QRectF areaMovedBy(const RatState &state, const RatFrame &frame)
{
    if (state.step.behaviour == Behaviour::ThrowPaw)
        return (DuelGround | PlayerHandBox.adjusted(-20, -34, 20, 20)).translated(state.spot.point());
    return state.step.isAtItem() && frame.toyMotion != 0 ? areaInPlay(*state.step.item) : QRectF();
}

/// In degrees. A rat leans with a ramp, and levels out toward its ends.
double tiltAt(const Spot &spot, const Habitat &habitat)
{
    const auto way = habitat.findRamp(spot.surface);
    if (!way)
        return 0;
    const double slope = std::remainder(-QLineF(way->foot.point(), way->top.point()).angle(), 180);
    const double fromEnd = std::min(spot.distanceTo(way->foot), spot.distanceTo(way->top));
    return slope * ramp(fromEnd, 0, 40);
}

QRectF markAbove(const RatPose &pose, const RatLook &look)
{
    constexpr double HatHeight = 44;
    return MarkExtent.translated(pose.head.x() * pose.facing,
                                 pose.head.y() - pose.hop + (look.outfit[WornOn::Head] ? -HatHeight / 2 : 16));
}

/// The player's hand, and the ground behind both hands.
void paintDuel(QPainter &painter, const RatState &rat)
{
    const PainterScope scope(painter);
    painter.translate(rat.spot.point());
    paintJoined(painter, {{DuelGround.center() - QPointF(112, 0), 85, DuelGround.center() + QPointF(112, 0), 85}},
                QColor(0xfffaf0), 3);

    const std::optional<rps::Round> &round = rat.step.round;
    painter.translate(PlayerHandBox.center() - QPointF(0, round ? 0 : 14 * bounce(rat.stepSeconds, 2)));
    painter.rotate(78);
    rps::paintHand(painter, PlayerHandBox.translated(-PlayerHandBox.center()), round ? round->player : rps::Throw::Rock,
                   rps::HandLook::person(), round ? ramp(rat.stepSeconds, 0, 0.2) : 0);
}

} // namespace

CageScene::CageScene(const CageSimulation &simulation)
    : m_simulation(simulation)
{
    catchUp(0);
}

QList<QRectF> CageScene::catchUp(double seconds)
{
    const QList<RatId> ids = m_simulation.ratIds();
    QList<QRectF> changes;
    for (const auto &[id, rat] : m_rats) {
        if (!ids.contains(id))
            changes.append(rat.area);
    }
    std::erase_if(m_rats, [&ids](const auto &entry) { return !ids.contains(entry.first); });

    if (const double level = m_simulation.foodLevel(); std::exchange(m_shownFoodLevel, level) != level) {
        for (const Item &item : m_simulation.habitat().items()) {
            if (item.info().use == ItemUse::Eat)
                changes.append(item.area());
        }
    }

    if (const std::optional<ToyInHand> &toy = m_simulation.toyInHand(); toy != m_shownToy) {
        for (const auto &shown : {std::exchange(m_shownToy, toy), toy})
            changes += shown ? areasOf(*shown) : QList<QRectF>();
    }

    // Each rat is posed only as often as it needs. The tolerance is for a timer that comes a little early.
    constexpr double Tolerance = 0.8;
    for (const RatId id : ids) {
        ShownRat &rat = m_rats[id];
        rat.secondsBehind += seconds;
        const bool isNewStep = rat.animator.state().stepNumber != m_simulation.state(id).stepNumber;
        if (seconds > 0 && !isNewStep && rat.secondsBehind * framesPerSecondOf(rat) < Tolerance)
            continue;
        const QRectF before = rat.area;
        pose(id, rat);
        changes.append(before | rat.area);
    }
    return changes;
}

double CageScene::framesPerSecond() const
{
    if (m_simulation.toyInHand())
        return HandFramesPerSecond;
    if (m_simulation.isStill())
        return 1;
    double rate = m_simulation.nightProgress() ? FadeFramesPerSecond : 1;
    for (const auto &[id, rat] : m_rats)
        rate = std::max(rate, framesPerSecondOf(rat));
    return rate;
}

/// In a crowd, each rat is smaller and gets less of the player's attention. One that stays put gives up most.
double CageScene::framesPerSecondOf(const ShownRat &rat) const
{
    constexpr std::array TravellingShares{1.0, 1.0, 0.85, 0.64, 0.58};
    constexpr std::array StayingShares{1.0, 1.0, 0.7, 0.47, 0.4};
    const PlanStep &step = rat.animator.state().step;
    const double rate =
        std::max(framesPerSecondFor(step.behaviour), rat.animator.isBlending() ? FadeFramesPerSecond : 0);
    const std::size_t crowd = m_simulation.toyInHand() ? 0 : std::min(m_rats.size(), StayingShares.size() - 1);
    return rate * (step.goal ? TravellingShares : StayingShares)[crowd];
}

void CageScene::pose(RatId id, ShownRat &rat) const
{
    const RatState &state = m_simulation.state(id);
    const std::optional<ToyInHand> &toy = m_simulation.toyInHand();
    const auto watched = toy && toy->kind != HandToy::Seeds ? toy->point : m_simulation.pointer();
    const QPointF head = state.spot.point() - QPointF(0, HeadHeight * scaleAtDepth(state.spot.depth()));
    rat.animator.follow(state, std::exchange(rat.secondsBehind, 0),
                        watched ? std::optional(*watched - head) : std::nullopt);
    rat.look = RatLook::of(m_simulation.profile(id));
    rat.isMarked = m_simulation.markedRat() == id;
    rat.transform = transformOf(rat);
    rat.sprite.clear();
    const RatFrame &frame = rat.animator.frame();
    const QRectF mark = rat.isMarked ? markAbove(frame.pose, rat.look) : QRectF();
    rat.area = rat.transform.mapRect(rat.animator.extent(rat.look) | mark) | areaMovedBy(state, frame);
}

void CageScene::paintAhead(const QPaintDevice &device, const QTransform &transform, const QRectF &view, bool isDark)
{
    m_furniture.follow(m_simulation.habitat(), view, m_simulation.foodLevel(), isDark);
    m_furniture.paintAhead(device, transform);
    if (!keepsRatsAsSprites())
        return;
    for (auto &[id, rat] : m_rats)
        rat.sprite.paintAhead(device, transform, {drawingOf(rat)});
}

void CageScene::paint(QPainter &painter, const QRectF &view, const QRegion &dirty, bool isDark)
{
    m_furniture.follow(m_simulation.habitat(), view, m_simulation.foodLevel(), isDark);
    m_furniture.drawBackdrop(painter);

    if (const auto night = m_simulation.nightProgress())
        paintNightInWindow(painter, m_simulation.habitat().bounds(), ramp(darknessAt(*night), 0.3, 0.9));

    Parts parts;
    addRamps(parts, painter, dirty);
    addItemLayer(parts, painter, dirty, Layer::Back);
    addItemLayer(parts, painter, dirty, Layer::Front);
    addFlags(parts, painter, dirty);
    addRats(parts, painter, dirty);
    for (const auto &[depth, paintPart] : parts)
        paintPart();

    paintNight(painter, view);
    for (const auto &[id, rat] : m_rats) {
        if (!touches(dirty, rat.area))
            continue;
        const PainterScope scope(painter);
        painter.setTransform(rat.transform, true);
        if (!hasFaceAbove(rat))
            rat.animator.paintAbove(painter);
        if (rat.isMarked) {
            const QRectF mark = markAbove(rat.animator.frame().pose, rat.look).adjusted(4, 4, -4, -4);
            paintOutlined(painter, polygon({mark.topLeft(), mark.topRight(), {mark.center().x(), mark.bottom()}}),
                          QColor(0xffc53d), 4);
        }
    }
    if (m_shownToy)
        paintToyInHand(painter, *m_shownToy);
}

QList<Hotspot> CageScene::hotspots() const
{
    std::multimap<double, Hotspot> byDepth;
    for (const Item &item : m_simulation.habitat().items())
        byDepth.emplace(paintDepthOf(item), Hotspot{.item = item, .area = item.area()});
    for (const auto &[id, rat] : m_rats) {
        const QRectF body = rat.transform.mapRect(ratBodyExtent(rat.animator.frame().pose));
        // A click on the chosen rat at play is for the toy.
        if (const RatState &state = rat.animator.state();
            !state.step.toy() || m_simulation.markedRat().value_or(id) != id)
            byDepth.emplace(state.spot.depth(), Hotspot{.rat = id, .area = body});
    }
    QList<Hotspot> spots;
    for (const auto &[depth, spot] : byDepth)
        spots.prepend(spot);
    return spots;
}

QTransform CageScene::transformOf(const ShownRat &rat) const
{
    const Spot &spot = rat.animator.state().spot;
    const RatFrame &frame = rat.animator.frame();
    // Items are made for one size of rat, so a kitten among them is not drawn quite as small.
    const double scale = frame.size * std::lerp(scaleAtDepth(spot.depth()) * rat.look.size(),
                                                BackRowScale * std::lerp(rat.look.size(), 1, 0.6), frame.fitToItem);
    const QPointF origin = spot.point() + frame.shift;
    return QTransform::fromTranslate(origin.x(), origin.y())
        .rotate(tiltAt(spot, m_simulation.habitat()))
        .scale(scale, scale);
}

const CageScene::ShownRat *CageScene::userOf(const Item &item) const
{
    for (const auto &[id, rat] : m_rats) {
        if (const PlanStep &step = rat.animator.state().step; step.isAtItem() && step.item == item)
            return &rat;
    }
    return nullptr;
}

void CageScene::addRamps(Parts &parts, QPainter &painter, const QRegion &dirty)
{
    for (const Ramp &way : m_simulation.habitat().ramps()) {
        if (!touches(dirty, areaOf(way)))
            continue;
        parts.emplace(BackRow - PassingDepth - JustInFront, [this, &painter, &way] { m_furniture.draw(painter, way); });
    }
}

/// They go in front of the back row, but behind every rat.
void CageScene::addFlags(Parts &parts, QPainter &painter, const QRegion &dirty) const
{
    double side = -1;
    for (const NumberFlag &flag : m_simulation.flags()) {
        if (touches(dirty, FlagExtent.translated(flag.spot.point()))) {
            parts.emplace(BackRow, [&painter, &flag, side] {
                const PainterScope scope(painter);
                painter.translate(flag.spot.point());
                paintFlag(painter, Format::number(flag.number), side);
            });
        }
        side = -side;
    }
}

/// Among others, a rat is also uncovered whenever a neighbour moves.
bool CageScene::keepsRatsAsSprites() const
{
    return m_rats.size() > 1;
}

SpriteCache::Drawing CageScene::drawingOf(const ShownRat &rat)
{
    return {0, rat.area, [animator = rat.animator, look = rat.look, transform = rat.transform](QPainter &painter) {
                const PainterScope scope(painter);
                painter.setTransform(transform, true);
                animator.paint(painter, look);
            }};
}

void CageScene::addRats(Parts &parts, QPainter &painter, const QRegion &dirty)
{
    for (auto &entry : m_rats) {
        ShownRat &rat = entry.second;
        if (!touches(dirty, rat.area))
            continue;
        parts.emplace(rat.animator.state().spot.depth(), [this, &painter, &rat] {
            if (rat.animator.state().step.behaviour == Behaviour::ThrowPaw)
                paintDuel(painter, rat.animator.state());
            if (keepsRatsAsSprites())
                rat.sprite.draw(painter, drawingOf(rat));
            else
                drawingOf(rat).paint(painter);
        });
    }
}

/// Hearts and snores would rise across it.
bool CageScene::hasFaceAbove(const ShownRat &rat) const
{
    const auto headOf = [](const ShownRat &shown) {
        const RatPose &pose = shown.animator.frame().pose;
        return QPointF(pose.head.x() * pose.facing, pose.head.y());
    };
    const QRectF above = rat.transform.mapRect(QRectF(-90, -130, 180, 105).translated(headOf(rat)));
    return std::ranges::any_of(
        m_rats, [&](const auto &other) { return above.contains(other.second.transform.map(headOf(other.second))); });
}

void CageScene::addItemLayer(Parts &parts, QPainter &painter, const QRegion &dirty, Layer layer)
{
    for (const Item &item : m_simulation.habitat().items()) {
        if (!Furniture::standsAmongRats(item, layer) || !touches(dirty, areaInPlay(item)))
            continue;
        const ShownRat *user = userOf(item);
        const bool coversRat = layer == Layer::Front && user && user->animator.frame().isInsideItem;
        parts.emplace(coversRat ? user->animator.state().spot.depth() + JustInFront : paintDepthOf(item),
                      [this, &painter, &item, layer] { paintItemLayer(painter, item, layer); });
    }
}

void CageScene::paintItemLayer(QPainter &painter, const Item &item, Layer layer)
{
    if (const ShownRat *user = userOf(item); user && user->animator.frame().toyMotion != 0)
        paintItem(painter, item, layer, {.motion = user->animator.frame().toyMotion});
    else
        m_furniture.draw(painter, item, layer);
}

void CageScene::paintNight(QPainter &painter, const QRectF &view) const
{
    const auto progress = m_simulation.nightProgress();
    if (!progress)
        return;
    const double darkness = darknessAt(*progress);
    const QColor twilight = *progress > 0.5 ? QColor(0xff9fb8) : QColor(0xff8a3c);
    painter.fillRect(view, withAlpha(mix(twilight, 0x171245, ramp(darkness, 0.35, 0.95)), 0.58 * darkness));
}

} // namespace ratcade::pet
