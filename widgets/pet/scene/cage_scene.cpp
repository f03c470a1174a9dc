#include "widgets/pet/scene/cage_scene.h"

#include "widgets/pet/art/cage_painter.h"
#include "widgets/pet/art/item_painter.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/rps/hand_painter.h"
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

constexpr int BackdropKey = 0;

int spriteKey(const Ramp &way)
{
    return BackdropKey - static_cast<int>(way.id);
}

int spriteKey(const Item &item, Layer layer, int pellets)
{
    const int look = static_cast<int>(item.id) * (FullBowl + 1) + pellets;
    return BackdropKey + 2 * look + (layer == Layer::Back ? 1 : 2);
}

double paintDepthOf(const Item &item)
{
    if (item.info().mounting != Mounting::Stands)
        return 0;
    return item.spot.depth() - (hasFrontLayer(item.kind) ? PassingDepth : 0);
}

QRectF areaInPlay(const Item &item)
{
    return item.area().adjusted(-ToyTravel, -ToyTravel, ToyTravel, 0);
}

/// What moves along with a rat in \a state, besides itself.
QRectF areaMovedBy(const RatState &state)
{
    if (state.step.behaviour == Behaviour::ThrowPaw)
        return (DuelGround | PlayerHandBox.adjusted(-20, -34, 20, 20)).translated(state.spot.point());
    return state.step.toy() ? areaInPlay(*state.step.item) : QRectF();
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
                   rps::HandLook::player(), round ? ramp(rat.stepSeconds, 0, 0.2) : 0);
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

    const std::optional<QPointF> pointer = m_simulation.pointer();
    for (const RatId id : ids) {
        const RatState &state = m_simulation.state(id);
        const QPointF head = state.spot.point() - QPointF(0, HeadHeight * scaleAtDepth(state.spot.depth()));
        ShownRat &rat = m_rats[id];
        rat.animator.follow(state, seconds, pointer ? std::optional(*pointer - head) : std::nullopt);
        rat.look = RatLook::of(m_simulation.profile(id).breed, m_simulation.profile(id).stage);
        rat.transform = transformOf(rat);
        const QRectF area = rat.transform.mapRect(rat.animator.extent()) | areaMovedBy(state);
        changes.append(std::exchange(rat.area, area) | area);
    }
    return changes;
}

double CageScene::framesPerSecond() const
{
    if (m_simulation.isStill())
        return 1;
    double rate = m_simulation.nightProgress() ? FadeFramesPerSecond : 1;
    for (const auto &[id, rat] : m_rats) {
        rate = std::max({rate, framesPerSecondFor(rat.animator.state().step.behaviour),
                         rat.animator.isBlending() ? FadeFramesPerSecond : 0});
    }
    return rate;
}

void CageScene::paint(QPainter &painter, const QRectF &view, const QRectF &dirty, bool isDark)
{
    if (m_spriteHabitat != m_simulation.habitat() || m_areSpritesDark != isDark)
        m_sprites.clear();
    m_spriteHabitat = m_simulation.habitat();
    m_areSpritesDark = isDark;
    paintBackdrop(painter, view, isDark);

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
        const PainterScope scope(painter);
        painter.setTransform(rat.transform, true);
        rat.animator.paintAbove(painter);
    }
}

