#include "app/rat_in_the_arcade.h"

#include "widgets/pet/art/rat_painter.h"

namespace ratcade {
namespace {

using breakout::RiderMood;
using breakout::Upgrade;
using pet::Personality;

pet::RatPose riderPose(RiderMood mood)
{
    pet::RatPose pose = mood == RiderMood::Cheering ? pet::RatPose::rearing() : pet::RatPose::sitting();
    pose.facing = mood == RiderMood::LookingLeft ? -1 : 1;
    if (mood == RiderMood::LookingLeft || mood == RiderMood::LookingRight) {
        pose.nod = -20;
        pose.gaze = {pose.facing, -1};
        return pose;
    }
    pose.turn = 0.1;
    pose.mouthOpen = 0.8;
    pose.eyesOpen = mood == RiderMood::Worried ? 1 : 0;
    pose.eyesBulge = pose.eyesOpen;
    pose.delight = mood == RiderMood::Cheering ? 1 : 0;
    pose.worry = pose.earDroop = 1 - pose.delight;
    if (mood == RiderMood::Cheering) {
        pose.nearHand = pose.head + QPointF(-56, -8);
        pose.farHand = pose.head + QPointF(56, -8);
    }
    return pose;
}

/// What the boss of \a world leaves behind.
pet::ItemKind findOf(int world)
{
    using enum pet::ItemKind;
    return std::array{Teacup, Pumpkin, Seashell, Slipper, Skateboard, Telescope}.at(world);
}

} // namespace

void bringRatToTheArcade(pet::PetWorld &pets, breakout::BreakoutModes &modes)
{
    modes.perk = [&care = pets.care()]() -> std::optional<Upgrade> {
        constexpr EnumMap<Personality, Upgrade> Perks{{Personality::Curious, Upgrade::Whiskers},
                                                      {Personality::Playful, Upgrade::Peashooter},
                                                      {Personality::Sleepy, Upgrade::Feather},
                                                      {Personality::Tidy, Upgrade::Magnet},
                                                      {Personality::Cuddly, Upgrade::LongPaddle}};
        if (!care.hasLivingRat())
            return std::nullopt;
        const bool fetchesWell = care.rat()->skills.stars[pet::Trick::Fetch] == pet::Skills::MaxStars;
        return fetchesWell ? Upgrade::Net : Perks[care.rat()->personality];
    };
    QObject::connect(&modes.records, &breakout::Records::bossBeaten, &pets, [&pets](int level) {
        if (const pet::ItemKind find = findOf(level / breakout::LevelsPerWorld); !pets.home().owns(find))
            pets.home().receive(find);
    });
}

breakout::Rider riderOf(const pet::Care &care)
{
    return [&care](RiderMood mood) -> Picture {
        if (!care.hasLivingRat())
            return {};
        return [look = pet::RatLook::of(*care.rat()), pose = riderPose(mood)](QPainter &painter, const QRectF &box) {
            const PainterScope scope(painter, {-170, -270, 340, 276}, box);
            pet::paintRat(painter, pose, look);
        };
    };
}

} // namespace ratcade
