#include "widgets/pet/life/plans.h"

#include "widgets/pet/art/cage_painter.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

/// How keen a rat is on a behaviour, in the order of Mood: ill, hungry, sad, content, joyful.
struct Pastime
{
    Behaviour behaviour;
    double seconds;
    std::array<int, 5> keenness;
    std::optional<Personality> favouredBy;
};

constexpr std::array Pastimes{
    Pastime{Ail, 7, {1, 0, 0, 0, 0}},
    Pastime{Beg, 5, {0, 12, 0, 0, 0}},
    Pastime{Sulk, 7, {0, 0, 14, 0, 0}},
    Pastime{Stand, 4, {0, 0, 0, 5, 3}},
    Pastime{Sit, 5, {0, 0, 0, 5, 4}, Personality::Cuddly},
    Pastime{Walk, 3, {0, 2, 2, 5, 3}, Personality::Curious},
    Pastime{Sniff, 2.5, {0, 2, 0, 2, 2}, Personality::Curious},
    Pastime{Rear, 2.5, {0, 1, 0, 2, 2}, Personality::Curious},
    Pastime{Groom, 3.5, {0, 0, 0, 3, 2}, Personality::Tidy},
    Pastime{Dig, 2.5, {0, 1, 0, 2, 1}, Personality::Tidy},
    Pastime{Drink, 3, {0, 0, 0, 1, 1}},
    Pastime{Sleep, 11, {0, 0, 1, 2, 1}, Personality::Sleepy},
    Pastime{UseToy, 6, {0, 0, 0, 3, 4}, Personality::Playful},
    Pastime{Popcorn, 2.35, {0, 0, 0, 0, 4}, Personality::Playful},
    Pastime{Boggle, 3, {0, 0, 0, 0, 3}, Personality::Cuddly},
};

int keennessOf(const Rat &rat, const Pastime &pastime)
{
    const Mood mood = moodOf(rat.stats);
    int keenness = pastime.keenness[static_cast<std::size_t>(mood)];
    if (pastime.behaviour == UseToy && rat.toys.isEmpty())
        return 0;
    if (pastime.favouredBy == rat.personality && mood >= Mood::Content)
        keenness *= 3;
    if ((pastime.behaviour == Popcorn && rat.stage() == LifeStage::Kitten) ||
        (pastime.behaviour == Sleep && rat.stage() == LifeStage::Elder))
        keenness *= 2;
    return keenness;
}

const Pastime &drawPastime(const Rat &rat, Random &random)
{
    int total = 0;
    for (const Pastime &pastime : Pastimes)
        total += keennessOf(rat, pastime);
    int draw = random.between(1, total);
    for (const Pastime &pastime : Pastimes) {
        draw -= keennessOf(rat, pastime);
        if (draw <= 0)
            return pastime;
    }
    return Pastimes.front();
}

} // namespace

double depthScale(double y)
{
    constexpr double Back = 0.7;
    constexpr double Front = 1.2;
    return std::lerp(Back, Front, (y - ToySpots.front().y()) / (StageSpot.y() - ToySpots.front().y()));
}

QPointF spotOf(Toy toy)
{
    return ToySpots[static_cast<std::size_t>(infoOf(toy).game)];
}

Act goTo(QPointF goal, Behaviour gait)
{
    return {.behaviour = gait, .goal = goal};
}

Plan eatFromBowl()
{
    return {goTo(BowlSpot + QPointF(140, -12), Run), {.behaviour = Sniff, .seconds = 0.7, .facing = -1}, {Eat, 3.4}};
}

Plan drinkFromBottle(const RatLook &look)
{
    // It stands wherever its mouth comes up to the spout.
    constexpr QPointF Mouth(78, -136);
    QPointF spot = SpoutSpot;
    for (int refinement = 0; refinement < 12; ++refinement)
        spot = (spot + SpoutSpot - Mouth * depthScale(spot.y()) * look.size()) / 2;
    return {goTo(spot), {.behaviour = Drink, .facing = 1}};
}

Plan napInHide()
{
    return {goTo(HideSpot + QPointF(130, 30)),
            goTo(HideSpot + QPointF(0, 10)),
            {.behaviour = Sleep, .seconds = 10, .facing = 1, .isInHide = true},
            goTo(HideSpot + QPointF(200, 62)),
            {Stretch, 2.4}};
}

Plan playWith(Toy toy, double seconds, Behaviour gait)
{
    return {goTo(spotOf(toy), gait), {.behaviour = UseToy, .seconds = seconds, .facing = 1, .toy = toy}};
}

Act signatureOf(Mood mood)
{
    return {std::array{Ail, Beg, Sulk, Stand, Sit}[static_cast<std::size_t>(mood)], 4};
}

Plan choosePastime(const Rat &rat, Random &random)
{
    const Pastime &pastime = drawPastime(rat, random);
    const QPointF somewhere{random.real(Floor.left(), Floor.right()), random.real(Floor.top(), Floor.bottom())};
    const Act rest = signatureOf(moodOf(rat.stats));
    switch (pastime.behaviour) {
    case Walk:
        return {goTo(somewhere), rest};
    case Drink:
        return drinkFromBottle(RatLook::of(rat)) << goTo(somewhere);
    case Sleep:
        return random.chance(0.5) ? napInHide() : Plan{{Sleep, pastime.seconds}, {Stretch, 2.4}};
    case UseToy:
        return playWith(random.pick(rat.toys), pastime.seconds) << goTo(somewhere) << rest;
    default:
        return {{pastime.behaviour, pastime.seconds}};
    }
}

} // namespace ratcade::pet
