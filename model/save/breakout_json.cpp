#include "model/save/breakout_json.h"

#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/arcade/made_packs.h"
#include "model/save/level_json.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace breakout;

constexpr Table<Keyed<Match::Phase>> Phases{
    {Match::Phase::Serving, u"serving"},
    {Match::Phase::Playing, u"playing"},
    {Match::Phase::Paused, u"paused"},
    {Match::Phase::GettingReady, u"getting-ready"},
    {Match::Phase::LevelCleared, u"level-cleared"},
    {Match::Phase::Won, u"won"},
    {Match::Phase::Lost, u"lost"},
};

int inSteps(std::chrono::milliseconds time)
{
    return static_cast<int>(std::min<qint64>(time / StepTime, MaxCount));
}

Match::State readMatch(const JsonField &json)
{
    const Match::Phase phase = json[u"phase"].toId(Phases);
    json[u"phase"].require(phase != Match::Phase::Won && phase != Match::Phase::Lost);
    return {.phase = phase,
            .hasServed = json[u"served"].toBool(),
            .isBallInFlight = json[u"inFlight"].toBool(),
            .flightTime = json[u"flightSteps"].toInt(0, MaxCount) * StepTime,
            .waitLeft = json[u"waitSteps"].toInt(0, inSteps(std::max(Match::LevelClearedTime, ReadyTime))) * StepTime};
}

QJsonObject writeSeat(const Seat &seat)
{
    return {{u"seat"_s, seat.index},
            {u"level"_s, seat.level},
            {u"score"_s, seat.score},
            {u"lives"_s, seat.lives},
            {u"upgrades"_s, countsOf(Upgrades, seat.loadout)},
            {u"choosing"_s, seat.isChoosing},
            {u"stage"_s, writeLevelState(seat.levelState)}};
}

Seat readSeat(const JsonField &json, Difficulty difficulty, int version)
{
    Seat seat{.level = json[u"level"].toInt(0, Pack::MaxLevels - 1),
              .score = json[u"score"].toInt(0, ArcadeGame::MaxScore),
              .lives = json[u"lives"].toInt(1, ArcadeGame::MaxLives),
              .levelState = readLevelState(json[u"stage"], difficulty, version)};
    if (version >= WorldsVersion) {
        seat.index = json[u"seat"].toInt(0, GameSetup::MaxPlayers - 1);
        seat.loadout = json[u"upgrades"].toCounts(Upgrades, MaxCopies);
        seat.isChoosing = json[u"choosing"].toBool();
        json[u"choosing"].require(!seat.isChoosing || std::ranges::min(seat.loadout) < MaxCopies);
    }
    return seat;
}

void readOtherPlayers(const JsonField &json, RunState &run)
{
    run.setup = readSetup(json);
    run.setup.perk = json[u"perk"].toOptionalId(Upgrades);
    run.recipe.seed = readSeed(json[u"packSeed"]);
    for (const JsonField &source : json[u"sources"].items(LevelsPerMix))
        run.recipe.sources.append(source.toString());
    for (const JsonField &seat : json[u"waiting"].items(GameSetup::MaxPlayers - 1))
        run.waiting.append(readSeat(seat, run.difficulty, WorldsVersion));
    for (const JsonField &standing : json[u"finished"].items(GameSetup::MaxPlayers - 1 - run.waiting.size()))
        run.finished.append(readStanding(standing));
}

} // namespace

int placeOfEarlierLevel(int level)
{
    constexpr std::array Places{0, 2, 5, 8};
    const int kept = std::min(level, EarlierCampaignLevels - 1);
    return kept / static_cast<int>(Places.size()) * LevelsPerWorld + Places[kept % Places.size()];
}

