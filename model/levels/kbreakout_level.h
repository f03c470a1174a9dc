#pragma once

#include "model/levels/formats.h"

namespace ratcade::breakout::formats {

/// Builds a level from KBreakout's rows and gifts, in the order given, for both of its formats. The grid grows to hold
/// rows that overhang the usual one. After an error, the level is as it was.
class KBreakoutLevel
{
public:
    int lastRow() const { return m_lastRow; }

    Outcome addLine(QStringView number, QStringView bricks, int line);
    Outcome addGift(QStringView type, QStringView count, QStringView position, int line);
    Level level(const QString &title) const;

private:
    void scatter(PowerUp gift, int count);

    Level m_largest = Level().resized({Level::MaxColumns, Level::MaxRows});
    int m_columns = KBreakoutUsualGrid.width();
    int m_rows = KBreakoutUsualGrid.height();
    int m_lastRow = 0;
};

} // namespace ratcade::breakout::formats
