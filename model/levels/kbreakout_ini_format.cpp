#include "model/levels/formats.h"
#include "model/levels/kbreakout_level.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ratcade::breakout::formats {
namespace {

constexpr QStringView LevelOpening = u"[level";
constexpr QStringView RowKey = u"line";
constexpr QStringView GiftKey = u"gift";

/// A heading in brackets, and the lines up to the next one.
struct Group
{
    QStringView heading;
    Lines body;
    std::optional<int> number; ///< Of the level that the heading names.
    bool hasRows = false;

    int line() const { return body.number(); }
};

bool isAtGroupEnd(const Lines &lines)
{
    return lines.atEnd() || lines.peek().trimmed().startsWith(u'[');
}

std::optional<int> levelNumberIn(QStringView heading)
{
    const qsizetype end = heading.indexOf(u']');
    if (!opensWith(heading, LevelOpening) || end < 0)
        return std::nullopt;
    bool isNumber = false;
    const int number = heading.first(end).sliced(LevelOpening.size()).toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

bool isRow(QStringView line)
{
    const QStringView key = line.left(line.indexOf(u'='));
    return opensWith(key, RowKey) && key.sliced(RowKey.size()).trimmed().toInt() > 0;
}

/// Those that are levels or hold rows. Others, such as [General], and keys outside any group mean nothing to KBreakout.
QList<Group> groupsIn(Lines &lines)
{
    while (!isAtGroupEnd(lines))
        lines.take();
    QList<Group> groups;
    while (!lines.atEnd()) {
        const QStringView heading = lines.take().trimmed();
        Group group{heading, lines, levelNumberIn(heading)};
        while (!isAtGroupEnd(lines))
            group.hasRows |= isRow(lines.take().trimmed());
        if (group.number || group.hasRows)
            groups.append(group);
    }
    return groups;
}

/// The first number from 1 on that none of the sorted \a levels has.
int firstGapIn(const QList<Group> &levels)
{
    int gap = 1;
    for (const Group &level : levels)
        gap += int{level.number == gap};
    return gap;
}

/// The groups to play, in their order. It warns of the rest.
QList<Group> levelsAmong(const QList<Group> &groups, Pack &pack)
{
    // KBreakout refuses a file without a first level, so there is no reading to match, and [levelOne] will do.
    const bool opensInKBreakout = std::ranges::any_of(groups, [](const Group &group) { return group.number == 1; });
    QList<Group> levels;
    for (const Group &group : groups) {
        const bool willDo =
            !opensInKBreakout && opensWith(group.heading, LevelOpening) && !isNamed(group.heading, u"[levelset]");
        if (group.number || willDo)
            levels.append(group);
        else
            addWarning(pack, PackWarning::Cause::MistypedLevel, group.line(), group.heading);
    }
    // KDE writes the groups sorted as text, with level10 before level2.
    std::ranges::stable_sort(levels, {}, [](const Group &level) { return level.number.value_or(0); });
    if (!opensInKBreakout || levels.size() == groups.size())
        return levels;

    // KBreakout counts up from 1, and so stops where the mistyped level should be.
    const auto beyond =
        std::ranges::upper_bound(std::as_const(levels), std::optional(firstGapIn(levels)), {}, &Group::number);
    for (const Group &level : std::ranges::subrange(beyond, levels.cend()))
        addWarning(pack, PackWarning::Cause::LevelAfterGap, level.line(), level.heading);
    return {levels.cbegin(), beyond};
}

Outcome readEntry(QStringView entry, int line, KBreakoutLevel &level)
{
    const qsizetype equals = entry.indexOf(u'=');
    if (equals < 0)
        return PackError{PackError::Cause::Expected, line, u"="_s};
    const QStringView key = entry.first(equals).trimmed();
    const QStringView value = entry.sliced(equals + 1).trimmed();
    if (opensWith(key, RowKey))
        return level.addLine(key.sliced(RowKey.size()), value, line);
    return opensWith(key, GiftKey) ? level.addGift(key, value, {}, line) : std::nullopt;
}

Outcome readGroup(const Group &group, Pack &pack)
{
    KBreakoutLevel level;
    for (Lines lines = group.body; !isAtGroupEnd(lines);) {
        const QStringView entry = lines.take().trimmed();
        if (entry.startsWith(u'#') || entry.startsWith(u';') || isPadding(entry))
            continue;
        // KBreakout passes over an entry that makes no sense. A row that is too large for us would count there.
        Outcome error = readEntry(entry, lines.number(), level);
        if (error && error->cause == PackError::Cause::GridTooLarge)
            return error;
        if (error)
            addWarning(pack, PackWarning::Cause::StrayLine, lines.number(), entry);
    }
    return addLevel(pack, level.level({}), group.line());
}

} // namespace

Outcome readKBreakoutIni(Lines &lines, Pack &pack)
{
    const int firstLine = lines.nextNumber();
    const QList<Group> groups = groupsIn(lines);
    if (groups.isEmpty())
        return PackError{PackError::Cause::UnknownFormat, firstLine};
    for (const Group &level : levelsAmong(groups, pack)) {
        if (auto error = readGroup(level, pack))
            return error;
    }
    if (pack.levels.isEmpty())
        return PackError{PackError::Cause::Expected, groups.first().line(), u"[level1]"_s};
    return std::nullopt;
}

} // namespace ratcade::breakout::formats
