#include "model/save/rps_json.h"

#include "model/common/typed_text.h"
#include "model/common/wallet.h"

#include <bit>

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace rps;

constexpr Table<Keyed<Throw>> ThrowLetters{{Throw::Rock, u"R"}, {Throw::Paper, u"P"}, {Throw::Scissors, u"S"}};
constexpr Table<Keyed<Goal>> Goals{{Goal::Games, u"games"}, {Goal::Wins, u"wins"}};
constexpr Table<Keyed<PayCut>> PayCuts{
    {PayCut::Repeated, u"repeated"}, {PayCut::Hurried, u"hurried"}, {PayCut::HomeMade, u"home-made"}};

QString writeThrows(const QList<Throw> &throws)
{
    QString letters;
    for (const Throw shape : throws)
        letters += ThrowLetters[shape].key;
    return letters;
}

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

QJsonObject writeKnockout(const KnockoutState &knockout)
{
    QJsonArray entrants;
    for (const Entrant &entrant : knockout.entrants) {
        entrants.append(entrant.character ? QJsonObject{{u"character"_s, keyOf(Characters, *entrant.character)}}
                                          : QJsonObject{{u"name"_s, entrant.name}, {u"number"_s, entrant.number}});
    }
    QJsonArray bouts;
    for (const QList<Round> &rounds : knockout.bouts)
        bouts.append(writeRounds(rounds));
    return {{u"entrants"_s, entrants}, {u"wins"_s, knockout.winsNeeded}, {u"bouts"_s, bouts}};
}

Entrant readEntrant(const JsonField &json)
{
    if (const auto character = json[u"character"].toOptionalId(Characters))
        return {character};
    const QString name = typed::tidy(json[u"name"].toString());
    json[u"name"].require(name.size() <= Entrant::MaxNameLength);
    return {.name = name, .number = json[u"number"].toInt(0, KnockoutState::MaxEntrants - 1)};
}

KnockoutState readKnockout(const JsonField &json)
{
    KnockoutState knockout{.winsNeeded = json[u"wins"].toInt(1, KnockoutState::MaxWinsNeeded)};
    for (const JsonField &entrant : json[u"entrants"].items(KnockoutState::MaxEntrants))
        knockout.entrants.append(readEntrant(entrant));
    if (knockout.entrants.isEmpty())
        return knockout;
    json[u"entrants"].require(std::has_single_bit(std::size_t(knockout.entrants.size())) && knockout.boutCount() > 0);
    for (int bout = 0; const JsonField &rounds : json[u"bouts"].items(knockout.boutCount())) {
        rounds.require(bout == 0 || knockout.winnerOf(bout - 1));
        knockout.bouts.append(readRounds(rounds, KnockoutState::MaxRounds));
        ++bout;
    }
    json[u"bouts"].require(!knockout.bouts.isEmpty());
    return knockout;
}

} // namespace

QJsonObject writeSeries(const SeriesState &series)
{
    QJsonObject json = writeRounds(series.rounds);
    json[u"games"] = series.length;
    json[u"goal"] = keyOf(Goals, series.goal);
    json[u"against"] = keyOf(Characters, series.character);
    json[u"onLadder"] = series.isOnLadder;
    json[u"signs"] = writeThrows(series.signs);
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
    if (version >= ParlourVersion) {
        series.isOnLadder = json[u"onLadder"].toBool();
        series.signs = readThrows(json[u"signs"], Series::MaxRounds);
    }
    json[u"signs"].require(series.signs.size() == (infoOf(series.character).showsSigns ? series.rounds.size() : 0));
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

QJsonObject writeParlour(const ParlourState &parlour)
{
    QJsonArray days;
    for (const ReadingDay &day : parlour.readingDays) {
        days.append(QJsonObject{
            {u"date"_s, day.date.toString(Qt::ISODate)}, {u"throws"_s, day.throws}, {u"predicted"_s, day.predicted}});
    }
    return {
        {u"rungsWon"_s, parlour.ladder.rungsWon},         {u"notebook"_s, keysOf(Characters, parlour.ladder.notebook)},
        {u"mayNameHabit"_s, parlour.ladder.mayNameHabit}, {u"readingDays"_s, days},
        {u"duel"_s, writeKnockout(parlour.duel)},         {u"tournament"_s, writeKnockout(parlour.tournament)}};
}

ParlourState readParlour(const JsonField &json)
{
    ParlourState parlour{.ladder = {json[u"rungsWon"].toInt(0, RungCount), json[u"notebook"].toIds(Characters),
                                    json[u"mayNameHabit"].toBool()},
                         .duel = readKnockout(json[u"duel"]),
                         .tournament = readKnockout(json[u"tournament"])};
    json[u"notebook"].require(
        std::ranges::all_of(parlour.ladder.notebook, [](Character character) { return infoOf(character).hasHabit; }));
    for (const JsonField &day : json[u"readingDays"].items(ReadingDiary::MaxDays)) {
        const int throws = day[u"throws"].toInt(1, ReadingDay::MaxThrows);
        parlour.readingDays.append({day[u"date"].toDate(), throws, day[u"predicted"].toInt(0, throws)});
    }
    return parlour;
}

ParlourState parlourAfter(const Rivalries &rivalries)
{
    ParlourState parlour;
    for (const CharacterInfo &character : Characters) {
        if (character.hasHabit && rivalries.with(character.id).series.wins > 0)
            parlour.ladder.notebook.append(character.id);
    }
    return parlour;
}

} // namespace ratcade::save
