#include "model/save/level_json.h"

#include "model/breakout/arcade/level_simulation.h"
#include "model/save/breakout_json.h"
#include "model/save/part_json.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace breakout;

constexpr int MaxRows = Level::MaxRows + 1;
constexpr int MaxCells = Level::MaxColumns * MaxRows;
constexpr int MaxHits = 4;
constexpr int SeedDigits = 16;

constexpr Table<Keyed<BrickTimer::Kind>> TimerKinds{
    {BrickTimer::Kind::Blast, u"blast"},
    {BrickTimer::Kind::Fire, u"fire"},
    {BrickTimer::Kind::Healing, u"healing"},
};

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

QJsonObject withPosition(QPointF position, QJsonObject json = {})
{
    json[u"x"] = position.x();
    json[u"y"] = position.y();
    return json;
}

QPointF readPosition(const JsonField &json)
{
    return {json[u"x"].toDouble(0, FieldWidth), json[u"y"].toDouble(0, FieldHeight)};
}

QJsonObject toJson(QPointF shot)
{
    return withPosition(shot);
}

QJsonObject toJson(const Drop &drop)
{
    return withPosition(drop.position, {{u"drop"_s, keyOf(PowerUps, drop.powerUp)}});
}

QJsonObject toJson(Effect effect)
{
    return {{u"effect"_s, keyOf(PowerUps, effect.powerUp)}, {u"steps"_s, effect.stepsLeft}};
}

QJsonObject toJson(BrickTimer timer)
{
    return {{u"column"_s, timer.cell.column},
            {u"kind"_s, keyOf(TimerKinds, timer.kind)},
            {u"row"_s, timer.cell.row},
            {u"steps"_s, timer.stepsLeft}};
}

QJsonObject toJson(const SavedBall &ball)
{
    QJsonObject json{{u"dx"_s, ball.direction.x()},
                     {u"dy"_s, ball.direction.y()},
                     {u"idleSteps"_s, ball.idleSteps},
                     {u"paddle"_s, ball.paddle}};
    if (ball.heldAt)
        json[u"heldAt"] = *ball.heldAt;
    return withPosition(ball.position, json);
}

QJsonObject toJson(const Paddle::State &paddle)
{
    return {{u"catchingUp"_s, paddle.isCatchingUp},
            {u"frozen"_s, paddle.isFrozen},
            {u"restSteps"_s, paddle.restSteps},
            {u"solid"_s, paddle.isSolid},
            {u"steered"_s, paddle.isSteered},
            {u"target"_s, paddle.target},
            {u"width"_s, paddle.width},
            {u"x"_s, paddle.x}};
}

template <typename Item>
QJsonArray toJsonArray(const QList<Item> &items)
{
    QJsonArray array;
    for (const Item &item : items)
        array.append(toJson(item));
    return array;
}

SavedBall readFlight(const JsonField &ball)
{
    return {readPosition(ball), {ball[u"dx"].toDouble(-1, 1), ball[u"dy"].toDouble(-1, 1)}};
}

Paddle::State readPaddle(const JsonField &json)
{
    return {.x = json[u"x"].toDouble(0, FieldWidth),
            .target = json[u"target"].toDouble(0, FieldWidth),
            .width = json[u"width"].toDouble(2 * (PaddleRadius + BallRadius), FieldWidth),
            .isSolid = json[u"solid"].toBool(),
            .isFrozen = json[u"frozen"].toBool(),
            .isSteered = json[u"steered"].toBool(),
            .isCatchingUp = json[u"catchingUp"].toBool(),
            .restSteps = json[u"restSteps"].toInt(0, MaxCount)};
}

/// What every version holds alike.
LevelState readCommonParts(const JsonField &json)
{
    const auto factor = [&json](QStringView key) {
        return json[key].toDouble(LevelSimulation::MinFactor, LevelSimulation::MaxFactor);
    };
    LevelState state{.progress = {.bricksAtStart = json[u"bricksAtStart"].toInt(0, 2 * MaxCells),
                                  .bricksBroken = json[u"bricksBroken"].toInt(0, MaxCount),
                                  .paddleFactor = factor(u"paddleFactor"),
                                  .speedFactor = factor(u"speedFactor")}};
    readCells(json, state);
    for (const JsonField &drop : json[u"fallingDrops"].items(MaxDrops))
        state.drops.append({drop[u"drop"].toId(PowerUps), readPosition(drop)});
    for (const JsonField &item : json[u"effects"].items(PowerUps.size())) {
        const Effect effect{item[u"effect"].toId(PowerUps), item[u"steps"].toInt(Lasting, Effects::MaxSteps)};
        if (!Effects(state.effects).has(effect.powerUp))
            state.effects.append(effect);
    }
    return state;
}

