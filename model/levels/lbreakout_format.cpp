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
    if (!opensWith(lines.take().trimmed(), keyword))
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

bool beginsWithRows(Lines lines)
{
    const qsizetype width = lines.take().size();
    return width >= Columns && lines.take().size() == width;
}

/// Whether a level, be it mistyped or cut short, is among the remaining \a lines. If not, they are a note or padding.
bool holdsALevel(Lines lines)
{
    const QString first = excerpt(lines.peek());
    if (!first.isEmpty() && opensWith(u"Level:", first))
        return true;
    while (!lines.atEnd()) {
        // A note may use these words too, but then no grid follows.
        const QStringView line = lines.take().trimmed();
        if ((opensWith(line, u"Bricks:") || opensWith(line, u"Bonus:")) && beginsWithRows(lines))
            return true;
    }
    return false;
}

} // namespace

Outcome readLBreakout(Lines &lines, Pack &pack)
{
    if (opensWith(lines.peek().trimmed(), u"Version:"))
        lines.take(); // the pack's own revision, not the format's
    for (lines.skipBlanks(); !lines.atEnd(); lines.skipBlanks()) {
        const Lines rest = lines;
        if (auto error = readLevel(lines, pack))
            return pack.levels.isEmpty() || holdsALevel(rest) ? error : std::nullopt;
    }
    return std::nullopt;
}

} // namespace ratcade::breakout::formats
