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
    Habit{UseToy, 6, {0, 0, 0, 3, 4}, Personality::Playful},
    Habit{Popcorn, 2.35, {0, 0, 0, 0, 4}, Personality::Playful},
    Habit{Boggle, 3, {0, 0, 0, 0, 3}, Personality::Cuddly},
};

constexpr int PersonalityFactor = 3;
constexpr int AgeFactor = 2;

int weightOf(const Habit &habit, const RatProfile &rat, const QList<Item> &items)
{
    const auto lacks = [&items](ItemUse use) { return !nearestItem(items, use, {}); };
    if ((habit.behaviour == UseToy && lacks(ItemUse::Play)) || (habit.behaviour == Drink && lacks(ItemUse::Drink)))
        return 0;
    int weight = habit.weights.in(rat.mood);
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

Spot drawOpenSpot(const Habitat &habitat, const Spot &from, Random &random)
{
    QList<Platform> platforms = habitat.platforms();
    platforms.removeIf([&](const Platform &platform) { return !findRoute(habitat, from, platform.spotAt({})); });
    const Platform platform = platforms.size() == 1 ? platforms.constFirst() : random.pick(platforms);
    const QRectF &open = platform.openArea;
    return platform.spotAt(QPointF{random.real(open.left(), open.right()), random.real(open.top(), open.bottom())});
}

} // namespace

Plan chooseIdlePlan(const RatProfile &rat, const Habitat &habitat, const Spot &from, const QList<Item> &freeItems,
                    Random &random)
{
    QList<Item> items = freeItems;
    items.removeIf(
        [&](const Item &item) { return item.info().use == ItemUse::None || !findRoute(habitat, from, item.spot); });

    const Habit &habit = drawHabit(rat, items, random);
    const PlanStep stroll = goTo(drawOpenSpot(habitat, from, random));
    switch (habit.behaviour) {
    case Walk:
        return {stroll, showMood(rat.mood)};
    case Drink:
        return drinkFrom(habitat, *nearestItem(items, ItemUse::Drink, from), rat.stage) << stroll;
    case Sleep:
        if (const auto hide = nearestItem(items, ItemUse::Nap, from); hide && random.chance(0.5))
            return napIn(habitat, *hide);
        return {{Sleep, habit.seconds}, StretchStep};
    case UseToy:
        items.removeIf([](const Item &item) { return item.info().use != ItemUse::Play; });
        return playWith(random.pick(items), habit.seconds) << stroll << showMood(rat.mood);
    default:
        return {{habit.behaviour, habit.seconds}};
    }
}

} // namespace ratcade::pet
