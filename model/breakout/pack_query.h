#pragma once

#include "model/breakout/arcade/records.h"
#include "model/levels/catalogue.h"

namespace ratcade::breakout {

/// Which packs the browser lists, and in what order. The campaign always comes first, and bad files last.
struct PackQuery
{
    enum class Shelf { All, FirstPicks, Favourites, Unfinished };
    enum class Order { Title, Shortest, Longest, Progress };

    static constexpr int FirstPickCount = 6;

    QString words; ///< Each must be in the title, the author or the file's name, whatever its case and accents.
    Shelf shelf = Shelf::All;
    Order order = Order::Title;

    QList<PackSummary> appliedTo(QList<PackSummary> entries, const Records &records) const;
};

} // namespace ratcade::breakout
