#pragma once

#include "model/pet/friendship.h"
#include "model/pet/rat.h"
#include "model/pet/story.h"

namespace ratcade::pet {

struct EarlierRat
{
    QString name;
    Breed breed = Breed::Brown;
    int age = 0;
    int bond = 0;
    Ending ending = Ending::OutOfHealth;
    std::optional<Variety> variety;
    Outfit outfit{};

    /// Requires a \a rat whose game has ended.
    static EarlierRat of(const Rat &rat)
    {
        return {rat.name, rat.breed, rat.age, rat.bond, *rat.ending, rat.variety, rat.outfit};
    }

    friend bool operator==(const EarlierRat &, const EarlierRat &) = default;
};

/// A story as it was told. The player's words fit the grammar of one language only, so it is never told again.
struct KeptStory
{
    static constexpr int MaxLength = 8000;

    Plot plot = Plot::Heist;
    QString text;

    friend bool operator==(const KeptStory &, const KeptStory &) = default;
};

/// All but the chosen rat. The lists have the oldest first.
struct Household
{
    static constexpr int MaxRats = 4;
    static constexpr int MaxEarlierRats = 5000; ///< After that, the earliest is let go.
    static constexpr int MaxStories = 10'000;   ///< After that, none is added: the player wrote these.

    QList<Furnishing> furnishings;
    QList<EarlierRat> earlierRats;
    QList<KeptStory> scrapbook;

    QList<Rat> mates;              ///< In no order.
    QList<Friendship> friendships; ///< One for each pair of rats.
    QList<Toy> spareToys;          ///< Of rats that have left.
    QList<Plot> plotsTold;         ///< Since all of them were last told.
    int days = 0;

    int friendship(RatId one, RatId other) const;
    Closeness closeness(RatId one, RatId other) const { return closenessAt(friendship(one, other)); }

    friend bool operator==(const Household &, const Household &) = default;
};

} // namespace ratcade::pet
