#include "widgets/breakout/part_words.h"

namespace ratcade::breakout {

PartWords::Entry PartWords::of(PartKind kind)
{
    using enum PartKind;
    return EnumMap<PartKind, Entry>{
        {Shuttle, {tr("Shuttle"), tr("A brick that travels to and fro.")}},
        {Ring, {tr("Ring"), tr("Bricks that circle around a point.")}},
        {Moth, {tr("Moth"), tr("It flutters about, and sends the ball anywhere.")}},
        {Beetle, {tr("Beetle"), tr("It takes three hits, and leaves a good drop.")}},
        {Spider, {tr("Spider"), tr("Its webs hold the paddle for a moment.")}},
        {Portal, {tr("Portal"), tr("A ball that goes into one mouth comes out of the other.")}},
        {Switch, {tr("Switch"), tr("Hit it to remove the bricks at the end of its wire.")}},
        {Wind, {tr("Wind"), tr("It blows balls and drops sideways.")}},
        {Cheese, {tr("Cheese"), tr("Touch it with the ball to win a star.")}},
        {Boss, {tr("Boss"), tr("Beat it to clear the level. It flashes before it attacks.")}},
    }[kind];
}

PartWords::Entry PartWords::of(Boss boss)
{
    return EnumMap<Boss, Entry>{
        {Boss::Toaster, {tr("The Toaster"), tr("Keep out from under the toast.")}},
        {Boss::Wasp, {tr("The Wasp Queen"), tr("Her stings fly at where you are.")}},
        {Boss::Croc, {tr("The Drain Croc"), tr("It dives, and comes up somewhere else.")}},
        {Boss::Widow, {tr("The Attic Widow"), tr("She lets herself down on her thread.")}},
        {Boss::Cat, {tr("The Clockwork Cat"), tr("Hit the switches to lower its shield.")}},
        {Boss::Saucer, {tr("The Cheese Snatcher"), tr("It turns the wind against you.")}},
    }[boss];
}

QString PartWords::ideaOf(const Level &level)
{
    if (const auto boss = std::ranges::find(level.parts, PartKind::Boss, &Part::kind); boss != level.parts.end())
        return of(boss->boss).meaning;
    if (level.parts.isEmpty() || level.parts.constFirst().kind == PartKind::Cheese)
        return {};
    const Entry words = of(level.parts.constFirst().kind);
    //: The name of a part, and a sentence on what it does.
    return tr("%1: %2").arg(words.name, words.meaning);
}

PartWords::Entry PartWords::of(Bonus bonus)
{
    return EnumMap<Bonus, Entry>{
        {Bonus::JumpingJack, {tr("Jumping Jack"), tr("Hit the brick before the time runs out.")}},
        {Bonus::Outbreak, {tr("Outbreak"), tr("Never let ten bricks stand at once.")}},
        {Bonus::Barrier, {tr("Barrier"), tr("Break through to the top before the wall comes down.")}},
        {Bonus::SittingDucks, {tr("Sitting Ducks"), tr("Return the ball on to the yellow target.")}},
        {Bonus::Hunter, {tr("Hunter"), tr("Hit the arrows to steer the green brick on to the yellow one.")}},
        {Bonus::Defender, {tr("Defender"), tr("Break the invaders before they land.")}},
    }[bonus];
}

} // namespace ratcade::breakout
