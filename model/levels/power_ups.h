#pragma once

#include "model/common/enum_table.h"

#include <QStringView>

#include <cstdint>

namespace ratcade::breakout {

enum class PowerUp : std::uint8_t {
    Points100,
    Points200,
    Points500,
    Points1000,
    Points2000,
    Points5000,
    Points10000,
    GoldRush,
    ExtraLife,
    ExtraBall,
    SplitBalls,
    Wider,
    Enlarge,
    Sticky,
    Glue,
    Energy,
    Unstoppable,
    Explosive,
    Burning,
    Floor,
    Gun,
    Slowest,
    Slower,
    Magnet,
    Joker,
    ExtraTime,
    MagicEye,
    MagicWand,
    Wildfire,
    NextLevel,
    Mystery,
    LoseLife,
    Narrower,
    Shrink,
    Fastest,
    Faster,
    BadMagnet,
    Cancel,
    Freeze,
    Dark,
    Chaos,
    Ghost,
    Weak,
};

enum class Worth { Good, Bad };
/// A new effect ends the running ones of its group.
enum class Rivals { None, BallPower, Speed, Magnet };

/// An effect that runs until a ball is lost or the level ends.
inline constexpr int Lasting = -1;

struct PowerUpInfo
{
    PowerUp id;
    /// How each format writes it, or nothing if that format lacks it. Packs and saves hold these, so they never change.
    QStringView key;
    char lbreakoutSymbol;
    QStringView kbreakoutType;
    Worth worth = Worth::Good;
    int seconds = 0; ///< 0 if it acts at once.
    Rivals rivals = Rivals::None;
    int points = 0;
};

inline constexpr Table<PowerUpInfo> PowerUps{
    {PowerUp::Points100, u"points-100", 0, u"Gift100Points", Worth::Good, 0, Rivals::None, 100},
    {PowerUp::Points200, u"points-200", '0', u"Gift200Points", Worth::Good, 0, Rivals::None, 200},
    {PowerUp::Points500, u"points-500", '1', u"Gift500Points", Worth::Good, 0, Rivals::None, 500},
    {PowerUp::Points1000, u"points-1000", '2', u"Gift1000Points", Worth::Good, 0, Rivals::None, 1000},
    {PowerUp::Points2000, u"points-2000", '3', {}, Worth::Good, 0, Rivals::None, 2000},
    {PowerUp::Points5000, u"points-5000", '4', {}, Worth::Good, 0, Rivals::None, 5000},
    {PowerUp::Points10000, u"points-10000", '5', {}, Worth::Good, 0, Rivals::None, 10'000},
    {PowerUp::GoldRush, u"gold-rush", 'g', {}, Worth::Good, 20},
    {PowerUp::ExtraLife, u"extra-life", 'l', u"GiftAddLife"},
    {PowerUp::ExtraBall, u"extra-ball", 'b', u"GiftAddBall"},
    {PowerUp::SplitBalls, u"split-balls", 0, u"GiftSplitBall"},
    {PowerUp::Wider, u"wider", '+', {}},
    {PowerUp::Enlarge, u"enlarge", 0, u"GiftEnlargeBar"},
    {PowerUp::Sticky, u"sticky", 's', {}, Worth::Good, 20},
    {PowerUp::Glue, u"glue", 0, u"GiftStickyBar", Worth::Good, Lasting},
    {PowerUp::Energy, u"energy", 'm', {}, Worth::Good, 5, Rivals::BallPower},
    {PowerUp::Unstoppable, u"unstoppable", 0, u"GiftUnstoppableBall", Worth::Good, Lasting},
    {PowerUp::Explosive, u"explosive", '*', {}, Worth::Good, 10, Rivals::BallPower},
    {PowerUp::Burning, u"burning", 0, u"GiftBurningBall", Worth::Good, Lasting},
    {PowerUp::Floor, u"floor", 'w', {}, Worth::Good, 10},
    {PowerUp::Gun, u"gun", 'p', {}, Worth::Good, 5},
    {PowerUp::Slowest, u"slowest", '<', {}, Worth::Good, 20, Rivals::Speed},
    {PowerUp::Slower, u"slower", 0, u"GiftDecreaseSpeed"},
    {PowerUp::Magnet, u"magnet", '}', {}, Worth::Good, 20, Rivals::Magnet},
    {PowerUp::Joker, u"joker", 'j', {}},
    {PowerUp::ExtraTime, u"extra-time", '&', {}},
    {PowerUp::MagicEye, u"magic-eye", 0, u"GiftMagicEye"},
    {PowerUp::MagicWand, u"magic-wand", 0, u"GiftMagicWand"},
    {PowerUp::Wildfire, u"wildfire", 0, u"GiftMoreExplosion"},
    {PowerUp::NextLevel, u"next-level", 0, u"GiftNextLevel"},
    {PowerUp::Mystery, u"mystery", '?', {}},
    {PowerUp::LoseLife, u"lose-life", 0, u"GiftLoseLife", Worth::Bad},
    {PowerUp::Narrower, u"narrower", '-', {}, Worth::Bad},
    {PowerUp::Shrink, u"shrink", 0, u"GiftShrinkBar", Worth::Bad},
    {PowerUp::Fastest, u"fastest", '>', {}, Worth::Bad, 20, Rivals::Speed},
    {PowerUp::Faster, u"faster", 0, u"GiftIncreaseSpeed", Worth::Bad},
    {PowerUp::BadMagnet, u"bad-magnet", '{', {}, Worth::Bad, 20, Rivals::Magnet},
    {PowerUp::Cancel, u"cancel", '!', {}, Worth::Bad},
    {PowerUp::Freeze, u"freeze", 'f', {}, Worth::Bad, 1},
    {PowerUp::Dark, u"dark", 'd', {}, Worth::Bad, 20},
    {PowerUp::Chaos, u"chaos", 'c', {}, Worth::Bad, 10},
    {PowerUp::Ghost, u"ghost", '~', {}, Worth::Bad, 20},
    {PowerUp::Weak, u"weak", 'W', {}, Worth::Bad, 10, Rivals::BallPower},
};

constexpr const PowerUpInfo &infoOf(PowerUp powerUp)
{
    return PowerUps[powerUp];
}

constexpr bool isBad(PowerUp powerUp)
{
    return infoOf(powerUp).worth == Worth::Bad;
}

} // namespace ratcade::breakout
