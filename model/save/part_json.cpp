#include "model/save/part_json.h"

#include "model/breakout/arcade/bonus_game.h"
#include "model/breakout/arcade/boss_fight.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace breakout;

/// What a boss summons may lie below the grid.
constexpr int LastPartRow = 2 * Level::MaxRows;
constexpr int MostPieces = 16;
constexpr int MostSummoned = 3;
constexpr double FastestMissile = 1000;

QJsonObject writePart(const Part &part)
{
    return {{u"kind"_s, keyOf(PartKinds, part.kind)},
            {u"cells"_s, QJsonArray{part.from.x(), part.from.y(), part.to.x(), part.to.y()}},
            {u"brick"_s, QString(QLatin1Char(infoOf(part.brick).symbol))},
            {u"boss"_s, keyOf(BossKeys, part.boss)}};
}

Part readPart(const JsonField &json, const LevelState &state)
{
    const QList<JsonField> cells = json[u"cells"].items(4);
    const QString symbol = json[u"brick"].toString();
    const auto brick = symbol.size() == 1 ? findSymbol(Bricks, &BrickInfo::symbol, symbol[0].unicode()) : std::nullopt;
    json[u"cells"].require(cells.size() == 4);
    json[u"brick"].require(brick.has_value());
    const auto cellAt = [&](int first) {
        return cells.size() == 4
                   ? QPoint{cells[first].toInt(0, state.columns - 1), cells[first + 1].toInt(0, LastPartRow)}
                   : QPoint();
    };
    return {json[u"kind"].toId(PartKinds), cellAt(0), cellAt(2), brick.value_or(Brick::Red),
            json[u"boss"].toId(BossKeys)};
}

QJsonObject writePartState(const PartState &state)
{
    QJsonObject json = writePart(state.part);
    QJsonArray hits;
    std::ranges::for_each(state.hits, [&hits](int left) { hits.append(left); });
    json[u"hits"] = hits;
    json[u"clock"] = state.clock;
    json[u"present"] = state.isPresent;
    json[u"summoned"] = state.isSummoned;
    return json;
}

PartState readPartState(const JsonField &json, const LevelState &level)
{
    PartState state{readPart(json, level),
                    json[u"clock"].toInt(0, MaxCount),
                    {},
                    json[u"present"].toBool(),
                    json[u"summoned"].toBool()};
    json[u"kind"].require(state.part.kind != PartKind::Boss);
    for (const JsonField &hits : json[u"hits"].items(MostPieces))
        state.hits.append(hits.toInt(PartState::Gone, 4));
    return state;
}

QJsonObject writeBoss(const BossState &boss)
{
    QJsonObject json = writePart(boss.part);
    json[u"x"] = boss.position.x();
    json[u"y"] = boss.position.y();
    json[u"health"] = boss.health;
    json[u"phase"] = boss.phase;
    json[u"clock"] = boss.clock;
    json[u"travel"] = boss.travel;
    json[u"hurtSteps"] = boss.hurtSteps;
    json[u"present"] = boss.isPresent;
    return json;
}

BossState readBoss(const JsonField &json, const LevelState &level)
{
    const Part part = readPart(json, level);
    json[u"kind"].require(part.kind == PartKind::Boss);
    return {part,
            {json[u"x"].toDouble(0, FieldWidth), json[u"y"].toDouble(0, FieldHeight)},
            json[u"health"].toInt(0, BossFight::fullHealthOf(part.boss)),
            json[u"phase"].toInt(-1, BossFight::Phases - 1),
            json[u"clock"].toInt(0, MaxCount),
            json[u"travel"].toInt(0, MaxCount),
            json[u"hurtSteps"].toInt(0, StepsPerSecond),
            json[u"present"].toBool()};
}

QJsonObject writeBonus(const BonusState &bonus)
{
    return {{u"kind"_s, keyOf(BonusKeys, bonus.kind)},
            {u"round"_s, bonus.round},
            {u"steps"_s, bonus.stepsLeft},
            {u"count"_s, bonus.count},
            {u"row"_s, bonus.mark.row},
            {u"column"_s, bonus.mark.column},
            {u"over"_s, bonus.isOver}};
}

BonusState readBonus(const JsonField &json, const LevelState &level)
{
    json.require(QSize(level.columns, level.rows() - 1) == BonusGame::Grid);
    return {json[u"kind"].toId(BonusKeys),
            json[u"round"].toInt(-1, BonusGame::LastRound),
            json[u"steps"].toInt(0, MaxCount),
            json[u"count"].toInt(0, BonusGame::LastRound * 3),
            {json[u"row"].toInt(0, BonusGame::Grid.height()), json[u"column"].toInt(0, BonusGame::Grid.width() - 1)},
            json[u"over"].toBool()};
}

} // namespace

void writeParts(const LevelState &state, QJsonObject &json)
{
    QJsonArray parts;
    for (const PartState &part : state.parts)
        parts.append(writePartState(part));
    QJsonArray missiles;
    for (const Missile &missile : state.missiles) {
        missiles.append(QJsonObject{{u"x"_s, missile.position.x()},
                                    {u"y"_s, missile.position.y()},
                                    {u"dx"_s, missile.velocity.x()},
                                    {u"dy"_s, missile.velocity.y()},
                                    {u"web"_s, missile.isWeb}});
    }
    json[u"parts"] = parts;
    json[u"missiles"] = missiles;
    if (state.boss)
        json[u"boss"] = writeBoss(*state.boss);
    if (state.bonus)
        json[u"bonus"] = writeBonus(*state.bonus);
    json[u"steps"] = state.progress.steps;
    json[u"recallSteps"] = state.progress.recallSteps;
    json[u"netsUsed"] = state.progress.netsUsed;
    json[u"cheese"] = state.progress.hasCheese;
    json[u"charges"] = countsOf(Upgrades, state.progress.charges);
}

void readParts(const JsonField &json, LevelState &state)
{
    for (const JsonField &part : json[u"parts"].items(Level::MaxParts + MostSummoned))
        state.parts.append(readPartState(part, state));
    for (const JsonField &item : json[u"missiles"].items(MaxMissiles)) {
        state.missiles.append(
            {{item[u"x"].toDouble(0, FieldWidth), item[u"y"].toDouble(0, FieldHeight)},
             {item[u"dx"].toDouble(-FastestMissile, FastestMissile), item[u"dy"].toDouble(1, FastestMissile)},
             item[u"web"].toBool()});
    }
    if (json[u"boss"].isPresent())
        state.boss = readBoss(json[u"boss"], state);
    if (json[u"bonus"].isPresent())
        state.bonus = readBonus(json[u"bonus"], state);
    state.progress.steps = json[u"steps"].toInt(0, MaxCount);
    state.progress.recallSteps = json[u"recallSteps"].toInt(0, MaxCount);
    state.progress.netsUsed = json[u"netsUsed"].toInt(0, MaxCopies);
    state.progress.hasCheese = json[u"cheese"].toBool();
    state.progress.charges =
        json[u"charges"].toCounts(Upgrades, std::ranges::max(Upgrades, {}, &UpgradeInfo::every).every);
}

} // namespace ratcade::save
