#include "widgets/breakout/arcade_words.h"

namespace ratcade::breakout {

ArcadeWords::Entry ArcadeWords::of(Family family)
{
    switch (family) {
    case Family::Plain:
        return {tr("Brick"), tr("Breaks at one hit, whatever its colour.")};
    case Family::Grown:
        return {tr("Leafy brick"), tr("Grew from a seed, and breaks at one hit.")};
    case Family::Tough:
        return {tr("Tough brick"), tr("Takes one hit for each rivet.")};
    case Family::Invisible:
        return {tr("Invisible brick"), tr("Shows after one hit, and then takes three more.")};
    case Family::Healing:
        return {tr("Healing brick"), tr("Takes one hit for each cross, but heals if left alone.")};
    case Family::Crate:
        return {tr("Crate"), tr("Takes three hits, and each one scores.")};
    case Family::Hidden:
        return {tr("Shy brick"), tr("Hides until it is hit. Only then must it be broken.")};
    case Family::Bomb:
        return {tr("Bomb"), tr("Blows up the breakable bricks all around it.")};
    case Family::Fire:
        return {tr("Fire brick"), tr("Burns the four bricks that touch its sides.")};
    case Family::Seed:
        return {tr("Seed"), tr("New bricks grow around it when it breaks.")};
    case Family::Stone:
        return {tr("Stone"), tr("A plain ball cannot break it. It may stay.")};
    case Family::Steel:
        return {tr("Steel"), tr("Only the strongest balls break it. It may stay.")};
    case Family::Bumper:
        return {tr("Bumper"), tr("Hard as steel, and flings the ball anywhere.")};
    case Family::Wall:
        return {tr("Wall"), tr("No ball can break it.")};
    }
    return {};
}

ArcadeWords::Entry ArcadeWords::of(PowerUp powerUp)
{
    using enum PowerUp;
    switch (powerUp) {
    case Points100:
    case Points200:
    case Points500:
    case Points1000:
    case Points2000:
    case Points5000:
    case Points10000:
        return {tr("%Ln point(s)", nullptr, infoOf(powerUp).points), tr("Treasure for your score.")};
    case GoldRush:
        return {tr("Cheese rain"), tr("Every empty brick drops cheese.")};
    case ExtraLife:
        return {tr("Extra life"), tr("One more turn.")};
    case ExtraBall:
        return {tr("Extra ball"), tr("Another ball leaves the paddle.")};
    case SplitBalls:
        return {tr("Split"), tr("Every ball becomes two.")};
    case Wider:
        return {tr("Wider"), tr("The paddle grows a little.")};
    case Enlarge:
        return {tr("Much wider"), tr("The paddle grows a lot.")};
    case Sticky:
        return {tr("Honey"), tr("Balls stick to the paddle until you click.")};
    case Glue:
        return {tr("Glue"), tr("Balls stick to the paddle until you click.")};
    case Energy:
        return {tr("Energy"), tr("Balls cut through everything but walls.")};
    case Unstoppable:
        return {tr("Unstoppable"), tr("Balls cut through everything but walls.")};
    case Explosive:
        return {tr("Explosive"), tr("Bricks explode when they are hit.")};
    case Burning:
        return {tr("Fireball"), tr("Bricks catch fire when they are hit.")};
    case Floor:
        return {tr("Safety net"), tr("No ball can be lost.")};
    case Gun:
        return {tr("Pea shooter"), tr("The paddle shoots at the bricks.")};
    case Slowest:
        return {tr("Snail"), tr("Balls are at their slowest.")};
    case Slower:
        return {tr("Slower"), tr("Balls slow down.")};
    case Magnet:
        return {tr("Magnet"), tr("Good drops drift to the paddle.")};
    case Joker:
        return {tr("Joker"), tr("Takes each falling good drop twice, and clears the rest.")};
    case ExtraTime:
        return {tr("Extra time"), tr("Running effects last longer.")};
    case MagicEye:
        return {tr("Magic eye"), tr("Shows all shy bricks.")};
    case MagicWand:
        return {tr("Magic wand"), tr("Stones and crates become plain bricks.")};
    case Wildfire:
        return {tr("Wildfire"), tr("Fire bricks spread to their neighbours.")};
    case NextLevel:
        return {tr("Shortcut"), tr("Clears the level at once.")};
    case Mystery:
        return {tr("Surprise"), tr("Anything can happen.")};
    case LoseLife:
        return {tr("Heartbreak"), tr("One turn fewer.")};
    case Narrower:
        return {tr("Narrower"), tr("The paddle shrinks a little.")};
    case Shrink:
        return {tr("Much narrower"), tr("The paddle shrinks a lot.")};
    case Fastest:
        return {tr("Rush"), tr("Balls are at their fastest.")};
    case Faster:
        return {tr("Faster"), tr("Balls speed up.")};
    case BadMagnet:
        return {tr("Bad magnet"), tr("Bad drops drift to the paddle.")};
    case Cancel:
        return {tr("Spoilsport"), tr("Ends all timed effects.")};
    case Freeze:
        return {tr("Frost"), tr("The paddle cannot move.")};
    case Dark:
        return {tr("Blackout"), tr("The bricks cannot be seen.")};
    case Chaos:
        return {tr("Chaos"), tr("Balls bounce off bricks anywhere.")};
    case Ghost:
        return {tr("Ghost"), tr("The paddle vanishes while it rests.")};
    case Weak:
        return {tr("Feeble"), tr("Many hits do nothing.")};
    }
    return {};
}

ArcadeWords::Entry ArcadeWords::withDuration(PowerUp powerUp)
{
    Entry entry = of(powerUp);
    if (const int seconds = infoOf(powerUp).seconds; seconds != 0)
        entry.meaning +=
            u' ' + (seconds == Lasting ? tr("Lasts for this turn.") : tr("Lasts %Ln second(s).", nullptr, seconds));
    return entry;
}

QString ArcadeWords::name(Brick brick)
{
    switch (brick) {
    case Brick::Red:
        return tr("Red brick");
    case Brick::Orange:
        return tr("Orange brick");
    case Brick::Yellow:
        return tr("Yellow brick");
    case Brick::Green:
        return tr("Green brick");
    case Brick::Cyan:
        return tr("Cyan brick");
    case Brick::Blue:
        return tr("Blue brick");
    case Brick::Magenta:
        return tr("Pink brick");
    case Brick::White:
        return tr("White brick");
    case Brick::Slate:
        return tr("Grey brick");
    case Brick::GrownGreen:
        return tr("Green leafy brick");
    case Brick::GrownBlue:
        return tr("Blue leafy brick");
    case Brick::GrownYellow:
        return tr("Yellow leafy brick");
    case Brick::GrownMagenta:
        return tr("Pink leafy brick");
    case Brick::GrownWhite:
        return tr("White leafy brick");
    case Brick::GrownSlate:
        return tr("Grey leafy brick");
    default: // the others are named after their family
        break;
    }
    const BrickInfo &info = infoOf(brick);
    if (info.family == Family::Tough)
        return tr("Tough brick, %Ln hit(s)", nullptr, info.hits);
    return info.family == Family::Healing ? tr("Healing brick, %Ln hit(s)", nullptr, info.hits) : of(info.family).name;
}

QString ArcadeWords::name(Backdrop backdrop)
{
    using enum Backdrop;
    return EnumMap<Backdrop, QString>{{City, tr("City")},   {Pantry, tr("Pantry")}, {Garden, tr("Garden")},
                                      {Sewer, tr("Sewer")}, {Attic, tr("Attic")},   {Moon, tr("Moon")}}[backdrop];
}

ArcadeWords::Entry ArcadeWords::of(Difficulty difficulty)
{
    const EnumMap<Difficulty, Entry> entries{
        {Difficulty::Easy, {tr("Easy"), tr("Slow balls, long effects and no bad drops, for half the points.")}},
        {Difficulty::Normal, {tr("Normal"), tr("The game as its levels were made for.")}},
        {Difficulty::Hard, {tr("Hard"), tr("Fast balls, a small paddle and few turns, for more points.")}},
        {Difficulty::Assist, {tr("Assist"), tr("A very slow ball, a wide paddle, and no turn is ever lost.")}},
    };
    return entries[difficulty];
}

} // namespace ratcade::breakout
