#include "model/breakout/pack_query.h"

#include "model/common/typed_text.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

/// From 0 to 1.
double progressIn(const PackSummary &entry, const Records &records)
{
    const auto record = records.all().constFind(entry.id);
    if (record == records.all().constEnd())
        return 0;
    return record->isCompleted ? 1
                               : (record->levelReached + 0.5) / std::max(entry.levelCount, record->levelReached + 1);
}

/// The campaign, the packs with which the other games begin, and then those that take about an evening.
QList<PackSummary> firstPicksAmong(QList<PackSummary> entries)
{
    constexpr int LevelsForAnEvening = 15;
    const auto distance = [](const PackSummary &entry) {
        static const QStringList firstPacks{u"Original"_s, u"LBreakout2"_s, u"LBreakoutHD"_s, u"default.levelset"_s};
        if (entry.id == CampaignId)
            return -2;
        return firstPacks.contains(QFileInfo(entry.path).fileName()) ? -1
                                                                     : std::abs(entry.levelCount - LevelsForAnEvening);
    };
    entries.removeIf([](const PackSummary &entry) { return entry.error.has_value(); });
    std::ranges::stable_sort(entries, {}, distance);
    return entries.mid(0, PackQuery::FirstPickCount);
}

} // namespace

QList<PackSummary> PackQuery::appliedTo(QList<PackSummary> entries, const Records &records) const
{
    if (shelf == Shelf::FirstPicks)
        entries = firstPicksAmong(entries);
    else if (shelf == Shelf::Favourites)
        entries.removeIf([&](const PackSummary &entry) { return !records.favourites().contains(entry.id); });
    else if (shelf == Shelf::Unfinished)
        entries.removeIf([&](const PackSummary &entry) { return entry.error || progressIn(entry, records) == 1; });

    for (const QString &word : words.simplified().split(u' ', Qt::SkipEmptyParts)) {
        entries.removeIf([folded = typed::folded(word)](const PackSummary &entry) {
            return !typed::folded(entry.title + u' ' + entry.author + u' ' + entry.path.section(u'/', -1))
                        .contains(folded);
        });
    }

    const auto rank = [&](const PackSummary &entry) {
        const EnumMap<Order, double> value{
            {Order::Title, 0},
            {Order::Shortest, double(entry.levelCount)},
            {Order::Longest, -double(entry.levelCount)},
            {Order::Progress, order == Order::Progress ? -progressIn(entry, records) : 0}};
        return std::tuple(entry.error.has_value(), entry.id != CampaignId, value[order]);
    };
    std::ranges::stable_sort(entries, [&](const PackSummary &one, const PackSummary &other) {
        return rank(one) != rank(other) ? rank(one) < rank(other)
                                        : one.title.compare(other.title, Qt::CaseInsensitive) < 0;
    });
    return entries;
}

} // namespace ratcade::breakout
