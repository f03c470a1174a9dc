#include "model/save/rps_json.h"
#include "model/common/wallet.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace rps;

constexpr Table<Keyed<Throw>> ThrowLetters{{Throw::Rock, u"R"}, {Throw::Paper, u"P"}, {Throw::Scissors, u"S"}};
constexpr Table<Keyed<Goal>> Goals{{Goal::Games, u"games"}, {Goal::Wins, u"wins"}};
constexpr Table<Keyed<PayCut>> PayCuts{
    {PayCut::Repeated, u"repeated"}, {PayCut::Hurried, u"hurried"}, {PayCut::HomeMade, u"home-made"}};

QJsonObject writeRounds(const QList<Round> &rounds)
{
    QString player;
    QString opponent;
    for (const Round &round : rounds) {
        player += ThrowLetters[round.player].key;
        opponent += ThrowLetters[round.opponent].key;
    }
    return {{u"opponent"_s, opponent}, {u"player"_s, player}};
}

QList<Throw> readThrows(const JsonField &json, int maxCount)
{
    const QString letters = json.toString();
    json.require(letters.size() <= maxCount);
    QList<Throw> throws;
    for (const QChar letter : letters.left(maxCount)) {
        const std::optional<Throw> shape = idOf(ThrowLetters, QStringView(&letter, 1));
        json.require(shape.has_value());
        throws.append(shape.value_or(Throw::Rock));
    }
    return throws;
}

QList<Round> readRounds(const JsonField &json, int maxCount)
{
    const auto player = readThrows(json[u"player"], maxCount);
    const auto opponent = readThrows(json[u"opponent"], maxCount);
    json[u"opponent"].require(opponent.size() == player.size());
    QList<Round> rounds;
    for (qsizetype index = 0; index < std::min(player.size(), opponent.size()); ++index)
        rounds.append({player[index], opponent[index]});
    return rounds;
}

QJsonObject writeScore(Score score)
{
    return {{u"lost"_s, score.losses}, {u"tied"_s, score.ties}, {u"won"_s, score.wins}};
}

Score readScore(const JsonField &json)
{
    return {json[u"won"].toInt(0, Rivalry::MaxCount), json[u"lost"].toInt(0, Rivalry::MaxCount),
            json[u"tied"].toInt(0, Rivalry::MaxCount)};
}

} // namespace

QJsonObject writeSeries(const SeriesState &series)
{
    QJsonObject json = writeRounds(series.rounds);
    json[u"games"] = series.length;
    json[u"goal"] = keyOf(Goals, series.goal);
    json[u"against"] = keyOf(Characters, series.character);
    if (series.reducedPay) {
        json[u"paid"] = series.reducedPay->paid.dollars;
        json[u"payCut"] = keyOf(PayCuts, series.reducedPay->cause);
    }
    return json;
}

SeriesState readSeries(const JsonField &json, int version)
{
    SeriesState series{.length = json[u"games"].toInt(Series::MinLength, Series::MaxLength)};
    if (version >= 4) {
        series.goal = json[u"goal"].toId(Goals);
        series.character = json[u"against"].toId(Characters);
    }
    series.rounds = readRounds(json, series.goal == Goal::Games ? series.length : Series::MaxRounds);
    if (const auto cut = json[u"payCut"].toOptionalId(PayCuts))
        series.reducedPay = {{json[u"paid"].toInt(0, Wallet::MaxBalance.dollars)}, *cut};
    return series;
}

QJsonObject writeRivalries(const Rivalries &rivalries)
{
    QJsonObject json{{u"remembered"_s, writeRounds(rivalries.remembered)}};
    for (const CharacterInfo &character : Characters) {
        if (const Rivalry &record = rivalries.with(character.id); record != Rivalry())
            json[character.key] =
                QJsonObject{{u"games"_s, writeScore(record.games)}, {u"series"_s, writeScore(record.series)}};
    }
    return json;
}

Rivalries readRivalries(const JsonField &json)
{
    Rivalries rivalries{.remembered = readRounds(json[u"remembered"], Rivalries::MaxRemembered)};
    for (const CharacterInfo &character : Characters) {
        if (const JsonField record = json[character.key]; record.isPresent())
            rivalries.records[character.id] = {readScore(record[u"series"]), readScore(record[u"games"])};
    }
    return rivalries;
}

} // namespace ratcade::save