QJsonObject writeRun(const RunState &run)
{
    QJsonArray waiting;
    for (const Seat &seat : run.waiting)
        waiting.append(writeSeat(seat));
    QJsonArray finished;
    for (const Standing &standing : run.finished)
        finished.append(writeStanding(standing));
    const QJsonObject rest{{u"difficulty"_s, keyOf(Difficulties, run.difficulty)},
                           {u"flightSteps"_s, inSteps(run.match.flightTime)},
                           {u"inFlight"_s, run.match.isBallInFlight},
                           {u"pack"_s, run.packId},
                           {u"path"_s, run.packPath},
                           {u"packSeed"_s, writeSeed(run.recipe.seed)},
                           {u"sources"_s, QJsonArray::fromStringList(run.recipe.sources)},
                           {u"phase"_s, keyOf(Phases, run.match.phase)},
                           {u"seed"_s, writeSeed(run.seed)},
                           {u"served"_s, run.match.hasServed},
                           {u"waitSteps"_s, inSteps(run.match.waitLeft)},
                           {u"winnings"_s, run.winnings.dollars},
                           {u"waiting"_s, waiting},
                           {u"finished"_s, finished}};
    QJsonObject json =
        writeSeat({run.seat, run.level, run.score, run.lives, run.loadout, run.isChoosing, run.levelState});
    for (const QJsonObject &more : {writeSetup(run.setup), rest}) {
        for (auto entry = more.begin(); entry != more.end(); ++entry)
            json[entry.key()] = entry.value();
    }
    if (run.setup.perk)
        json[u"perk"] = keyOf(Upgrades, *run.setup.perk);
    return json;
}

RunState readRun(const JsonField &json, int version)
{
    const Difficulty difficulty = json[u"difficulty"].toId(Difficulties);
    const Seat seat = readSeat(json, difficulty, version);
    RunState run{.packId = json[u"pack"].toString(),
                 .packPath = json[u"path"].toString(),
                 .difficulty = difficulty,
                 .level = seat.level,
                 .score = seat.score,
                 .lives = seat.lives,
                 .levelState = seat.levelState,
                 .seat = seat.index,
                 .loadout = seat.loadout,
                 .isChoosing = seat.isChoosing};
    if (version >= WorldsVersion)
        readOtherPlayers(json, run);
    else if (run.packId == CampaignId)
        run.level = placeOfEarlierLevel(run.level);
    if (version >= CompleteRunVersion) {
        run.match = readMatch(json);
        run.winnings = {json[u"winnings"].toInt(0, ArcadeGame::MaxScore)};
        run.seed = readSeed(json[u"seed"]);
    } else {
        const auto isLoose = [](const SavedBall &ball) { return !ball.heldAt; };
        run.match = {.phase = Match::Phase::Paused,
                     .hasServed = true,
                     .isBallInFlight = std::ranges::any_of(run.levelState.balls, isLoose)};
        run.seed = static_cast<Seed>(run.score);
    }
    return run;
}

QJsonObject writeSetup(const GameSetup &setup)
{
    return {{u"difficulty"_s, keyOf(Difficulties, setup.difficulty)},
            {u"party"_s, keyOf(PartyKeys, setup.party)},
            {u"turnTakers"_s, setup.turnTakers},
            {u"names"_s, QJsonArray::fromStringList(QStringList(setup.names.begin(), setup.names.end()))},
            {u"bonusLevels"_s, setup.hasBonusLevels}};
}

GameSetup readSetup(const JsonField &json)
{
    GameSetup setup{.difficulty = json[u"difficulty"].toId(Difficulties),
                    .party = json[u"party"].toId(PartyKeys),
                    .turnTakers = json[u"turnTakers"].toInt(2, GameSetup::MaxPlayers),
                    .hasBonusLevels = json[u"bonusLevels"].toBool()};
    for (int seat = 0; const JsonField &name : json[u"names"].items(GameSetup::MaxPlayers)) {
        name.require(name.toString().size() <= GameSetup::MaxNameLength);
        setup.names[seat++] = tidyTitle(name.toString());
    }
    return setup;
}

QJsonObject writeStanding(const Standing &standing)
{
    return {{u"seat"_s, standing.seat},
            {u"level"_s, standing.level},
            {u"score"_s, standing.score},
            {u"won"_s, standing.hasWon},
            {u"upgrades"_s, countsOf(Upgrades, standing.loadout)}};
}

Standing readStanding(const JsonField &json)
{
    return {json[u"seat"].toInt(0, GameSetup::MaxPlayers - 1), json[u"level"].toInt(0, Pack::MaxLevels - 1),
            json[u"score"].toInt(0, ArcadeGame::MaxScore), json[u"won"].toBool(),
            json[u"upgrades"].toCounts(Upgrades, MaxCopies)};
}

} // namespace ratcade::save