void readVersion5Parts(const JsonField &json, LevelState &state)
{
    state.seed = readSeed(json[u"seed"]);
    state.progress.chain = json[u"chain"].toInt(0, MaxCount);
    state.progress.returns = json[u"returns"].toInt(0, MaxCount);
    state.progress.reloadSteps = json[u"reloadSteps"].toInt(0, MaxCount);
    state.progress.stuckSteps = json[u"stuckSteps"].toInt(0, MaxCount);
    state.progress.isSkipped = json[u"skipped"].toBool();

    const QList<JsonField> paddles = json[u"paddles"].items(MaxPaddles);
    json[u"paddles"].require(!paddles.isEmpty());
    state.paddles.resize(std::max<qsizetype>(paddles.size(), 1));
    std::ranges::transform(paddles, state.paddles.begin(), readPaddle);
    for (const JsonField &item : json[u"balls"].items(MaxBalls)) {
        SavedBall ball = readFlight(item);
        if (item[u"heldAt"].isPresent())
            ball.heldAt = item[u"heldAt"].toDouble(-FieldWidth, FieldWidth);
        ball.paddle = item[u"paddle"].toInt(0, static_cast<int>(state.paddles.size()) - 1);
        ball.idleSteps = item[u"idleSteps"].toInt(0, MaxCount);
        state.balls.append(ball);
    }
    for (const JsonField &shot : json[u"shots"].items(MaxShots))
        state.shots.append(readPosition(shot));
    for (const JsonField &timer : json[u"timers"].items(MaxTimers))
        state.timers.append(
            {timer[u"kind"].toId(TimerKinds), readCell(timer, state), timer[u"steps"].toInt(1, MaxCount)});
}

/// Versions 3 and 4 have one paddle, of which they hold the place, and fuses without their time.
void readVersion3Parts(const JsonField &json, Difficulty difficulty, LevelState &state)
{
    const double paddleX = json[u"paddleX"].toDouble(0, FieldWidth);
    state.seed = static_cast<Seed>(state.progress.bricksBroken);
    state.paddles = {{.x = paddleX,
                      .width = infoOf(difficulty).paddleWidth * state.progress.paddleFactor,
                      .isFrozen = Effects(state.effects).has(PowerUp::Freeze),
                      .isCatchingUp = true}}; // as after any pause
    for (const JsonField &item : json[u"balls"].items(MaxBalls)) {
        SavedBall ball = readFlight(item);
        if (item[u"held"].toBool())
            ball.heldAt = ball.position.x() - paddleX;
        state.balls.append(ball);
    }
    for (const JsonField &fuse : json[u"fuses"].items(MaxTimers)) {
        const Cell cell = readCell(fuse, state);
        state.timers.append(
            BrickTimer::lit(fuse[u"fire"].toBool() ? BrickTimer::Kind::Fire : BrickTimer::Kind::Blast, cell));
    }
}

} // namespace

QString writeSeed(Seed seed)
{
    return QString::number(static_cast<qulonglong>(seed), 16).rightJustified(SeedDigits, u'0');
}

Seed readSeed(const JsonField &json)
{
    const Seed seed{json.toString().toULongLong(nullptr, 16)};
    json.require(writeSeed(seed) == json.toString().toLower());
    return seed;
}

QJsonObject writeLevelState(const LevelState &state)
{
    const LevelProgress &progress = state.progress;
    QJsonObject json{{u"balls"_s, toJsonArray(state.balls)},     {u"bricksAtStart"_s, progress.bricksAtStart},
                     {u"bricksBroken"_s, progress.bricksBroken}, {u"chain"_s, progress.chain},
                     {u"effects"_s, toJsonArray(state.effects)}, {u"fallingDrops"_s, toJsonArray(state.drops)},
                     {u"paddleFactor"_s, progress.paddleFactor}, {u"paddles"_s, toJsonArray(state.paddles)},
                     {u"reloadSteps"_s, progress.reloadSteps},   {u"returns"_s, progress.returns},
                     {u"seed"_s, writeSeed(state.seed)},         {u"shots"_s, toJsonArray(state.shots)},
                     {u"skipped"_s, progress.isSkipped},         {u"speedFactor"_s, progress.speedFactor},
                     {u"stuckSteps"_s, progress.stuckSteps},     {u"timers"_s, toJsonArray(state.timers)}};
    writeCells(state, json);
    writeParts(state, json);
    return json;
}

LevelState readLevelState(const JsonField &json, Difficulty difficulty, int version)
{
    LevelState state = readCommonParts(json);
    if (version >= CompleteRunVersion)
        readVersion5Parts(json, state);
    else
        readVersion3Parts(json, difficulty, state);
    if (version >= WorldsVersion)
        readParts(json, state);
    else if (state.progress.bricksBroken > 0) // its time was not kept, so it cannot beat par
        state.progress.steps = Level::MaxPar * StepsPerSecond;
    return state;
}

} // namespace ratcade::save
