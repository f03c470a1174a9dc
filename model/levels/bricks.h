#pragma once

#include "model/common/enum_table.h"

#include <cstdint>
#include <optional>

namespace ratcade::breakout {

enum class Brick : std::uint8_t {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Magenta,
    White,
    Slate,
    GrownGreen,
    GrownBlue,
    GrownYellow,
    GrownMagenta,
    GrownWhite,
    GrownSlate,
    Tough1,
    Tough2,
    Tough3,
    Invisible,
    Healing1,
    Healing2,
    Healing3,
    Crate,
    Hidden,
    Bomb,
    Fire,
    Seed,
    Stone,
    Steel,
    Bumper,
    Wall,
};

/// Bricks of one family behave alike, and differ only in colour or in the hits that they take.
enum class Family {
    Plain,
    Grown,
    Tough,
    Invisible,
    Healing,
    Crate,
    Hidden,
    Bomb,
    Fire,
    Seed,
    Stone,
    Steel,
    Bumper,
    Wall
};

struct BrickInfo
{
    Brick id;
    Family family;
    /// How each format writes it, or 0 if that format lacks it. Packs hold these, so they never change.
    char symbol;
    char lbreakoutSymbol;
    char kbreakoutSymbol;
    int hits; ///< 0 if a plain ball cannot break it.
    int points;
};

inline constexpr Table<BrickInfo> Bricks{
    {Brick::Red, Family::Plain, 'r', 'd', '1', 1, 100},
    {Brick::Orange, Family::Plain, 'o', 'e', '2', 1, 100},
    {Brick::Yellow, Family::Plain, 'y', 'h', '3', 1, 100},
    {Brick::Green, Family::Plain, 'g', 'f', '4', 1, 100},
    {Brick::Cyan, Family::Plain, 'c', 0, '5', 1, 100},
    {Brick::Blue, Family::Plain, 'b', 'g', '6', 1, 100},
    {Brick::Magenta, Family::Plain, 'm', 'i', 0, 1, 100},
    {Brick::White, Family::Plain, 'w', 'j', 0, 1, 100},
    {Brick::Slate, Family::Plain, 's', 'k', 0, 1, 100},
    {Brick::GrownGreen, Family::Grown, 'G', 'F', 0, 1, 100},
    {Brick::GrownBlue, Family::Grown, 'B', 'G', 0, 1, 100},
    {Brick::GrownYellow, Family::Grown, 'Y', 'H', 0, 1, 100},
    {Brick::GrownMagenta, Family::Grown, 'M', 'I', 0, 1, 100},
    {Brick::GrownWhite, Family::Grown, 'W', 'J', 0, 1, 100},
    {Brick::GrownSlate, Family::Grown, 'S', 'K', 0, 1, 100},
    {Brick::Tough1, Family::Tough, '1', 'a', 0, 1, 100},
    {Brick::Tough2, Family::Tough, '2', 'b', 0, 2, 200},
    {Brick::Tough3, Family::Tough, '3', 'c', 0, 3, 300},
    {Brick::Invisible, Family::Invisible, '4', 'v', 0, 4, 400},
    {Brick::Healing1, Family::Healing, '7', 'x', 0, 1, 200},
    {Brick::Healing2, Family::Healing, '8', 'y', 0, 2, 400},
    {Brick::Healing3, Family::Healing, '9', 'z', 0, 3, 600},
    {Brick::Crate, Family::Crate, 'C', 0, 'm', 3, 100},
    {Brick::Hidden, Family::Hidden, '?', 0, 'h', 2, 100},
    {Brick::Bomb, Family::Bomb, '*', '*', 0, 1, 200},
    {Brick::Fire, Family::Fire, '+', 0, 'x', 1, 100},
    {Brick::Seed, Family::Seed, '!', '!', 0, 1, 200},
    {Brick::Stone, Family::Stone, 'O', 0, 'u', 0, 100},
    {Brick::Steel, Family::Steel, '=', '#', 0, 0, 1000},
    {Brick::Bumper, Family::Bumper, '@', '@', 0, 0, 1000},
    {Brick::Wall, Family::Wall, 'X', 'E', 0, 0, 0},
};

constexpr const BrickInfo &infoOf(Brick brick)
{
    return Bricks[brick];
}

/// The first brick of \a family that takes the most hits.
constexpr Brick strongestOf(Family family)
{
    const auto strength = [family](const BrickInfo &info) { return info.family == family ? info.hits : -1; };
    return std::ranges::max(Bricks, {}, strength).id;
}

/// Whether \a brick cannot be seen while it has \a hits left.
constexpr bool isUnseen(Brick brick, int hits)
{
    const BrickInfo &info = infoOf(brick);
    return (info.family == Family::Invisible || info.family == Family::Hidden) && hits == info.hits;
}

/// Whether \a brick, with \a hits left, must be broken to clear its level.
constexpr bool isRequired(Brick brick, int hits)
{
    return hits > 0 && (brick != Brick::Hidden || !isUnseen(brick, hits));
}

/// The id of the row of \a table that has \a symbol in \a column.
template <typename Rows, typename Column>
constexpr auto findSymbol(const Rows &table, Column column, char16_t symbol) -> std::optional<decltype(table[0].id)>
{
    for (const auto &row : table) {
        if (symbol != 0 && static_cast<char16_t>(row.*column) == symbol)
            return row.id;
    }
    return std::nullopt;
}

} // namespace ratcade::breakout
