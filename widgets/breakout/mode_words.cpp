#include "widgets/breakout/mode_words.h"

#include "model/levels/campaign.h"
#include "widgets/theme/format.h"

#include <QKeySequence>

namespace ratcade::breakout {

ModeWords::Entry ModeWords::of(Upgrade upgrade)
{
    using enum Upgrade;
    const Entry entry = EnumMap<Upgrade, Entry>{
        {LongPaddle, {tr("Long Paddle"), tr("The paddle is a fifth wider.")}},
        {BigBall, {tr("Big Ball"), tr("Balls are half as large again.")}},
        {Feather, {tr("Feather"), tr("Balls fly a tenth slower.")}},
        {Hammer, {tr("Hammer"), tr("Every hit counts once more.")}},
        {Magnet, {tr("Lodestone"), tr("Good drops drift to the paddle.")}},
        {Whiskers, {tr("Whiskers"), tr("Rising balls curve toward the bricks.")}},
        {SpareTurn, {tr("Spare Turns"), tr("You get two more turns.")}},
        {Hourglass, {tr("Hourglass"), tr("Good effects last twice as long.")}},
        {Alchemy, {tr("Alchemy"), tr("Bad drops turn into good ones.")}},
        {Greed, {tr("Greed"), tr("You score 30% more.")}},
        {Streak, {tr("Streak"), tr("A combo goes on past the paddle.")}},
        {Twins, {tr("Twins"), tr("Every turn begins with another ball.")}},
        {Net, {tr("Safety Net"), tr("It saves one ball in each level.")}},
        {Sapper, {tr("Sapper"), tr("Three bricks of each level become bombs.")}},
        {Rust, {tr("Rust"), tr("Tough bricks begin with a crack.")}},
        {Peashooter, {tr("Peashooter")}},
        {Volley, {tr("Volley")}},
        {Cloner, {tr("Cloner")}},
        {Laser, {tr("Laser")}},
        {SweetSpot, {tr("Sweet Spot")}},
        {Edge, {tr("Sharp Edge")}},
        {Popcorn, {tr("Popcorn")}},
        {Matches, {tr("Matches")}},
        {Lightning, {tr("Lightning")}},
        {Scythe, {tr("Scythe")}},
        {Clover, {tr("Clover")}},
        {Splinter, {tr("Splinter")}},
        {PiggyBank, {tr("Piggy Bank")}},
        {Drill, {tr("Drill")}},
        {Dye, {tr("Dye")}},
        {Frenzy, {tr("Frenzy")}},
        {Trampoline, {tr("Trampoline")}},
        {Meteor, {tr("Meteor")}},
        {Mirror, {tr("Hall of Mirrors")}},
        {Static, {tr("Static")}},
        {Harpoon, {tr("Harpoon")}},
        {Fireworks, {tr("Fireworks")}},
        {Snack, {tr("Snack")}},
        {Revenge, {tr("Revenge")}},
        {Phoenix, {tr("Phoenix")}},
        {RatPack, {tr("Rat Pack")}},
        {Quake, {tr("Quake")}},
        {Gift, {tr("Gift")}},
    }[upgrade];
    const UpgradeInfo &info = Upgrades[upgrade];
    return info.trigger == Trigger::Always ? entry
                                           : Entry{entry.name, what(info.feat) + u' ' + when(info.trigger, info.every)};
}

QString ModeWords::what(Feat feat)
{
    using enum Feat;
    return EnumMap<Feat, QString>{{Nothing, {}},
                                  {Shoot, tr("Fires a shot.")},
                                  {ShootFive, tr("Fires five shots.")},
                                  {AddBall, tr("Adds a ball.")},
                                  {BallFromHere, tr("A brick becomes a ball.")},
                                  {SplitBalls, tr("Splits the balls.")},
                                  {BeamUp, tr("Clears a column.")},
                                  {BeamAcross, tr("Clears a row.")},
                                  {Pierce, tr("Balls pierce.")},
                                  {Explode, tr("Balls explode.")},
                                  {Gun, tr("The paddle shoots.")},
                                  {Floor, tr("Puts up a floor.")},
                                  {Widen, tr("Widens the paddle.")},
                                  {BlastHere, tr("Sets off a blast.")},
                                  {FireHere, tr("Starts a fire.")},
                                  {BlastTop, tr("Blasts the top.")},
                                  {BlastAnywhere, tr("Blasts any brick.")},
                                  {BlastThrice, tr("Sets off three blasts.")},
                                  {Zap, tr("Strikes any brick.")},
                                  {ZapAlike, tr("Breaks four of a kind.")},
                                  {DrillUp, tr("Breaks a neighbour.")},
                                  {Gnaw, tr("Gnaws the lowest brick.")},
                                  {Shake, tr("Shakes every column.")},
                                  {DropGood, tr("Gives a good drop.")},
                                  {DropCoins, tr("Drops points.")}}[feat];
}

QString ModeWords::when(Trigger trigger, int every)
{
    using enum Trigger;
    // These follow what an upgrade does, and say how often. A return is the ball coming off the paddle.
    return EnumMap<Trigger, QString>{{Always, {}},
                                     {Return, tr("Every %Ln return(s).", nullptr, every)},
                                     {CentreReturn, tr("Every %Ln central return(s).", nullptr, every)},
                                     {EdgeReturn, tr("Every %Ln off-centre return(s).", nullptr, every)},
                                     {Brick, tr("Every %Ln brick(s).", nullptr, every)},
                                     {Chain, tr("Every %Ln brick(s) of a combo.", nullptr, every * LinksPerChain)},
                                     {Ceiling, tr("Every %Ln hit(s) on the ceiling.", nullptr, every)},
                                     {SideWall, tr("Every %Ln hit(s) on a side.", nullptr, every)},
                                     {Catch, tr("Every %Ln drop(s) caught.", nullptr, every)},
                                     {LostBall, tr("Every %Ln lost ball(s).", nullptr, every)},
                                     {Second, tr("Every %Ln second(s).", nullptr, every)}}[trigger];
}

ModeWords::Entry ModeWords::of(Made kind)
{
    return EnumMap<Made, Entry>{
        {Made::Midnight, {tr("Midnight Run"), tr("Seven new levels, with an upgrade after each.")}},
        {Made::Daily, {tr("Daily Run"), tr("The same run for everyone today.")}},
        {Made::Endless, {tr("Endless Run"), tr("How deep can you go?")}},
        {Made::Mix, {tr("Lucky Dip"), tr("Levels from all your installed packs.")}},
    }[kind];
}

ModeWords::Entry ModeWords::of(Party party)
{
    return EnumMap<Party, Entry>{
        {Party::Solo, {tr("Alone"), tr("One player.")}},
        {Party::Turns, {tr("In turns"), tr("A lost ball passes the paddle on.")}},
        {Party::Together, {tr("Together"), tr("One has the mouse, and one the keys.")}},
    }[party];
}

QString ModeWords::name(Command command)
{
    using enum Command;
    return EnumMap<Command, QString>{{Left, tr("Move left")}, {Right, tr("Move right")}, {Launch, tr("Launch")},
                                     {Pause, tr("Pause")},    {AimLeft, tr("Aim left")}, {AimRight, tr("Aim right")},
                                     {Hurry, tr("Speed up")}, {Recall, tr("Call back")}}[command];
}

QString ModeWords::name(Qt::Key key)
{
    constexpr QStringView Arrows = u"←↑→↓";
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return Arrows[key - Qt::Key_Left];
    return key == Qt::Key_Space ? tr("Space", "the key") : QKeySequence(key).toString(QKeySequence::NativeText);
}

QString ModeWords::player(const GameSetup &setup, int seat)
{
    const QString name = setup.nameOf(seat);
    return name.isEmpty() ? tr("Player %L1").arg(seat + 1) : Format::isolated(name);
}

QString ModeWords::level(QStringView packId, int level)
{
    if (packId != CampaignId)
        return tr("Level %L1").arg(level + 1);
    return tr("World %L1, level %L2").arg(level / LevelsPerWorld + 1).arg(level % LevelsPerWorld + 1);
}

} // namespace ratcade::breakout
