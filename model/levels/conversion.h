#pragma once

#include "model/levels/pack.h"

#include <QMap>

namespace ratcade::breakout {

enum class ForeignFormat { LBreakout, KBreakout };

/// A pack as near as another game's format can hold it, and all that differs. Each loss has the number of levels that
/// it touches.
struct Conversion
{
    enum class Loss {
        CutOff,      ///< Bricks lay outside the format's grid.
        Narrowed,    ///< The grid was widened with empty columns, so bricks are narrower.
        Unscattered, ///< Drops that go to random bricks were given fixed ones.
        StrayDrops,  ///< Drops without a brick were left out.
        EmptyLevel,  ///< A level without bricks was left out, since it would end the pack.
        Unbreakable, ///< A level of unbreakable bricks alone was left out, since it would never end.
        OnlyParts,   ///< A level was left out, since it has nothing to break but its parts.
        Parts,       ///< Parts or a par time were left out.
        LongText,
        Author,
        Backdrop,
    };

    static constexpr int MaxLBreakoutTextBytes = 30;
    static constexpr int MaxLBreakoutNameBytes = 18;

    ForeignFormat format = ForeignFormat::LBreakout;
    QList<Level> levels; ///< May be empty, and then there is nothing to write.
    QList<int> sources;  ///< The index in the pack of each of the levels.
    QMap<Loss, int> losses;
    /// What the format lacks, and what stands in for it. Some drops have no stand-in.
    QMap<Brick, Brick> swappedBricks;
    QMap<PowerUp, std::optional<PowerUp>> swappedDrops;

    QByteArray bytes() const;
};

Conversion convertFor(ForeignFormat format, const Pack &pack);
/// The largest grid of \a format, in columns and rows.
QSize gridOf(ForeignFormat format);
/// A name like \a stem under which the game of \a format loads a pack, and shows the whole name.
QString fileNameFor(ForeignFormat format, const QString &stem);

} // namespace ratcade::breakout
