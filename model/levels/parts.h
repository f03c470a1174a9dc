#pragma once

#include "model/common/keys.h"
#include "model/levels/bricks.h"

#include <QPoint>

namespace ratcade::breakout {

/// What a level can hold besides its grid.
enum class PartKind { Shuttle, Ring, Moth, Beetle, Spider, Portal, Switch, Wind, Cheese, Boss };

struct PartInfo
{
    PartKind id;
    QStringView key; ///< Packs and saves hold it, so it never changes.
    bool isOfBricks; ///< Its pieces are bricks, which take their own hits and must be broken.
    int hits;        ///< That any other piece takes, or 0 if balls pass through it.
    int points;
    double speed; ///< In field units a second.
};

inline constexpr Table<PartInfo> PartKinds{
    {PartKind::Shuttle, u"shuttle", true, 0, 0, 85},  {PartKind::Ring, u"ring", true, 0, 0, 55},
    {PartKind::Moth, u"moth", false, 1, 300, 105},    {PartKind::Beetle, u"beetle", false, 3, 600, 50},
    {PartKind::Spider, u"spider", false, 2, 500, 70}, {PartKind::Portal, u"portal", false, 0, 0, 0},
    {PartKind::Switch, u"switch", false, 1, 200, 0},  {PartKind::Wind, u"wind", false, 0, 0, 0},
    {PartKind::Cheese, u"cheese", false, 0, 1000, 0}, {PartKind::Boss, u"boss", false, 0, 5000, 0},
};

enum class Boss { Toaster, Wasp, Croc, Widow, Cat, Saucer };

inline constexpr Table<Keyed<Boss>> BossKeys{
    {Boss::Toaster, u"toaster"}, {Boss::Wasp, u"wasp"}, {Boss::Croc, u"croc"},
    {Boss::Widow, u"widow"},     {Boss::Cat, u"cat"},   {Boss::Saucer, u"saucer"},
};

/// A part lies between two cells, each a column and a row from 0:
/// - a shuttle, an enemy and a boss go to and fro between them;
/// - a ring turns around the first, through the second;
/// - a portal has a mouth in each;
/// - a switch stands in the first, and removes the brick in the second with all of its kind that adjoin it;
/// - wind fills the rectangle that they span, and blows sideways from the first toward the second;
/// - cheese needs only the first, and the second is the same.
struct Part
{
    PartKind kind = PartKind::Shuttle;
    QPoint from;
    QPoint to;
    Brick brick = Brick::Red;  ///< Only if the kind is of bricks.
    Boss boss = Boss::Toaster; ///< Only for a boss.

    bool mustBeBroken() const
    {
        return kind == PartKind::Boss || (PartKinds[kind].isOfBricks && infoOf(brick).hits > 0);
    }

    friend bool operator==(const Part &, const Part &) = default;
};

/// Those that act on their neighbours, heal or hide need the grid.
constexpr bool canMove(Brick brick)
{
    const Family family = infoOf(brick).family;
    return family == Family::Plain || family == Family::Grown || family == Family::Tough || family == Family::Crate ||
           family == Family::Steel || family == Family::Bumper;
}

} // namespace ratcade::breakout
