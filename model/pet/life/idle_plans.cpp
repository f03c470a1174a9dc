#include "model/pet/life/idle_plans.h"

#include "model/pet/habitat/route.h"
#include "model/pet/life/plans.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

/// How likely a habit is in each mood, beside the others.
struct MoodWeights
{
    int ill;
    int hungry;
    int sad;
    int content;
    int joyful;

    int in(Mood mood) const
    {
        return EnumMap<Mood, int>{{Mood::Ill, ill},
                                  {Mood::Hungry, hungry},
                                  {Mood::Sad, sad},
                                  {Mood::Content, content},
                                  {Mood::Joyful, joyful}}[mood];
    }
};

struct Habit
{
    Behaviour behaviour;
    double seconds;
    MoodWeights weights;
    std::optional<Personality> favouredBy;
};

constexpr std::array Habits{
    Habit{Ail, 7, {1, 0, 0, 0, 0}},
    Habit{Beg, 5, {0, 12, 0, 0, 0}},
    Habit{Sulk, 7, {0, 0, 14, 0, 0}},
    Habit{Stand, 4, {0, 0, 0, 5, 3}},
    Habit{Sit, 5, {0, 0, 0, 5, 4}, Personality::Cuddly},
    Habit{Walk, 3, {0, 2, 2, 5, 3}, Personality::Curious},
    Habit{Sniff, 2.5, {0, 2, 0, 2, 2}, Personality::Curious},
    Habit{Rear, 2.5, {0, 1, 0, 2, 2}, Personality::Curious},
    Habit{Groom, 3.5, {0, 0, 0, 3, 2}, Personality::Tidy},
    Habit{Dig, 2.5, {0, 1, 0, 2, 1}, Personality::Tidy},
    Habit{Drink, 3, {0, 0, 0, 1, 1}},
    Habit{Sleep, 11, {0, 0, 1, 2, 1}, Personality::Sleepy},
    Habit{UseItem, 7, {0, 0, 0, 3, 4}, Personality::Playful},
    Habit{Popcorn, 2.35, {0, 0, 0, 0, 4}, Personality::Playful},
    Habit{Boggle, 3, {0, 0, 0, 0, 3}, Personality::Cuddly},
};

constexpr int PersonalityFactor = 3;
constexpr int AgeFactor = 2;
constexpr int MostItemFactor = 5;
/// A rat takes the nearest of a few items, unless its favourite is among them.
constexpr int ItemsConsidered = 3;

bool isAmusing(const Item &item)
{
    return item.info().use == ItemUse::Play || item.info().use == ItemUse::Enjoy;
}

int weightOf(const Habit &habit, const RatProfile &rat, const QList<Item> &items)
{
    const auto lacks = [&items](ItemUse use) { return !nearestItem(items, use, {}); };
    if (habit.behaviour == Drink && lacks(ItemUse::Drink))
        return 0;
    int weight = habit.weights.in(rat.mood);
    if (habit.behaviour == UseItem) // the more there is, the more of its time a rat spends on it
        weight *= std::min(static_cast<int>(std::ranges::count_if(items, isAmusing) + 2) / 3, MostItemFactor);
    if (habit.favouredBy == rat.personality && rat.mood >= Mood::Content)
        weight *= PersonalityFactor;
    if ((habit.behaviour == Popcorn && rat.stage == LifeStage::Kitten) ||
        (habit.behaviour == Sleep && rat.stage == LifeStage::Elder))
        weight *= AgeFactor;
    return weight;
}

const Habit &drawHabit(const RatProfile &rat, const QList<Item> &items, Random &random)
{
    int total = 0;
    for (const Habit &habit : Habits)
        total += weightOf(habit, rat, items);
    int draw = random.between(1, total);
    for (const Habit &habit : Habits) {
        draw -= weightOf(habit, rat, items);
        if (draw <= 0)
            return habit;
    }
    return Habits.front();
}

/// On \a surface, or on any platform if that is empty. Of a few spots, it takes the one with most room.
Spot drawOpenSpot(const Vicinity &around, const Spot &from, std::optional<SurfaceId> surface, Random &random)
{
    QList<Platform> platforms = around.habitat.platforms();
    platforms.removeIf([&](const Platform &platform) {
        return surface ? platform.id != surface : !findRoute(around.habitat, from, platform.spotAt({}));
    });
    const Platform platform = random.pick(platforms);
    const QRectF &open = platform.openArea;
    std::array<Spot, 3> spots;
    for (Spot &spot : spots)
        spot = platform.spotAt(QPointF{random.real(open.left(), open.right()), random.real(open.top(), open.bottom())});
    return std::ranges::max(spots, {}, [&around](const Spot &spot) {
        double room = around.habitat.bounds().width();
        for (const Spot &other : around.otherRats)
            room = std::min(room, spot.distanceTo(other));
        return room;
    });
}

Item drawItem(const RatProfile &rat, const Spot &from, const QList<Item> &items, Random &random)
{
    std::array<Item, ItemsConsidered> drawn;
    for (Item &item : drawn)
        item = random.pick(items);
    return std::ranges::min(drawn, {}, [&](const Item &item) {
        return rat.variety && Varieties[*rat.variety].lure == item.kind ? 0 : from.distanceTo(item.spot) + 1;
    });
}

} // namespace

Plan chooseIdlePlan(const RatProfile &rat, const Spot &from, const Vicinity &around, Random &random)
{
    const Habitat &habitat = around.habitat;
    QList<Item> items = around.freeItems;
    items.removeIf([&](const Item &item) { return !findRoute(habitat, from, item.spot); });
    const auto strollNear = [&](const Item &item) {
        return goTo(drawOpenSpot(around, from, item.spot.surface, random));
    };

    const Habit &habit = drawHabit(rat, items, random);
    switch (habit.behaviour) {
    case Walk:
        return {goTo(drawOpenSpot(around, from, std::nullopt, random)), showMood(rat.mood)};
    case Drink: {
        const Item bottle = *nearestItem(items, ItemUse::Drink, from);
        return drinkFrom(habitat, bottle, rat.stage) << strollNear(bottle);
    }
    case Sleep:
        items.removeIf([](const Item &item) { return item.info().use != ItemUse::Nap; });
        if (!items.isEmpty() && random.chance(0.6))
            return napIn(habitat, drawItem(rat, from, items, random));
        return {{Sleep, habit.seconds}, StretchStep};
    case UseItem: {
        items.removeIf(std::not_fn(isAmusing));
        const Item item = drawItem(rat, from, items, random);
        return enjoy(habitat, item, habit.seconds) << strollNear(item) << showMood(rat.mood);
    }
    default:
        return {{habit.behaviour, habit.seconds}};
    }
}

} // namespace ratcade::pet
