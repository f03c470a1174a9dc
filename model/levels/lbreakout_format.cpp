#include "model/levels/formats.h"

namespace ratcade::breakout::formats {
namespace {

using Cause = PackError::Cause;

constexpr int Columns = LBreakoutGrid.width();
constexpr int Rows = LBreakoutGrid.height();

Outcome expect(Lines &lines, QStringView keyword)
{
    lines.skipBlanks();
    if (lines.atEnd())
        return PackError{Cause::EndsEarly, lines.number()};
    if (!lines.take().trimmed().startsWith(keyword, Qt::CaseInsensitive))
        return PackError{Cause::Expected, lines.number(), keyword.toString()};
    return std::nullopt;
}

/// As in LBreakout itself, columns past the last are ignored, and an unknown character is an empty cell.
template <typename Fill>
Outcome readGrid(Lines &lines, QStringView keyword, Level &level, Fill fill)
{
    if (auto error = expect(lines, keyword))
        return error;
    for (int row = 0; row < Rows; ++row) {
        if (lines.atEnd())
            return PackError{Cause::EndsEarly, lines.number()};
        const QStringView line = lines.take();
        if (line.size() < Columns)
            return PackError{Cause::ShortRow, lines.number(), QString::number(Columns)};
        for (int column = 0; column < Columns; ++column)
            fill(level.at(row, column), line[column].unicode());
    }
    return std::nullopt;
}

Outcome readLevel(Lines &lines, Pack &pack)
{
    if (auto error = expect(lines, u"Level:"))
        return error;
    const int start = lines.number();
    Level level{.columns = Columns, .grid = QList<Slot>(qsizetype{Columns} * Rows)};
    level.author = tidyTitle(lines.take());
    level.title = tidyTitle(lines.take());

    const auto fillBrick = [](Slot &slot, char16_t symbol) {
        slot.brick = findSymbol(Bricks, &BrickInfo::lbreakoutSymbol, symbol);
    };
    const auto fillDrop = [](Slot &slot, char16_t symbol) {
        slot.drop = findSymbol(PowerUps, &PowerUpInfo::lbreakoutSymbol, symbol);
    };
    if (auto error = readGrid(lines, u"Bricks:", level, fillBrick))
        return error;
    if (auto error = readGrid(lines, u"Bonus:", level, fillDrop))
        return error;
    return addLevel(pack, level, start);
}

} // namespace

Outcome readLBreakout(Lines &lines, Pack &pack)
{
    if (lines.peek().trimmed().startsWith(u"Version:", Qt::CaseInsensitive))
        lines.take(); // the pack's own revision, not the format's
    for (lines.skipBlanks(); !lines.atEnd(); lines.skipBlanks()) {
        if (auto error = readLevel(lines, pack))
            return error;
    }
    return std::nullopt;
}

} // namespace ratcade::breakout::formats
