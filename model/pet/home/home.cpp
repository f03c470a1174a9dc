#include "model/pet/home/home.h"

#include "model/pet/habitat/placing.h"

namespace ratcade::pet {
namespace {

/// Of the free spots along the front, the one where \a kind and the other items cover least of each other.
std::optional<Spot> leastHidingSpot(const Habitat &habitat, ItemKind kind)
{
    constexpr int Tries = 8;
    const auto overlapAt = [&](const Spot &spot) {
        double overlap = 0;
        for (const Item &other : habitat.items()) {
            const QRectF shared = other.area() & Item{kind, spot}.area();
            overlap += shared.width() * shared.height();
        }
        return overlap;
    };
    const QRectF cage = habitat.bounds();
    std::optional<Spot> best;
    for (int step = Tries; step >= 0; --step) {
        const auto spot = nearestFreeSpot(habitat, kind, {cage.left() + cage.width() * step / Tries, cage.bottom()});
        if (spot && (!best || overlapAt(*spot) < overlapAt(*best)))
            best = spot;
    }
    return best;
}

} // namespace

QList<ItemKind> startingItems()
{
    return {ItemKind::Hide, ItemKind::Bowl, ItemKind::WaterBottle};
}

Home::Home(Care &care, QObject *parent)
    : QObject(parent)
    , m_care(care)
{
    connect(&care, &Care::toyBought, this, &Home::followCare); // before the rat looks for it
    connect(&care, &Care::changed, this, &Home::followCare);
    followCare();
}

QList<ItemKind> Home::possessions() const
{
    QList<ItemKind> kinds = m_state.owned;
    for (const Toy toy : m_care.toys())
        kinds.append(kindOf(toy));
    for (const Furnishing furnishing : m_care.household().furnishings)
        kinds.append(kindOf(furnishing));
    std::ranges::sort(kinds);
    return kinds;
}

Money Home::salePriceOf(Garment garment)
{
    constexpr Money WorthOfAGift{60};
    return {Garments[garment].price.value_or(WorthOfAGift).dollars / 2};
}

std::optional<Refusal> Home::refusalToBuy(ItemKind kind) const
{
    if (owns(kind))
        return Refusal::AlreadyOwned;
    if (ItemKinds[kind].isFind && !m_state.found.contains(kind))
        return Refusal::NotYet;
    return m_care.refusalToSplurge(ItemKinds[kind].price);
}

std::optional<Refusal> Home::refusalToBuy(Garment garment) const
{
    if (owns(garment))
        return Refusal::AlreadyOwned;
    return Garments[garment].price ? m_care.refusalToSplurge(*Garments[garment].price) : Refusal::NotYet;
}

std::optional<Refusal> Home::refusalToBuy(CageSize size) const
{
    if (size <= m_state.cage)
        return Refusal::AlreadyOwned;
    if (Cages[size].rats > Cages[m_state.cage].rats + 1)
        return Refusal::NotYet;
    return m_care.refusalToSplurge(Cages[size].price);
}

std::optional<Refusal> Home::refusalToSell(ItemKind kind) const
{
    return owns(kind) ? m_care.refusalToStartDay() : Refusal::NotOwned;
}

std::optional<Refusal> Home::refusalToAdoptMate() const
{
    return m_care.ratCount() >= Cages[m_state.cage].rats ? Refusal::NoRoom : m_care.refusalToAdoptMate();
}

void Home::restore(const HomeState &state)
{
    m_state = state;
    rebuild(state.placed);
    followCare();
    emit changed();
}

void Home::buy(ItemKind kind)
{
    if (refusalToBuy(kind))
        return;
    if (const auto furnishing = ItemKinds[kind].furnishing) {
        m_care.buyFurnishing(*furnishing);
        emit acquired(kind);
    } else {
        m_care.payForCage(ItemKinds[kind].price);
        receive(kind);
    }
}

void Home::buy(Garment garment)
{
    if (refusalToBuy(garment))
        return;
    m_care.payForCage(*Garments[garment].price);
    receive(garment);
    toggle(garment);
}

void Home::buy(CageSize size)
{
    if (refusalToBuy(size))
        return;
    m_state.cage = size;
    rebuild(m_habitat.items());
    emit changed();
    m_care.payForCage(Cages[size].price);
}

void Home::receive(ItemKind kind)
{
    m_state.owned.append(kind);
    if (ItemKinds[kind].isFind && !m_state.found.contains(kind))
        m_state.found.append(kind);
    followCare();
    emit acquired(kind);
}

void Home::receive(Garment garment)
{
    m_state.wardrobe.append(garment);
    emit changed();
}

void Home::sell(ItemKind kind)
{
    if (refusalToSell(kind))
        return;
    const ItemInfo &item = ItemKinds[kind];
    m_state.owned.removeOne(kind);
    if (item.toy)
        m_care.giveUp(*item.toy);
    else if (item.furnishing)
        m_care.giveUp(*item.furnishing);
    m_care.payForCage(salePriceOf(kind) * -1);
}

void Home::sell(Garment garment)
{
    if (!m_care.hasLivingRat() || !m_state.wardrobe.removeOne(garment))
        return;
    m_care.giveUp(garment);
    m_care.payForCage(salePriceOf(garment) * -1);
    emit changed();
}

bool Home::place(ItemKind kind, QPointF point)
{
    return owns(kind) && moveTo(kind, nearestFreeSpot(m_habitat, kind, point));
}

bool Home::putOut(ItemKind kind)
{
    return m_state.stored.contains(kind) && moveTo(kind, roomFor(kind));
}

void Home::nudge(ItemKind kind, QPointF direction)
{
    if (const auto item = m_habitat.findItem(kind))
        moveTo(kind, nextFreeSpot(m_habitat, *item, direction));
}

void Home::store(ItemKind kind)
{
    if (!isOut(kind))
        return;
    m_habitat.removeItem(kind);
    notePlaces();
    m_state.stored.append(kind);
    emit changed();
}

void Home::toggle(Garment garment)
{
    if (!owns(garment) || !m_care.hasLivingRat())
        return;
    Outfit outfit = m_care.rat()->outfit;
    std::optional<Garment> &worn = outfit[Garments[garment].place];
    worn = worn == garment ? std::nullopt : std::optional(garment);
    m_care.dress(outfit);
}

/// Shelves and the back row fill up first, which leaves the front of the cage to the rats.
std::optional<Spot> Home::roomFor(ItemKind kind) const
{
    const auto usual = usualSpotOf(kind);
    if (usual && isClear(m_habitat, {kind, *usual}))
        return usual;
    const QRectF cage = m_habitat.bounds();
    if (!ItemKinds[kind].isWithinReach())
        return nearestFreeSpot(m_habitat, kind, usual ? usual->point() : cage.center());
    const auto spot = nearestFreeSpot(m_habitat, kind, {cage.center().x(), cage.top() - cage.width()});
    const bool blocksTheView = spot && spot->depth() > FrontRow - (FrontRow - BackRow) / 2;
    return blocksTheView ? leastHidingSpot(m_habitat, kind) : spot;
}

bool Home::moveTo(ItemKind kind, const std::optional<Spot> &spot)
{
    if (!spot || m_habitat.findItem(kind) == Item{kind, *spot})
        return spot.has_value();
    m_habitat.putItem(kind, *spot);
    notePlaces();
    m_state.stored.removeOne(kind);
    emit changed();
    emit arranged(kind);
    return true;
}

/// Takes out what is no longer owned, and finds a place for what is new.
void Home::followCare()
{
    const HomeState before = m_state;
    const QList<Item> itemsBefore = m_habitat.items();
    const QList<ItemKind> kinds = possessions();
    m_state.stored.removeIf([&kinds](ItemKind kind) { return !kinds.contains(kind); });
    for (const Item &item : itemsBefore) {
        if (!kinds.contains(item.kind))
            m_habitat.removeItem(item.kind);
    }
    for (const ItemKind kind : kinds) {
        if (isOut(kind) || m_state.stored.contains(kind))
            continue;
        if (const auto spot = roomFor(kind))
            m_habitat.putItem(kind, *spot);
        else
            m_state.stored.append(kind);
    }
    notePlaces();
    if (m_state != before || m_habitat.items() != itemsBefore)
        emit changed();
}

void Home::notePlaces()
{
    m_state.placed = m_habitat.items();
    m_state.placed.removeIf([](const Item &item) { return item.spot == usualSpotOf(item.kind); });
}

void Home::rebuild(const QList<Item> &items)
{
    Habitat habitat = emptyCage(m_state.cage);
    for (const Item &item : items)
        habitat.putItem(item.kind, item.spot);
    m_habitat = habitat;
}

} // namespace ratcade::pet
