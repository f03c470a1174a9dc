#include "model/breakout/arcade/made_packs.h"

#include "model/breakout/arcade/bonus_game.h"
#include "model/breakout/arcade/level_maker.h"

namespace ratcade::breakout {
namespace {

Level drawnFrom(const QString &path, Seed seed)
{
    PackResult result = readPackFile(path);
    if (auto *pack = std::get_if<Pack>(&result)) {
        pack->levels.removeIf(std::not_fn(&Level::isPlayable));
        if (!pack->levels.isEmpty())
            return Random(seed).pick(pack->levels);
    }
    return makeLevel(seed, 1);
}

} // namespace

bool isUpgradeRun(QStringView id)
{
    return idOf(MadeIds, id).value_or(Made::Mix) != Made::Mix;
}

Seed dailySeed(QDate date)
{
    return Random(static_cast<Seed>(date.toJulianDay())).fork();
}

PackPointer makePack(Made kind, const Recipe &recipe, int level)
{
    Pack pack{.id = keyOf(MadeIds, kind), .recipe = recipe};
    if (kind == Made::Mix) {
        Random random(recipe.seed);
        for (int index = 0; index < LevelsPerMix; ++index)
            pack.levels.append(drawnFrom(recipe.sources.value(index), random.fork()));
    } else {
        const int count = kind == Made::Endless ? std::min(level + LevelsPerRun, Pack::MaxLevels) : LevelsPerRun;
        for (int depth = 0; depth < count; ++depth)
            pack.levels.append(makeLevel(recipe.seed, depth));
    }
    return std::make_shared<const Pack>(std::move(pack));
}

PackPointer makePack(Bonus bonus)
{
    return std::make_shared<const Pack>(Pack{.id = keyOf(BonusKeys, bonus), .levels = {BonusGame::levelFor(bonus)}});
}

PackPointer remakePack(QStringView id, const Recipe &recipe, int level)
{
    if (const auto kind = idOf(MadeIds, id))
        return makePack(*kind, recipe, level);
    const auto bonus = idOf(BonusKeys, id);
    return bonus ? makePack(*bonus) : nullptr;
}

} // namespace ratcade::breakout
