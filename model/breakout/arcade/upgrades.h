#pragma once

#include "model/common/keys.h"

namespace ratcade::breakout {

enum class Upgrade {
    LongPaddle,
    BigBall,
    Feather,
    Hammer,
    Magnet,
    Whiskers,
    SpareTurn,
    Hourglass,
    Alchemy,
    Greed,
    Streak,
    Twins,
    Net,
    Sapper,
    Rust,
    Peashooter,
    Volley,
    Cloner,
    Laser,
    SweetSpot,
    Edge,
    Popcorn,
    Matches,
    Lightning,
    Scythe,
    Clover,
    Splinter,
    PiggyBank,
    Drill,
    Dye,
    Frenzy,
    Trampoline,
    Meteor,
    Mirror,
    Static,
    Harpoon,
    Fireworks,
    Snack,
    Revenge,
    Phoenix,
    RatPack,
    Quake,
    Gift,
};

enum class Trigger {
    Always, ///< The rules look the upgrade up where it matters.
    Return,
    CentreReturn,
    EdgeReturn,
    Brick,
    Chain, ///< A combo has reached a multiple of LinksPerChain.
    Ceiling,
    SideWall,
    Catch,
    LostBall,
    Second,
};

enum class Feat {
    Nothing,
    Shoot,
    ShootFive,
    AddBall,
    BallFromHere,
    SplitBalls,
    BeamUp,
    BeamAcross,
    Pierce,
    Explode,
    Gun,
    Floor,
    Widen,
    BlastHere,
    FireHere,
    BlastTop,
    BlastAnywhere,
    BlastThrice,
    Zap,
    ZapAlike,
    DrillUp,
    Gnaw,
    Shake,
    DropGood,
    DropCoins,
};

/// An upgrade does its feat at every so many triggers. Each copy counts a trigger once more, and what a feat breaks
/// is a trigger too, so upgrades stack and set each other off.
struct UpgradeInfo
{
    Upgrade id;
    QStringView key; ///< Saves hold it, so it never changes.
    Trigger trigger = Trigger::Always;
    int every = 1;
    Feat feat = Feat::Nothing;
};

inline constexpr int MaxCopies = 3;
inline constexpr int LinksPerChain = 3;

namespace upgrade_rows {

using enum Upgrade;
using T = Trigger;
using F = Feat;

inline constexpr Table<UpgradeInfo> Upgrades{
    {LongPaddle, u"long-paddle"},
    {BigBall, u"big-ball"},
    {Feather, u"feather"},
    {Hammer, u"hammer"},
    {Magnet, u"magnet"},
    {Whiskers, u"whiskers"},
    {SpareTurn, u"spare-turn"},
    {Hourglass, u"hourglass"},
    {Alchemy, u"alchemy"},
    {Greed, u"greed"},
    {Streak, u"streak"},
    {Twins, u"twins"},
    {Net, u"net"},
    {Sapper, u"sapper"},
    {Rust, u"rust"},
    {Peashooter, u"peashooter", T::Return, 1, F::Shoot},
    {Volley, u"volley", T::Return, 4, F::ShootFive},
    {Cloner, u"cloner", T::Return, 8, F::AddBall},
    {Laser, u"laser", T::Return, 5, F::BeamUp},
    {SweetSpot, u"sweet-spot", T::CentreReturn, 2, F::Pierce},
    {Edge, u"edge", T::EdgeReturn, 2, F::Explode},
    {Popcorn, u"popcorn", T::Brick, 9, F::BlastHere},
    {Matches, u"matches", T::Brick, 6, F::FireHere},
    {Lightning, u"lightning", T::Brick, 5, F::Zap},
    {Scythe, u"scythe", T::Brick, 20, F::BeamAcross},
    {Clover, u"clover", T::Brick, 12, F::DropGood},
    {Splinter, u"splinter", T::Brick, 18, F::BallFromHere},
    {PiggyBank, u"piggy-bank", T::Brick, 7, F::DropCoins},
    {Drill, u"drill", T::Brick, 4, F::DrillUp},
    {Dye, u"dye", T::Brick, 12, F::ZapAlike},
    {Frenzy, u"frenzy", T::Chain, 2, F::Gun},
    {Trampoline, u"trampoline", T::Chain, 1, F::Floor},
    {Meteor, u"meteor", T::Ceiling, 2, F::BlastTop},
    {Mirror, u"mirror", T::Ceiling, 10, F::SplitBalls},
    {Static, u"static", T::SideWall, 2, F::Zap},
    {Harpoon, u"harpoon", T::SideWall, 7, F::BeamAcross},
    {Fireworks, u"fireworks", T::Catch, 1, F::BlastAnywhere},
    {Snack, u"snack", T::Catch, 1, F::Widen},
    {Revenge, u"revenge", T::LostBall, 1, F::BlastThrice},
    {Phoenix, u"phoenix", T::LostBall, 2, F::AddBall},
    {RatPack, u"rat-pack", T::Second, 5, F::Gnaw},
    {Quake, u"quake", T::Second, 25, F::Shake},
    {Gift, u"gift", T::Second, 14, F::DropGood},
};

} // namespace upgrade_rows

using upgrade_rows::Upgrades;

/// How many copies of each.
using Loadout = EnumArray<Upgrade, int>;

} // namespace ratcade::breakout
