#pragma once

#include "model/common/enum_table.h"
#include "model/common/money.h"
#include "model/common/random.h"
#include "model/rps/throw.h"

#include <memory>

namespace ratcade::rps {

/// The other side of a series. It is fair by construction: all that it ever learns is games that are over.
class Opponent
{
public:
    virtual ~Opponent() = default;

    virtual Throw choose() = 0;
    virtual void observe(Round round) = 0;
    /// What it lets the player see after choose(), truthfully or not.
    virtual std::optional<Throw> sign() const { return std::nullopt; }
};

enum class Character {
    Random,
    Copycat,
    Clockwork,
    Tortoise,
    MindReader,
    Bear,
    Crab,
    Rabbit,
    Frog,
    Fox,
    Parrot,
    Elephant,
    Raccoon
};

struct CharacterInfo
{
    Character id;
    QStringView key; ///< Saves hold it, so it never changes.
    bool hasHabit;
    /// Paid for each game of a lead that luck does not explain.
    Money skillPrize;
    bool showsSigns = false;
};

inline constexpr Table<CharacterInfo> Characters{
    {Character::Random, u"random", false, {3}},
    {Character::Copycat, u"copycat", true, {3}},
    {Character::Clockwork, u"clockwork", true, {3}},
    {Character::Tortoise, u"tortoise", true, {4}},
    {Character::MindReader, u"mind-reader", false, {15}},
    {Character::Bear, u"bear", true, {2}},
    {Character::Crab, u"crab", true, {4}},
    {Character::Rabbit, u"rabbit", true, {3}, true},
    {Character::Frog, u"frog", true, {4}},
    {Character::Fox, u"fox", true, {4}},
    {Character::Parrot, u"parrot", true, {5}},
    {Character::Elephant, u"elephant", true, {5}},
    {Character::Raccoon, u"raccoon", true, {6}, true},
};

constexpr const CharacterInfo &infoOf(Character character)
{
    return Characters[character];
}

std::unique_ptr<Opponent> makeOpponent(Character character, Random random);

} // namespace ratcade::rps
