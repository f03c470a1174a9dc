#include "model/levels/kbreakout_level.h"

namespace ratcade::breakout::formats {
namespace {

using Cause = PackError::Cause;

/// In KBreakout, an unknown gift gives points and nothing else.
PowerUp giftOf(QStringView type)
{
    for (const PowerUpInfo &info : PowerUps) {
        if (!type.isEmpty() && isNamed(type, info.kbreakoutType))
            return info.id;
    }
    return PowerUp::Points100;
}

} // namespace

Outcome KBreakoutLevel::addLine(QStringView number, QStringView bricks, int line)
{
    const int row = number.trimmed().toInt();
    if (row < 1)
        return PackError{Cause::BadNumber, line, excerpt(number)};
    while (!bricks.isEmpty() && bricks.back().isSpace())
        bricks.chop(1);
    if (row > Level::MaxRows || bricks.size() > Level::MaxColumns)
        return PackError{Cause::GridTooLarge, line};

    m_lastRow = row;
    m_rows = std::max(m_rows, row);
    m_columns = std::max(m_columns, static_cast<int>(bricks.size()));
    for (int column = 0; column < bricks.size(); ++column) {
        if (bricks[column] != u'-')
            m_largest.at(row - 1, column).brick =
                findSymbol(Bricks, &BrickInfo::kbreakoutSymbol, bricks[column].unicode()).value_or(Brick::Red);
    }
    return std::nullopt;
}

Outcome KBreakoutLevel::addGift(QStringView type, QStringView count, QStringView position, int line)
{
    bool isNumber = false;
    const int copies = count.trimmed().toInt(&isNumber);
    if (!isNumber || copies < 0)
        return PackError{Cause::BadNumber, line, excerpt(count)};
    const PowerUp gift = giftOf(type.trimmed());
    if (copies != 1 || position.trimmed().isEmpty()) {
        scatter(gift, copies);
        return std::nullopt;
    }

    const qsizetype comma = position.indexOf(u',');
    const int column = position.left(comma).trimmed().toInt() - 1;
    const int row = position.sliced(comma + 1).trimmed().toInt() - 1;
    if (comma < 0)
        return PackError{Cause::BadNumber, line, excerpt(position)};
    if (row >= 0 && column >= 0 && row < m_rows && column < m_columns && m_largest.at(row, column).brick) {
        if (const auto older = std::exchange(m_largest.at(row, column).drop, gift))
            scatter(*older, 1);
    }
    return std::nullopt;
}

Level KBreakoutLevel::level(const QString &title) const
{
    Level level = m_largest.resized({m_columns, m_rows});
    level.title = title;
    return level;
}

void KBreakoutLevel::scatter(PowerUp gift, int count)
{
    m_largest.setScatterCount(gift, m_largest.scatterCount(gift) + std::min(count, Level::MaxCells));
}

} // namespace ratcade::breakout::formats
