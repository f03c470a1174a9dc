#pragma once

#include "model/achievements/achievements.h"
#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/arcade/records.h"
#include "model/common/wallet.h"
#include "model/pet/pet_world.h"
#include "model/rps/parlour.h"

#include <variant>

/// The save as JSON. docs/saves.md describes the format.
namespace ratcade::save {

inline constexpr int FormatVersion = 8;
/// Four full diaries, a full album and a full scrapbook, with the longest words that can be typed, fit into this.
inline constexpr qint64 MaxFileSize = qint64{128} * 1024 * 1024;

struct SaveData
{
    Money money = Wallet::StartingBalance;
    std::optional<pet::Rat> rat;
    rps::SeriesState series;
    pet::Household household;
    QList<Achievement> achievements;
    std::optional<breakout::RunState> run;
    breakout::Records::ByPack records;
    rps::Rivalries rivalries;
    pet::WorldState petWorld;
    FundState prizes;
    QList<breakout::RunState> parkedRuns;
    QList<breakout::PastRun> pastRuns;
    QStringList favouritePacks;
    breakout::GameSetup nextGame;
    rps::ParlourState parlour;

    friend bool operator==(const SaveData &, const SaveData &) = default;
};

struct Damage
{
    enum class Kind { Missing, Empty, TooLarge, TooDeep, NotJson, BadValue };

    Kind kind = Kind::Missing;
    int line = 0;  ///< For NotJson.
    QString field; ///< For BadValue.
};

struct FromNewerVersion
{
};

using Decoded = std::variant<SaveData, Damage, FromNewerVersion>;

using Encoded = std::variant<QByteArray, Damage>;

QByteArray encode(const SaveData &data);
/// The same, or else the damage for which decode() would refuse those bytes. All that goes to a file comes from here.
Encoded encodeReadably(const SaveData &data);
/// Reads any format version up to FormatVersion. The SaveData that it returns obeys every rule of the models.
Decoded decode(const QByteArray &bytes);

} // namespace ratcade::save
