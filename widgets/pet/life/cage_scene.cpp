#include "widgets/pet/life/cage_scene.h"

#include "model/pet/mini_games.h"
#include "widgets/pet/art/cage_painter.h"
#include "widgets/pet/art/furnishing_painter.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/rps/hand_painter.h"
#include "widgets/theme/easing.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {
namespace {

enum SpriteKey { Room, FirstHideLayer, EmptyBowl = FirstHideLayer + 2, FirstToyLayer = EmptyBowl + HungryAbove + 1 };

constexpr QRectF PlayerHandBox(330, 310, 170, 170);
/// A plain ground behind both hands, so that they read at a glance among the toys.
constexpr QRectF DuelGround(306, 300, 400, 176);

} // namespace

CageScene::CageScene(const Care &care, const MiniGames &games, const Director &director)
    : m_care(care)
    , m_games(games)
    , m_director(director)
{
}

void CageScene::paint(QPainter &painter, const QRectF &view, const QRectF &dirty, bool isDark)
{
    const Rat &rat = *m_care.rat();
    const QList<Furnishing> &furnishings = m_care.household().furnishings;
    const int pellets = std::max(HungryAbove - rat.stats.hunger, 0);
    const std::pair state(isDark, furnishings.size());
    if (std::exchange(m_spriteState, state) != state)
        m_sprites.clear();

    m_sprites.draw(
        painter, Room, view,
        [&](QPainter &room) {
            paintCage(room, view, isDark);
            for (const FurnishingInfo &furnishing : Furnishings) {
                if (furnishings.contains(furnishing.id))
                    paintFurnishing(room, furnishing.id);
            }
            paintTray(room, view);
            room.translate(SpoutSpot);
            paintBottle(room);
        },
        SpriteCache::Cover::Full);

    const Actor &actor = m_director.actor();
    const Moment moment = actor.moment();
    paintFittings(painter, dirty, Layer::Back, moment, false);
    paintFittings(painter, dirty, Layer::Front, moment, false);
    paintFlags(painter, dirty);
    if (actor.act().behaviour == Behaviour::ThrowPaw)
        paintJoined(painter, {{DuelGround.center() - QPointF(112, 0), 85, DuelGround.center() + QPointF(112, 0), 85}},
                    QColor(0xfffaf0), 3);
    {
        const PainterScope scope(painter);
        painter.setTransform(ratTransform(moment), true);
        paintActor(painter, actor, moment, RatLook::of(rat));
    }
    paintFittings(painter, dirty, Layer::Front, moment, true);

    if (const QRectF bowl = BowlExtent.translated(BowlSpot); bowl.intersects(dirty)) {
        m_sprites.draw(painter, EmptyBowl + pellets, bowl, [pellets](QPainter &sprite) {
            sprite.translate(BowlSpot);
            paintBowl(sprite, double(pellets) / HungryAbove);
        });
    }
    paintPlayersHand(painter);
    paintNight(painter, view);
    const PainterScope scope(painter);
    painter.setTransform(ratTransform(moment), true);
    paintActorEmote(painter, actor, moment);
}

QRectF CageScene::movingPart() const
{
    const Actor &actor = m_director.actor();
    const Moment moment = actor.moment();
    QRectF part = ratTransform(moment).mapRect(actorExtent(actor, moment));
    if (const auto toy = actor.act().toy)
        part |= extentOf(*toy).adjusted(-ToyPlay, -ToyPlay, ToyPlay, 0).translated(spotOf(*toy));
    if (actor.act().behaviour == Behaviour::ThrowPaw)
        part |= DuelGround | PlayerHandBox.adjusted(-20, -34, 20, 20);
    return part;
}

QList<Hotspot> CageScene::hotspots() const
{
    const Actor &actor = m_director.actor();
    const Moment moment = actor.moment();
    QList<Hotspot> spots{{.kind = Hotspot::Kind::Bowl, .area = BowlExtent.translated(BowlSpot)}};
    if (!actor.act().toy)
        spots.append({.kind = Hotspot::Kind::Rat, .area = ratTransform(moment).mapRect(ratBodyExtent(moment.pose))});
    for (const Toy toy : m_care.rat()->toys)
        spots.append({Hotspot::Kind::Toy, toy, extentOf(toy).translated(spotOf(toy))});
    spots.append({.kind = Hotspot::Kind::Bottle, .area = BottleExtent.translated(SpoutSpot)});
    spots.append({.kind = Hotspot::Kind::Hide, .area = HideExtent.translated(HideSpot)});
    return spots;
}

