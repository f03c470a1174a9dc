#include "model/save/breakout_json.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace breakout;

constexpr int MaxRows = Level::MaxRows + 1;
constexpr int MaxCells = Level::MaxColumns * MaxRows;
/// Bricks grow, and each can leave a fuse and a drop.
constexpr int MaxThings = 10 * MaxCells;
constexpr int MaxPacks = 100'000;
constexpr int MaxHits = 4;

void writeCells(const LevelState &state, QJsonObject &json)
{
    QJsonArray bricks;
    QJsonArray hits;
    QJsonArray hidden;
    for (int row = 0; row < state.rows(); ++row) {
        QString brickRow;
        QString hitRow;
        for (int column = 0; column < state.columns; ++column) {
            const CellState &cell = state.cells[row * state.columns + column];
            brickRow += QLatin1Char(cell.brick ? infoOf(*cell.brick).symbol : '.');
            hitRow += QString::number(cell.hits);
            if (cell.drop)
                hidden.append(
                    QJsonObject{{u"column"_s, column}, {u"drop"_s, keyOf(PowerUps, *cell.drop)}, {u"row"_s, row}});
        }
        bricks.append(brickRow);
        hits.append(hitRow);
    }
    json[u"bricks"] = bricks;
    json[u"hits"] = hits;
    json[u"dropsInCells"] = hidden;
}

Cell readCell(const JsonField &json, const LevelState &state)
{
    return {json[u"row"].toInt(0, state.rows() - 1), json[u"column"].toInt(0, state.columns - 1)};
}

/// Leaves a grid of at least one cell, even after a fault.
void readCells(const JsonField &json, LevelState &state)
{
    const QList<JsonField> bricks = json[u"bricks"].items(MaxRows);
    const QList<JsonField> hits = json[u"hits"].items(MaxRows);
    json[u"bricks"].require(!bricks.isEmpty() && bricks.size() == hits.size());
    state.columns = bricks.isEmpty() ? 1 : std::clamp<int>(bricks[0].toString().size(), 1, Level::MaxColumns);
    for (qsizetype row = 0; row < std::min(bricks.size(), hits.size()); ++row) {
        bricks[row].require(bricks[row].toString().size() == state.columns);
        const QString symbols = bricks[row].toString().leftJustified(state.columns, u'.', true);
        const QString digits = hits[row].toString().leftJustified(state.columns, u' ', true);
        for (int column = 0; column < state.columns; ++column) {
            const CellState cell{.brick = findSymbol(Bricks, &BrickInfo::symbol, symbols[column].unicode()),
                                 .hits = digits[column].digitValue()};
            const bool isBreakable = cell.brick && infoOf(*cell.brick).hits > 0;
            bricks[row].require(cell.brick || symbols[column] == u'.');
            hits[row].require(isBreakable ? cell.hits >= 1 && cell.hits <= MaxHits : cell.hits == 0);
            state.cells.append(cell);
        }
    }
    if (state.cells.isEmpty())
        state.cells.resize(state.columns);
    for (const JsonField &item : json[u"dropsInCells"].items(MaxCells)) {
        const Cell cell = readCell(item, state);
        state.cells[cell.row * state.columns + cell.column].drop = item[u"drop"].toId(PowerUps);
    }
}

QJsonObject writeLevelState(const LevelState &state)
{
    QJsonArray balls;
    for (const SavedBall &ball : state.balls) {
        balls.append(QJsonObject{{u"dx"_s, ball.direction.x()},
                                 {u"dy"_s, ball.direction.y()},
                                 {u"held"_s, ball.isHeld},
                                 {u"x"_s, ball.position.x()},
                                 {u"y"_s, ball.position.y()}});
    }
    QJsonArray drops;
    for (const Drop &drop : state.drops)
        drops.append(QJsonObject{
            {u"drop"_s, keyOf(PowerUps, drop.powerUp)}, {u"x"_s, drop.position.x()}, {u"y"_s, drop.position.y()}});
    QJsonArray effects;
    for (const Effect &effect : state.effects)
        effects.append(QJsonObject{{u"effect"_s, keyOf(PowerUps, effect.powerUp)}, {u"steps"_s, effect.stepsLeft}});
    QJsonArray fuses;
    for (const Fuse &fuse : state.fuses)
        fuses.append(QJsonObject{{u"column"_s, fuse.cell.column}, {u"fire"_s, fuse.isFire}, {u"row"_s, fuse.cell.row}});

    QJsonObject json{{u"balls"_s, balls},
                     {u"bricksAtStart"_s, state.bricksAtStart},
                     {u"bricksBroken"_s, state.bricksBroken},
                     {u"effects"_s, effects},
                     {u"fallingDrops"_s, drops},
                     {u"fuses"_s, fuses},
                     {u"paddleFactor"_s, state.paddleFactor},
                     {u"paddleX"_s, state.paddleX},
                     {u"speedFactor"_s, state.speedFactor}};
    writeCells(state, json);
    return json;
}

QPointF readPosition(const JsonField &json)
{
    return {json[u"x"].toDouble(0, FieldWidth), json[u"y"].toDouble(0, FieldHeight)};
}

LevelState readLevelState(const JsonField &json)
{
    LevelState state{
        .bricksAtStart = json[u"bricksAtStart"].toInt(0, MaxCells),
        .bricksBroken = json[u"bricksBroken"].toInt(0, MaxThings),
        .paddleX = json[u"paddleX"].toDouble(0, FieldWidth),
        .paddleFactor = json[u"paddleFactor"].toDouble(LevelSimulation::MinFactor, LevelSimulation::MaxFactor),
        .speedFactor = json[u"speedFactor"].toDouble(LevelSimulation::MinFactor, LevelSimulation::MaxFactor)};
    readCells(json, state);
    for (const JsonField &ball : json[u"balls"].items(MaxBalls))
        state.balls.append(
            {readPosition(ball), {ball[u"dx"].toDouble(-1, 1), ball[u"dy"].toDouble(-1, 1)}, ball[u"held"].toBool()});
    for (const JsonField &drop : json[u"fallingDrops"].items(MaxThings))
        state.drops.append({drop[u"drop"].toId(PowerUps), readPosition(drop)});
    for (const JsonField &effect : json[u"effects"].items(PowerUps.size()))
        state.effects.append({effect[u"effect"].toId(PowerUps), effect[u"steps"].toInt(Lasting, Effects::MaxSteps)});
    for (const JsonField &fuse : json[u"fuses"].items(MaxThings))
        state.fuses.append({readCell(fuse, state), fuse[u"fire"].toBool()});
    return state;
}

} // namespace

QJsonObject writeRun(const RunState &run)
{
    return {{u"difficulty"_s, keyOf(Difficulties, run.difficulty)},
            {u"level"_s, run.level},
            {u"lives"_s, run.lives},
            {u"pack"_s, run.packId},
            {u"path"_s, run.packPath},
            {u"score"_s, run.score},
            {u"stage"_s, writeLevelState(run.levelState)}};
}

RunState readRun(const JsonField &json)
{
    return {json[u"pack"].toString(),
            json[u"path"].toString(),
            json[u"difficulty"].toId(Difficulties),
            json[u"level"].toInt(0, Pack::MaxLevels - 1),
            json[u"score"].toInt(0, ArcadeGame::MaxScore),
            json[u"lives"].toInt(1, ArcadeGame::MaxLives),
            readLevelState(json[u"stage"])};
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
    for (const JsonField &pack : json.items(MaxPacks)) {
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
