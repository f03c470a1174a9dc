#pragma once

#include "model/pet/care.h"
#include "model/pet/habitat/cages.h"

namespace ratcade::pet {

/// What the first cage comes with.
QList<ItemKind> startingItems();

struct HomeState
{
    CageSize cage = CageSize::Small;
    /// What Care does not keep track of: all but toys and furnishings.
    QList<ItemKind> owned = startingItems();
    /// Those that are out, but not at their usual spot. All else that is owned and not stored is put out by itself.
    QList<Item> placed;
    QList<ItemKind> stored;
    /// The finds that have turned up, and so can be bought again.
    QList<ItemKind> found;
    QList<Garment> wardrobe;

    friend bool operator==(const HomeState &, const HomeState &) = default;
};

/// The cage, what is in it and in store, and the rats' clothes. Nothing here takes a day, and what is refused changes
/// nothing.
class Home : public QObject
{
    Q_OBJECT

public:
    /// \a care must outlive this object.
    explicit Home(Care &care, QObject *parent = nullptr);

    const HomeState &state() const { return m_state; }
    const Habitat &habitat() const { return m_habitat; }
    /// Toys and furnishings too, in the order of ItemKind.
    QList<ItemKind> possessions() const;
    bool owns(ItemKind kind) const { return possessions().contains(kind); }
    bool owns(Garment garment) const { return m_state.wardrobe.contains(garment); }
    bool isOut(ItemKind kind) const { return m_habitat.findItem(kind).has_value(); }
    static Money salePriceOf(ItemKind kind) { return {ItemKinds[kind].price.dollars / 2}; }
    static Money salePriceOf(Garment garment);

    /// Requires an item that is no toy: buying one of those takes a day.
    std::optional<Refusal> refusalToBuy(ItemKind kind) const;
    std::optional<Refusal> refusalToBuy(Garment garment) const;
    /// The sizes come one after another.
    std::optional<Refusal> refusalToBuy(CageSize size) const;
    std::optional<Refusal> refusalToSell(ItemKind kind) const;
    /// As Care's, but it knows how many the cage holds.
    std::optional<Refusal> refusalToAdoptMate() const;

    /// Call it after Care::restore().
    void restore(const HomeState &state);

    void buy(ItemKind kind);
    void buy(Garment garment);
    void buy(CageSize size);
    /// Require something that is not owned yet, and no toy or furnishing.
    void receive(ItemKind kind);
    void receive(Garment garment);
    void sell(ItemKind kind);
    /// Every rat that wears it takes it off.
    void sell(Garment garment);

    /// Moves \a kind, from the cage or from store, to the free spot that is nearest to \a point. Returns whether there
    /// was one.
    bool place(ItemKind kind, QPointF point);
    /// The same, near its usual spot or else wherever there is most room.
    bool putOut(ItemKind kind);
    /// Moves an item that is out on to the next free spot in \a direction, a unit vector.
    void nudge(ItemKind kind, QPointF direction);
    void store(ItemKind kind);
    /// Puts \a garment on the chosen rat, or takes it off. Any number of rats can wear the same.
    void toggle(Garment garment);

signals:
    /// \a kind is new, and in the cage unless that is full.
    void acquired(ratcade::pet::ItemKind kind);
    /// The player has moved an item or put it out.
    void arranged(ratcade::pet::ItemKind kind);
    void changed();

private:
    std::optional<Spot> roomFor(ItemKind kind) const;
    bool moveTo(ItemKind kind, const std::optional<Spot> &spot);
    void followCare();
    void notePlaces();
    void rebuild(const QList<Item> &items);

    Care &m_care;
    HomeState m_state;
    Habitat m_habitat;
};

} // namespace ratcade::pet