QTransform CageScene::ratTransform(const Moment &moment) const
{
    const Actor &actor = m_director.actor();
    // Toys are made for one size of rat, so a kitten at play is not drawn quite as small.
    const double ownSize = RatLook::of(*m_care.rat()).size();
    const double nearToys = 1 - ramp(actor.position().y(), ToySpots.front().y(), Floor.top() - 30);
    const double scale = depthScale(actor.position().y()) * moment.size * std::lerp(ownSize, 1, 0.6 * nearToys);
    const QPointF origin = actor.position() + moment.shift;
    return {scale, 0, 0, scale, origin.x(), origin.y()};
}

/// Paints one layer of the hide and the toys: those that do or do not, as \a coversRat says, stand in front of the rat.
void CageScene::paintFittings(QPainter &painter, const QRectF &dirty, Layer layer, const Moment &moment, bool coversRat)
{
    const Act &act = m_director.actor().act();
    const int layerOffset = layer == Layer::Front ? 1 : 0;
    const auto isDue = [&](bool holdsRat) { return (holdsRat && layer == Layer::Front) == coversRat; };

    if (const QRectF hide = HideExtent.translated(HideSpot); isDue(act.isInHide) && hide.intersects(dirty)) {
        m_sprites.draw(painter, FirstHideLayer + layerOffset, hide, [layer](QPainter &sprite) {
            sprite.translate(HideSpot);
            paintHide(sprite, layer);
        });
    }
    for (const Toy toy : m_care.rat()->toys) {
        const bool isInUse = act.toy == toy;
        if (!isDue(isInUse && moment.isBehindToy))
            continue;
        const auto paintIt = [&](QPainter &target) {
            const PainterScope scope(target);
            target.translate(spotOf(toy));
            paintToy(target, toy, layer, isInUse ? moment.toyMotion : 0);
        };
        const QRectF extent = extentOf(toy).translated(spotOf(toy));
        if (isInUse)
            paintIt(painter);
        else if (extent.intersects(dirty))
            m_sprites.draw(painter, FirstToyLayer + 2 * static_cast<int>(toy) + layerOffset, extent, paintIt);
    }
}

void CageScene::paintFlags(QPainter &painter, const QRectF &dirty) const
{
    const NumberGuess &guess = m_games.guess;
    if (m_director.game() == MiniGame::GuessNumber && !guess.isSolved()) {
        const auto [low, high] = m_director.flagSpots();
        for (const auto &[spot, number, side] :
             {std::tuple(low, guess.lowest(), -1), std::tuple(high, guess.highest(), 1)}) {
            const PainterScope scope(painter);
            painter.translate(spot);
            if (FlagExtent.translated(spot).intersects(dirty))
                paintFlag(painter, Format::number(number), side);
        }
    }
}

void CageScene::paintPlayersHand(QPainter &painter) const
{
    const Actor &actor = m_director.actor();
    if (const Act &act = actor.act(); act.behaviour == Behaviour::ThrowPaw) {
        const PainterScope scope(painter);
        painter.translate(PlayerHandBox.center() - QPointF(0, act.round ? 0 : 14 * bounce(actor.actTime(), 2)));
        painter.rotate(78);
        rps::paintHand(painter, PlayerHandBox.translated(-PlayerHandBox.center()),
                       act.round ? act.round->player : rps::Throw::Rock, rps::HandLook::player(),
                       act.round ? ramp(actor.actTime(), 0, 0.2) : 0);
    }
}

void CageScene::paintNight(QPainter &painter, const QRectF &view) const
{
    const double night = m_director.night();
    if (night <= 0)
        return;
    const QColor twilight = m_director.isDawn() ? QColor(0xff9fb8) : QColor(0xff8a3c);
    painter.fillRect(view, withAlpha(mix(twilight, 0x171245, ramp(night, 0.35, 0.95)), 0.58 * night));
    paintNightInWindow(painter, ramp(night, 0.3, 0.9));
}

} // namespace ratcade::pet
