#include "model/save/records_json.h"

#include "model/breakout/arcade/arcade_game.h"
#include "model/save/breakout_json.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace breakout;

constexpr Table<Keyed<Star>> StarKeys{{Star::Cleared, u"cleared"}, {Star::Par, u"par"}, {Star::Cheese, u"cheese"}};
constexpr int LongestScoreName = 2 * GameSetup::MaxNameLength + 3;

QString readScoreName(const JsonField &json)
{
    json.require(json.toString().size() <= LongestScoreName);
    return tidyTitle(json.toString());
}

/// Those that are empty are left out.
QJsonObject writeTables(const PackRecord::Tables &tables)
{
    QJsonObject json;
    for (const DifficultyInfo &difficulty : Difficulties) {
        QJsonArray scores;
        for (const HighScore &entry : tables[difficulty.id])
            scores.append(QJsonObject{{u"level"_s, entry.level}, {u"name"_s, entry.name}, {u"score"_s, entry.score}});
        if (!scores.isEmpty())
            json[difficulty.key] = scores;
    }
    return json;
}

PackRecord::Tables readTables(const JsonField &json, int version)
{
    PackRecord::Tables tables;
    for (const DifficultyInfo &difficulty : Difficulties) {
        if (!json[difficulty.key].isPresent())
            continue;
        for (const JsonField &entry : json[difficulty.key].items(PackRecord::MaxScores)) {
            tables[difficulty.id].append({entry[u"score"].toInt(0, ArcadeGame::MaxScore),
                                          entry[u"level"].toInt(0, Pack::MaxLevels - 1),
                                          version >= WorldsVersion ? readScoreName(entry[u"name"]) : QString()});
        }
    }
    return tables;
}

QJsonArray writeStars(const QMap<int, Stars> &stars)
{
    QJsonArray json;
    for (const auto &[level, won] : stars.asKeyValueRange()) {
        QList<Star> list;
        std::ranges::copy_if(EnumValues<Star>, std::back_inserter(list), [&won = won](Star star) { return won[star]; });
        json.append(QJsonObject{{u"level"_s, level}, {u"won"_s, keysOf(StarKeys, list)}});
    }
    return json;
}

QMap<int, Stars> readStars(const JsonField &json)
{
    QMap<int, Stars> stars;
    for (const JsonField &level : json.items(CampaignLevels)) {
        Stars &won = stars[level[u"level"].toInt(0, CampaignLevels - 1)];
        for (const Star star : level[u"won"].toIds(StarKeys))
            won[star] = true;
    }
    return stars;
}

/// The levels that were passed get their first star, and the new ones between them are open.
void moveIntoWorlds(PackRecord &record)
{
    const int passed =
        record.isCompleted ? EarlierCampaignLevels : std::min(record.levelReached, EarlierCampaignLevels - 1);
    for (int level = 0; level < passed; ++level)
        record.stars[placeOfEarlierLevel(level)][Star::Cleared] = true;
    record.levelReached = record.isCompleted ? CampaignLevels - 1 : placeOfEarlierLevel(record.levelReached);
    for (QList<HighScore> &scores : record.scores) {
        for (HighScore &entry : scores)
            entry.level = placeOfEarlierLevel(entry.level);
    }
}

} // namespace

QJsonArray writeRecords(const Records::ByPack &records)
{
    QJsonArray packs;
    for (const auto &[id, record] : records.asKeyValueRange()) {
        QJsonObject json = writeTables(record.scores);
        json[u"pack"] = id;
        json[u"path"] = record.path;
        json[u"completed"] = record.isCompleted;
        json[u"levelReached"] = record.levelReached;
        json[u"turns"] = writeTables(record.scoresInTurns);
        json[u"together"] = writeTables(record.scoresTogether);
        json[u"stars"] = writeStars(record.stars);
        packs.append(json);
    }
    return packs;
}

Records::ByPack readRecords(const JsonField &json, int version)
{
    Records::ByPack records;
    for (const JsonField &pack : json.items(Records::MaxPacks)) {
        const QString id = pack[u"pack"].toString();
        PackRecord record{pack[u"path"].toString(), pack[u"levelReached"].toInt(0, Pack::MaxLevels - 1),
                          pack[u"completed"].toBool(), readTables(pack, version)};
        if (version >= WorldsVersion) {
            record.scoresInTurns = readTables(pack[u"turns"], version);
            record.scoresTogether = readTables(pack[u"together"], version);
            record.stars = readStars(pack[u"stars"]);
        } else if (id == CampaignId) {
            moveIntoWorlds(record);
        }
        records.insert(id, record);
    }
    return records;
}

QJsonArray writePastRuns(const QList<PastRun> &runs)
{
    QJsonArray json;
    for (const PastRun &run : runs) {
        QJsonObject entry = writeStanding(run.standing);
        entry[u"kind"] = keyOf(MadeIds, run.kind);
        entry[u"date"] = run.date.toString(Qt::ISODate);
        entry[u"name"] = run.name;
        json.append(entry);
    }
    return json;
}

QList<PastRun> readPastRuns(const JsonField &json)
{
    QList<PastRun> runs;
    for (const JsonField &run : json.items(Records::MaxPastRuns))
        runs.append(
            {run[u"kind"].toId(MadeIds), run[u"date"].toDate(), readScoreName(run[u"name"]), readStanding(run)});
    return runs;
}

} // namespace ratcade::save
