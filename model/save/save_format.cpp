#include "model/save/save_format.h"

#include "model/common/text_decoding.h"
#include "model/common/typed_text.h"
#include "model/save/json_field.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

struct EndingKey
{
    pet::Ending id;
    QStringView key;
};
constexpr std::array EndingKeys{EndingKey{pet::Ending::OutOfHealth, u"health"},
                                EndingKey{pet::Ending::OutOfMoney, u"money"}};

/// In the order of rps::Throw.
constexpr QStringView ThrowLetters = u"RPS";

QJsonObject writeRat(const pet::Rat &rat)
{
    QJsonArray toys;
    for (const pet::Toy toy : rat.toys)
        toys.append(keyOf(pet::Toys, toy));
    QJsonObject json{{u"name"_s, rat.name},
                     {u"breed"_s, keyOf(pet::Breeds, rat.breed)},
                     {u"age"_s, rat.age},
                     {u"hunger"_s, rat.stats.hunger},
                     {u"health"_s, rat.stats.health},
                     {u"happiness"_s, rat.stats.happiness},
                     {u"toys"_s, toys}};
    if (rat.newToy)
        json[u"newToy"] = keyOf(pet::Toys, *rat.newToy);
    if (rat.ending)
        json[u"ending"] = keyOf(EndingKeys, *rat.ending);
    return json;
}

pet::Rat readRat(const JsonField &json)
{
    pet::Rat rat{.name = typed::tidy(json[u"name"].toString()),
                 .breed = json[u"breed"].toId(pet::Breeds),
                 .age = json[u"age"].toInt(0, pet::Rat::MaxAge),
                 .stats = {.hunger = json[u"hunger"].toInt(0, pet::Stats::Max),
                           .health = json[u"health"].toInt(0, pet::Stats::Max),
                           .happiness = json[u"happiness"].toInt(0, pet::Stats::Max)}};
    json[u"name"].require(!pet::checkName(rat.name));

    for (const JsonField &item : json[u"toys"].items(pet::ToysPerBreed)) {
        const pet::Toy toy = item.toId(pet::Toys);
        item.require(pet::infoOf(toy).breed == rat.breed && !rat.toys.contains(toy));
        rat.toys.append(toy);
    }
    if (const JsonField newToy = json[u"newToy"]; newToy.isPresent()) {
        rat.newToy = newToy.toId(pet::Toys);
        newToy.require(rat.toys.contains(*rat.newToy));
    }
    if (const JsonField ending = json[u"ending"]; ending.isPresent())
        rat.ending = ending.toId(EndingKeys);
    json[u"health"].require(rat.stats.health > 0 || rat.ending);
    return rat;
}

QJsonObject writeSeries(const rps::SeriesState &series)
{
    QString player;
    QString opponent;
    for (const rps::Round &round : series.rounds) {
        player += ThrowLetters[static_cast<int>(round.player)];
        opponent += ThrowLetters[static_cast<int>(round.opponent)];
    }
    return {{u"games"_s, series.length}, {u"player"_s, player}, {u"opponent"_s, opponent}};
}

QList<rps::Throw> readThrows(const JsonField &json, int maxCount)
{
    const QString letters = json.toString();
    json.require(letters.size() <= maxCount);
    QList<rps::Throw> throws;
    for (const QChar letter : letters.left(maxCount)) {
        const qsizetype index = ThrowLetters.indexOf(letter);
        json.require(index >= 0);
        throws.append(rps::AllThrows[std::max<qsizetype>(index, 0)]);
    }
    return throws;
}

rps::SeriesState readSeries(const JsonField &json)
{
    rps::SeriesState series{.length = json[u"games"].toInt(rps::Series::MinLength, rps::Series::MaxLength)};
    const auto player = readThrows(json[u"player"], series.length);
    const auto opponent = readThrows(json[u"opponent"], series.length);
    json[u"opponent"].require(opponent.size() == player.size());
    for (qsizetype index = 0; index < std::min(player.size(), opponent.size()); ++index)
        series.rounds.append({player[index], opponent[index]});
    return series;
}

Damage syntaxDamage(const QByteArray &utf8, const QJsonParseError &error)
{
    if (utf8.trimmed().isEmpty())
        return {Damage::Kind::Empty};
    if (error.error == QJsonParseError::DeepNesting)
        return {Damage::Kind::TooDeep};
    return {.kind = Damage::Kind::NotJson, .line = static_cast<int>(utf8.left(error.offset).count('\n')) + 1};
}

} // namespace

QByteArray encode(const SaveData &data)
{
    QJsonObject json{{u"version"_s, FormatVersion}, {u"money"_s, data.money.dollars}};
    if (data.rat)
        json[u"rat"] = writeRat(*data.rat);
    if (data.series.length > 0)
        json[u"series"] = writeSeries(data.series);
    return QJsonDocument(json).toJson();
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

    std::optional<QString> fault;
    const JsonField json(document.object(), fault);
    if (json[u"version"].toInt(1, std::numeric_limits<int>::max()) > FormatVersion)
        return FromNewerVersion{};

    SaveData data{.money = {json[u"money"].toInt(0, Wallet::MaxBalance.dollars)}};
    if (json[u"rat"].isPresent())
        data.rat = readRat(json[u"rat"]);
    if (json[u"series"].isPresent())
        data.series = readSeries(json[u"series"]);
    if (fault)
        return Damage{.kind = Damage::Kind::BadValue, .field = *fault};
    return data;
}

} // namespace ratcade::save
