#include "widgets/breakout/art/upgrade_painter.h"

#include "widgets/breakout/art/props.h"
#include "widgets/breakout/art/upgrade_emblems.h"

namespace ratcade::breakout {
namespace {

constexpr EnumMap<Upgrade, props::Drawing> BadgeEmblems{
    {Upgrade::LongPaddle, emblems::longPaddle},
    {Upgrade::BigBall, emblems::bigBall},
    {Upgrade::Feather, emblems::feather},
    {Upgrade::Hammer, emblems::hammer},
    {Upgrade::Magnet, emblems::magnet},
    {Upgrade::Whiskers, emblems::whiskers},
    {Upgrade::SpareTurn, emblems::spareTurn},
    {Upgrade::Hourglass, emblems::hourglass},
    {Upgrade::Alchemy, emblems::alchemy},
    {Upgrade::Greed, emblems::greed},
    {Upgrade::Streak, emblems::streak},
    {Upgrade::Twins, emblems::twins},
    {Upgrade::Net, emblems::net},
    {Upgrade::Sapper, emblems::sapper},
    {Upgrade::Rust, emblems::rust},
    {Upgrade::Peashooter, emblems::peashooter},
    {Upgrade::Volley, emblems::volley},
    {Upgrade::Cloner, emblems::cloner},
    {Upgrade::Laser, emblems::laser},
    {Upgrade::SweetSpot, emblems::sweetSpot},
    {Upgrade::Edge, emblems::edge},
    {Upgrade::Popcorn, emblems::popcorn},
    {Upgrade::Matches, emblems::matches},
    {Upgrade::Lightning, emblems::lightning},
    {Upgrade::Scythe, emblems::scythe},
    {Upgrade::Clover, emblems::clover},
    {Upgrade::Splinter, emblems::splinter},
    {Upgrade::PiggyBank, emblems::piggyBank},
    {Upgrade::Drill, emblems::drill},
    {Upgrade::Dye, emblems::dye},
    {Upgrade::Frenzy, emblems::frenzy},
    {Upgrade::Trampoline, emblems::trampoline},
    {Upgrade::Meteor, emblems::meteor},
    {Upgrade::Mirror, emblems::mirror},
    {Upgrade::Static, emblems::staticCharge},
    {Upgrade::Harpoon, emblems::harpoon},
    {Upgrade::Fireworks, emblems::fireworks},
    {Upgrade::Snack, emblems::snack},
    {Upgrade::Revenge, emblems::revenge},
    {Upgrade::Phoenix, emblems::phoenix},
    {Upgrade::RatPack, emblems::ratPack},
    {Upgrade::Quake, emblems::quake},
    {Upgrade::Gift, emblems::gift},
};

/// Kindred triggers have kindred colours.
constexpr EnumMap<Trigger, QRgb> BadgeGrounds{
    {Trigger::Always, 0x2f9c92},     {Trigger::Return, 0x3f7fd6},   {Trigger::CentreReturn, 0x35a4dc},
    {Trigger::EdgeReturn, 0x3560b8}, {Trigger::Brick, 0xd0683c},    {Trigger::Chain, 0xd14f9b},
    {Trigger::Ceiling, 0x6659cf},    {Trigger::SideWall, 0x9a5bcf}, {Trigger::Catch, 0x449c4a},
    {Trigger::LostBall, 0xc2384c},   {Trigger::Second, 0x6c7fa3},
};

} // namespace

Picture upgradePicture(Upgrade upgrade)
{
    return [=](QPainter &painter, const QRectF &box) {
        props::paintSquare(painter, box, [&](const Sketch &sketch) {
            const QColor ground = BadgeGrounds[Upgrades[upgrade].trigger];
            QLinearGradient shade(0, -48, 0, 48);
            shade.setColorAt(0, mix(ground, Qt::white, 0.16));
            shade.setColorAt(1, ground.darker(118));
            sketch.box({-48, -48, 96, 96}, 22, mix(ground, Qt::white, 0.5));
            painter.fillPath(roundedBox({-44, -44, 88, 88}, 18), shade);
            sketch.placed({}, 0, 1.1, [&] { BadgeEmblems[upgrade](sketch); });
        });
    };
}

} // namespace ratcade::breakout
