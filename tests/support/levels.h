#pragma once

#include "model/levels/library.h"
#include "tests/support/test_main.h"

namespace ratcade::test {

/// The pack in \a text. Abandons the test if it is no good pack.
inline breakout::PackPointer packFrom(const QByteArray &text)
{
    const breakout::PackResult result = breakout::readPack(text, {});
    if (const auto *error = std::get_if<breakout::PackError>(&result))
        abandonTest("The pack has fault " + QByteArray::number(qToUnderlying(error->cause)) + " in line " +
                    QByteArray::number(error->line));
    return std::make_shared<const breakout::Pack>(std::get<breakout::Pack>(result));
}

/// A file in our format. Each of \a levels is its rows, and any lines after them, with "/" for a line break.
inline QByteArray packText(const QByteArrayList &levels)
{
    QByteArray text = "Ratcade pack 1\n";
    for (QByteArray level : levels)
        text += "level:\nbricks:\n" + level.replace('/', '\n') + '\n';
    return text;
}

/// The bricks of \a level, as packText() takes them.
inline QByteArray rowsOf(const breakout::Level &level)
{
    QByteArray rows;
    for (int index = 0; index < level.grid.size(); ++index) {
        if (index > 0 && index % level.columns == 0)
            rows += '/';
        rows += level.grid[index].brick ? infoOf(*level.grid[index].brick).symbol : '.';
    }
    return rows;
}

/// The same, and then each part as a pack writes it.
inline QByteArray rowsAndPartsOf(const breakout::Level &level)
{
    QByteArray text = rowsOf(level);
    for (const breakout::Part &part : level.parts)
        text += '/' + textOf(part).toLatin1();
    return text;
}

} // namespace ratcade::test
