#pragma once

#include "model/pet/garments.h"
#include "model/pet/rat_id.h"
#include "model/pet/skills.h"
#include "model/pet/varieties.h"

#include <QList>
#include <QString>

#include <optional>

namespace ratcade::pet {

/// A rat's stats, or a change to them.
struct Stats
{
    static constexpr int Max = 100;

    int hunger = 0;
    int health = 0;
    int happiness = 0;

    Stats clamped() const;

    friend constexpr Stats operator+(Stats a, Stats b)
    {
        return {a.hunger + b.hunger, a.health + b.health, a.happiness + b.happiness};
    }
    friend constexpr Stats operator-(Stats a, Stats b)
    {
        return {a.hunger - b.hunger, a.health - b.health, a.happiness - b.happiness};
    }
    friend bool operator==(Stats, Stats) = default;
};

/// Only a rat with mates is rehomed, when its health runs out.
enum class Ending { OutOfHealth, OutOfMoney, Rehomed, Retired };

enum class Action { Feed, Play, BuyToy, BuyAndPlay, Rest, VisitVet };

/// A day, and how it left the rat.
struct DiaryEntry
{
    int age = 0;
    Action action = Action::Rest;
    Stats stats;
    int bond = 0;
    std::optional<Toy> toy;
    std::optional<Treat> treat;

    friend bool operator==(const DiaryEntry &, const DiaryEntry &) = default;
};

struct Rat
{
    static constexpr int MaxNameLength = 24;
    static constexpr int MaxAge = 999'999'999;
    static constexpr int MaxDiaryDays = 100'000; ///< After that, the oldest day is let go.

    QString name;
    Breed breed = Breed::Brown;
    int age = 0; ///< In days.
    Stats stats{.hunger = 0, .health = 50, .happiness = 50};
    QList<Toy> toys;
    /// Bought today. The day lasts until the offer to play with it is taken or declined.
    std::optional<Toy> newToy;
    std::optional<Ending> ending;

    Personality personality = Personality::Curious;
    Treat favourite = Treat::Peas;
    int bond = 0; ///< It never falls.
    QList<Treat> treatsTried;
    std::optional<Treat> treatToday;
    bool wasStrokedToday = false;
    QList<DiaryEntry> diary;

    RatId id{};
    std::optional<Variety> variety; ///< Without one, it has its breed's plain coat.
    Outfit outfit{};
    Skills skills;

    LifeStage stage() const { return stageAt(age); }
    bool knows(Trick trick) const { return bond >= bondFor(trick) || skills.stars[trick] > 0; }
    bool hasEveryToy() const { return toys.size() == ToysPerBreed; }
    bool isPersonalityKnown() const { return bond >= BondToKnowPersonality; }
    bool isFavouriteKnown() const { return treatsTried.contains(favourite); }

    friend bool operator==(const Rat &, const Rat &) = default;
};

enum class NameFault { Empty, TooLong };

/// Why \a name cannot be a rat's name once it is tidied, if it cannot.
std::optional<NameFault> checkName(const QString &name);

} // namespace ratcade::pet
