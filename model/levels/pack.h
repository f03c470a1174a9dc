#pragma once

#include "model/common/enum_table.h"
#include "model/common/keys.h"
#include "model/common/random.h"
#include "model/levels/bonus.h"
#include "model/levels/bricks.h"
#include "model/levels/parts.h"
#include "model/levels/power_ups.h"

#include <QList>
#include <QSize>
#include <QString>

namespace ratcade::breakout {

enum class Backdrop { City, Pantry, Garden, Sewer, Attic, Moon };
inline constexpr Table<Keyed<Backdrop>> Backdrops{
    {Backdrop::City, u"city"},   {Backdrop::Pantry, u"pantry"}, {Backdrop::Garden, u"garden"},
    {Backdrop::Sewer, u"sewer"}, {Backdrop::Attic, u"attic"},   {Backdrop::Moon, u"moon"},
};

/// One place in a level's grid. A drop without a brick passes to a brick that grows there.
struct Slot
{
    std::optional<Brick> brick;
    std::optional<PowerUp> drop;

    bool mustBeBroken() const { return brick && isRequired(*brick, infoOf(*brick).hits); }

    friend bool operator==(const Slot &, const Slot &) = default;
};

/// Drops that go into bricks picked at random each time the level is played.
struct Scatter
{
    PowerUp drop = PowerUp::Points100;
    int count = 1;

    friend bool operator==(const Scatter &, const Scatter &) = default;
};

struct Level
{
    static constexpr int MaxColumns = 40;
    static constexpr int MaxRows = 40;
    static constexpr int MaxCells = MaxColumns * MaxRows;
    static constexpr int MaxParts = 40;
    static constexpr int MaxPar = 3600;

    QString title;
    QString author;
    std::optional<Backdrop> backdrop;
    int columns = 0;
    QList<Slot> grid; ///< Row by row, from the top.
    QList<Scatter> scattered;
    QList<Part> parts; ///< Within the grid, with one boss at most.
    int par = 0;       ///< The seconds to beat for a star, or 0.
    std::optional<Bonus> bonus;

    int rows() const { return columns == 0 ? 0 : static_cast<int>(grid.size()) / columns; }
    QSize size() const { return {columns, rows()}; }
    const Slot &at(int row, int column) const { return grid[qsizetype{row} * columns + column]; }
    Slot &at(int row, int column) { return grid[qsizetype{row} * columns + column]; }
    int brickCount() const;
    bool has(Brick brick) const;
    bool has(PartKind kind) const;
    /// Whether it has a brick or a part that must be broken. A level without one is skipped.
    bool isPlayable() const;
    bool hasDropWithoutBrick() const;
    /// The smallest size to which it can shrink without losing a brick, a drop or a part.
    QSize usedSize() const;
    /// With a grid of \a newSize, in which all has moved \a shift columns to the right. What falls outside is lost.
    Level resized(QSize newSize, int shift = 0) const;

    int scatterCount(PowerUp drop) const;
    /// The \a count is kept from 0 to MaxCells.
    void setScatterCount(PowerUp drop, int count);
    /// With the scattered drops put into bricks that have none, as far as those go.
    Level withDropsScattered(Random &random) const;

    friend bool operator==(const Level &, const Level &) = default;
};

/// A line of a pack's file that was passed over, though it may have been meant to count.
struct PackWarning
{
    enum class Cause {
        MistypedLevel, ///< A group holds rows, but is not named as a level is.
        LevelAfterGap, ///< A level lies beyond the gap that a mistyped one leaves.
        StrayLine,
    };

    Cause cause = Cause::StrayLine;
    int line = 0; ///< From 1.
    QString excerpt;

    friend bool operator==(const PackWarning &, const PackWarning &) = default;
};

/// All that it takes to make a pack again that has no file.
struct Recipe
{
    Seed seed{};
    QStringList sources;

    friend bool operator==(const Recipe &, const Recipe &) = default;
};

struct Pack
{
    static constexpr int MaxLevels = 5000;
    static constexpr qint64 MaxFileSize = qint64{8} * 1024 * 1024;
    /// Longer titles and authors are cut short.
    static constexpr int MaxTextLength = 200;
    static constexpr int MaxWarnings = 20;

    /// The same for packs with the same levels, however their files are written. Scores are kept under it.
    QString id;
    QString path;
    QString title;
    QList<Level> levels;
    QList<PackWarning> warnings; ///< Those about whole levels come first.
    Recipe recipe;

    int brickCount() const;
    /// Each named once, the busiest first.
    QStringList authors() const;
    /// The first playable level at or after \a index.
    std::optional<int> playableFrom(int index) const;
    /// The level's own, or else usualBackdropAt().
    Backdrop backdropOf(int index) const;
};

/// The backdrops take turns behind levels that name none.
Backdrop usualBackdropAt(int index);

/// \a text as a title or an author: one line of a bounded length, which every format can hold.
QString tidyTitle(QStringView text);

/// As a pack writes it: "ring b 7,6 10,6".
QString textOf(const Part &part);

/// The id for a pack with \a levels. Saves hold it, so the way it is worked out never changes.
QString fingerprintOf(const QList<Level> &levels);

} // namespace ratcade::breakout