QList<Hotspot> CageScene::hotspots() const
{
    std::multimap<double, Hotspot> byDepth;
    for (const Item &item : m_simulation.habitat().items()) {
        if (item.info().use != ItemUse::None)
            byDepth.emplace(paintDepthOf(item), Hotspot{.item = item, .area = item.area()});
    }
    for (const auto &[id, rat] : m_rats) {
        const QRectF body = rat.transform.mapRect(ratBodyExtent(rat.animator.frame().pose));
        if (const RatState &state = rat.animator.state(); !state.step.toy()) // a click on a rat at play is for the toy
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
    // Toys are made for one size of rat, so a kitten among them is not drawn quite as small.
    const double nearToys = 1 - ramp(spot.depth(), BackRow, BackRow + 40);
    const double scale = scaleAtDepth(spot.depth()) * frame.size * std::lerp(rat.look.size(), 1, 0.6 * nearToys);
    const QPointF origin = spot.point() + frame.shift;
    return QTransform::fromTranslate(origin.x(), origin.y())
        .rotate(tiltAt(spot, m_simulation.habitat()))
        .scale(scale, scale);
}

const CageScene::ShownRat *CageScene::userOf(const Item &item) const
{
    for (const auto &[id, rat] : m_rats) {
        if (rat.animator.state().step.item == item)
            return &rat;
    }
    return nullptr;
}

/// All that no rat can get behind.
void CageScene::paintBackdrop(QPainter &painter, const QRectF &view, bool isDark)
{
    const Habitat &habitat = m_simulation.habitat();
    const auto paintItems = [&habitat](QPainter &backdrop, Mounting mounting) {
        for (const Item &item : habitat.items()) {
            if (item.info().mounting == mounting)
                paintItem(backdrop, item, Layer::Back);
        }
    };
    const auto paintAll = [&](QPainter &backdrop) {
        paintCage(backdrop, view, isDark);
        paintItems(backdrop, Mounting::Hangs);
        for (const Platform &platform : habitat.platforms()) {
            if (platform.id != FloorId)
                paintShelf(backdrop, platform);
        }
        paintItems(backdrop, Mounting::Lies);
        paintTray(backdrop, view);
    };
    m_sprites.draw(painter, BackdropKey, view, paintAll, SpriteCache::Cover::Full);
}

void CageScene::addRamps(Parts &parts, QPainter &painter, const QRectF &dirty)
{
    for (const Ramp &way : m_simulation.habitat().ramps()) {
        if (!areaOf(way).intersects(dirty))
            continue;
        parts.emplace(std::min(way.foot.depth(), way.top.depth()), [this, &painter, &way] {
            m_sprites.draw(painter, spriteKey(way), areaOf(way), [&way](QPainter &sprite) { paintRamp(sprite, way); });
        });
    }
}

/// They go in front of the back row, but behind every rat.
void CageScene::addFlags(Parts &parts, QPainter &painter, const QRectF &dirty) const
{
    double side = -1;
    for (const NumberFlag &flag : m_simulation.flags()) {
        if (FlagExtent.translated(flag.spot.point()).intersects(dirty)) {
            parts.emplace(BackRow, [&painter, &flag, side] {
                const PainterScope scope(painter);
                painter.translate(flag.spot.point());
                paintFlag(painter, Format::number(flag.number), side);
            });
        }
        side = -side;
    }
}

void CageScene::addRats(Parts &parts, QPainter &painter, const QRectF &dirty) const
{
    for (const auto &entry : m_rats) {
        const ShownRat &rat = entry.second;
        if (!rat.area.intersects(dirty))
            continue;
        parts.emplace(rat.animator.state().spot.depth(), [&painter, &rat] {
            if (rat.animator.state().step.behaviour == Behaviour::ThrowPaw)
                paintDuel(painter, rat.animator.state());
            const PainterScope scope(painter);
            painter.setTransform(rat.transform, true);
            rat.animator.paint(painter, rat.look);
        });
    }
}

void CageScene::addItemLayer(Parts &parts, QPainter &painter, const QRectF &dirty, Layer layer)
{
    for (const Item &item : m_simulation.habitat().items()) {
        const bool hasLayer =
            item.info().mounting == Mounting::Stands && (layer == Layer::Back || hasFrontLayer(item.kind));
        if (!hasLayer || !areaInPlay(item).intersects(dirty))
            continue;
        const ShownRat *user = userOf(item);
        const bool coversRat = layer == Layer::Front && user && user->animator.frame().isInsideItem;
        parts.emplace(coversRat ? user->animator.state().spot.depth() + JustInFront : paintDepthOf(item),
                      [this, &painter, &item, layer] { paintItemLayer(painter, item, layer); });
    }
}

void CageScene::paintItemLayer(QPainter &painter, const Item &item, Layer layer)
{
    if (const ShownRat *user = userOf(item); user && item.info().toy) {
        paintItem(painter, item, layer, {.motion = user->animator.frame().toyMotion});
        return;
    }
    const int pellets = item.info().use == ItemUse::Eat ? qRound(m_simulation.foodLevel() * FullBowl) : 0;
    m_sprites.draw(painter, spriteKey(item, layer, pellets), item.area(),
                   [&](QPainter &sprite) { paintItem(sprite, item, layer, {.pellets = pellets}); });
}

void CageScene::paintNight(QPainter &painter, const QRectF &view) const
{
    const auto progress = m_simulation.nightProgress();
    if (!progress)
        return;
    const double darkness = plateau(*progress, 0, 1, 0.45);
    const QColor twilight = *progress > 0.5 ? QColor(0xff9fb8) : QColor(0xff8a3c);
    painter.fillRect(view, withAlpha(mix(twilight, 0x171245, ramp(darkness, 0.35, 0.95)), 0.58 * darkness));
    paintNightInWindow(painter, ramp(darkness, 0.3, 0.9));
}

} // namespace ratcade::pet
