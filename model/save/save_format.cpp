#include "model/save/save_format.h"

#include "model/common/text_decoding.h"
#include "model/save/breakout_json.h"
#include "model/save/pet_json.h"
#include "model/save/rps_json.h"

#include <QJsonDocument>
#include <QJsonObject>

#include "model/breakout/breakout_modes.h"
#include "model/save/pet_world_json.h"
#include "model/save/records_json.h"
#include <limits>

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

Damage syntaxDamage(const QByteArray &utf8, const QJsonParseError &error)
{
    if (utf8.trimmed().isEmpty())
        return {Damage::Kind::Empty};
    if (error.error == QJsonParseError::DeepNesting)
        return {Damage::Kind::TooDeep};
    return {.kind = Damage::Kind::NotJson, .line = static_cast<int>(utf8.left(error.offset).count('\n')) + 1};
}

QJsonObject writeFund(const FundState &fund)
{
    return {{u"milliseconds"_s, static_cast<int>(fund.time.count())},
            {u"recent"_s, QJsonArray::fromStringList(fund.recent)}};
}

FundState readFund(const JsonField &json)
{
    FundState fund{std::chrono::milliseconds(json[u"milliseconds"].toInt(0, FundState::MaxTime.count()))};
    for (const JsonField &kind : json[u"recent"].items(FundState::MaxRecent)) {
        fund.recent.append(kind.toString());
        kind.require(!fund.recent.constLast().isEmpty());
    }
    return fund;
}

QJsonObject writeBreakout(const SaveData &data)
{
    QJsonArray parked;
    for (const breakout::RunState &run : data.parkedRuns)
        parked.append(writeRun(run));
    return {{u"parked"_s, parked},
            {u"pastRuns"_s, writePastRuns(data.pastRuns)},
            {u"favourites"_s, QJsonArray::fromStringList(data.favouritePacks)},
            {u"nextGame"_s, writeSetup(data.nextGame)}};
}

void readBreakout(const JsonField &json, int version, SaveData &data)
{
    for (const JsonField &run : json[u"parked"].items(breakout::BreakoutModes::MaxParked))
        data.parkedRuns.append(readRun(run, version));
    data.pastRuns = readPastRuns(json[u"pastRuns"]);
    for (const JsonField &id : json[u"favourites"].items(breakout::Records::MaxPacks))
        data.favouritePacks.append(id.toString());
    data.nextGame = readSetup(json[u"nextGame"]);
}

QJsonObject writeSave(const SaveData &data)
{
    QJsonObject json{{u"version"_s, FormatVersion},
                     {u"money"_s, data.money.dollars},
                     {u"household"_s, writeHousehold(data.household)},
                     {u"achievements"_s, keysOf(AllAchievements, data.achievements)}};
    json[u"records"] = writeRecords(data.records);
    json[u"rivalries"] = writeRivalries(data.rivalries);
    json[u"petWorld"] = writeWorld(data.petWorld);
    json[u"prizes"] = writeFund(data.prizes);
    json[u"breakout"] = writeBreakout(data);
    json[u"parlour"] = writeParlour(data.parlour);
    if (data.run)
        json[u"run"] = writeRun(*data.run);
    if (data.rat)
        json[u"rat"] = writeRat(*data.rat);
    if (data.series.length > 0)
        json[u"series"] = writeSeries(data.series);
    return json;
}

Decoded readSave(const QJsonObject &root)
{
    std::optional<QString> fault;
    const JsonField json(root, fault);
    const int version = json[u"version"].toInt(1, std::numeric_limits<int>::max());
    if (version > FormatVersion)
        return FromNewerVersion{};

    SaveData data{.money = {json[u"money"].toInt(0, Wallet::MaxBalance.dollars)}};
    if (json[u"rat"].isPresent())
        data.rat = readRat(json[u"rat"], version);
    if (json[u"series"].isPresent())
        data.series = readSeries(json[u"series"], version);
    if (version >= 4)
        data.rivalries = readRivalries(json[u"rivalries"]);
    if (version >= 2) {
        data.household = readHousehold(json[u"household"], version, data.rat);
        data.achievements = json[u"achievements"].toIds(AllAchievements);
    } else if (data.rat && data.rat->ending) {
        data.household.earlierRats.append(pet::EarlierRat::of(*data.rat));
    }
    if (version >= 3)
        data.records = readRecords(json[u"records"], version);
    if (json[u"run"].isPresent())
        data.run = readRun(json[u"run"], version);
    if (version >= 6) {
        data.petWorld = readWorld(json[u"petWorld"]);
        data.prizes = readFund(json[u"prizes"]);
    }
    if (version >= WorldsVersion)
        readBreakout(json[u"breakout"], version, data);
    data.parlour = version >= ParlourVersion ? readParlour(json[u"parlour"]) : parlourAfter(data.rivalries);
    if (fault)
        return Damage{.kind = Damage::Kind::BadValue, .field = *fault};
    return data;
}

} // namespace

QByteArray encode(const SaveData &data)
{
    return QJsonDocument(writeSave(data)).toJson();
}

Encoded encodeReadably(const SaveData &data)
{
    const QJsonObject json = writeSave(data);
    if (const Decoded readBack = readSave(json); std::holds_alternative<Damage>(readBack))
        return std::get<Damage>(readBack);
    QByteArray bytes = QJsonDocument(json).toJson();
    if (bytes.size() > MaxFileSize)
        return Damage{Damage::Kind::TooLarge};
    return bytes;
}

Decoded decode(const QByteArray &bytes)
{
    if (bytes.size() > MaxFileSize)
        return Damage{Damage::Kind::TooLarge};
    const QByteArray utf8 = decodeText(bytes).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        return syntaxDamage(utf8, error);
    return readSave(document.object());
}

} // namespace ratcade::save
