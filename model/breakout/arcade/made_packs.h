#pragma once

#include "model/levels/library.h"

#include <QDate>

namespace ratcade::breakout {

/// The packs that no file holds.
enum class Made { Midnight, Daily, Endless, Mix };

inline constexpr Table<Keyed<Made>> MadeIds{
    {Made::Midnight, u"midnight"}, {Made::Daily, u"daily"}, {Made::Endless, u"endless"}, {Made::Mix, u"mix"}};

inline constexpr int LevelsPerRun = 7;
inline constexpr int LevelsPerMix = 30;

/// Whether an upgrade is chosen after each level of the pack with that \a id.
bool isUpgradeRun(QStringView id);
/// The same on every machine.
Seed dailySeed(QDate date);

/// An endless one reaches beyond \a level, as far as a pack can. A mix takes a level from each of the recipe's files,
/// and makes one up for a file that is gone.
PackPointer makePack(Made kind, const Recipe &recipe, int level = 0);
PackPointer makePack(Bonus bonus);
/// Null unless \a id is that of a made pack.
PackPointer remakePack(QStringView id, const Recipe &recipe, int level);

} // namespace ratcade::breakout
