#include "model/save/breakout_json.h"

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

} // namespace

QJsonObject writeRun(const RunState &run)
{
    return {{u"difficulty"_s, keyOf(Difficulties, run.difficulty)},
            {u"flightSteps"_s, inSteps(run.match.flightTime)},
            {u"inFlight"_s, run.match.isBallInFlight},
            {u"level"_s, run.level},
            {u"lives"_s, run.lives},
            {u"pack"_s, run.packId},
            {u"path"_s, run.packPath},
            {u"phase"_s, keyOf(Phases, run.match.phase)},
            {u"score"_s, run.score},
            {u"seed"_s, writeSeed(run.seed)},
            {u"served"_s, run.match.hasServed},
            {u"stage"_s, writeLevelState(run.levelState)},
            {u"waitSteps"_s, inSteps(run.match.waitLeft)},
            {u"winnings"_s, run.winnings.dollars}};
}

RunState readRun(const JsonField &json, int version)
{
    RunState run{json[u"pack"].toString(),
                 json[u"path"].toString(),
                 json[u"difficulty"].toId(Difficulties),
                 json[u"level"].toInt(0, Pack::MaxLevels - 1),
                 json[u"score"].toInt(0, ArcadeGame::MaxScore),
                 json[u"lives"].toInt(1, ArcadeGame::MaxLives)};
    run.levelState = readLevelState(json[u"stage"], run.difficulty, version);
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

QJsonArray writeRecords(const Records::ByPack &records)
{
    QJsonArray packs;
    for (auto record = records.begin(); record != records.end(); ++record) {
        QJsonObject json{{u"completed"_s, record->isCompleted},
                         {u"levelReached"_s, record->levelReached},
                         {u"pack"_s, record.key()},
                         {u"path"_s, record->path}};
        for (const DifficultyInfo &difficulty : Difficulties) {
            QJsonArray scores;
            for (const HighScore &entry : record->scores[difficulty.id])
                scores.append(QJsonObject{{u"level"_s, entry.level}, {u"score"_s, entry.score}});
            json[difficulty.key] = scores;
        }
        packs.append(json);
    }
    return packs;
}

Records::ByPack readRecords(const JsonField &json)
{
    Records::ByPack records;
    for (const JsonField &pack : json.items(Records::MaxPacks)) {
        PackRecord record{pack[u"path"].toString(), pack[u"levelReached"].toInt(0, Pack::MaxLevels - 1),
                          pack[u"completed"].toBool()};
        for (const DifficultyInfo &difficulty : Difficulties) {
            for (const JsonField &entry : pack[difficulty.key].items(PackRecord::MaxScores))
                record.scores[difficulty.id].append(
                    {entry[u"score"].toInt(0, ArcadeGame::MaxScore), entry[u"level"].toInt(0, Pack::MaxLevels - 1)});
        }
        records.insert(pack[u"pack"].toString(), record);
    }
    return records;
}

} // namespace ratcade::save
