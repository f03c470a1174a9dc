#include "widgets/pet/pictures/surprise_pictures.h"

#include "widgets/pet/pictures/surprise_drawings.h"

namespace ratcade::pet {
namespace surprise_art {
namespace {

struct Illustration
{
    Surprise id;
    Setting setting;
    void (*draw)(const Sketch &, const Cast &);
};

constexpr Table<Illustration> Illustrations{
    {Surprise::Randy, Setting::Room, drawRandy},
    {Surprise::Vet, Setting::Room, drawVet},
    {Surprise::Cat, Setting::Room, drawCat},
    {Surprise::Neighbour, Setting::Room, drawNeighbour},
    {Surprise::OldFriend, Setting::Room, drawOldFriend},
    {Surprise::Robin, Setting::Snow, drawRobin},
    {Surprise::Hedgehog, Setting::Autumn, drawHedgehog},
    {Surprise::Bumblebee, Setting::Garden, drawBumblebee},
    {Surprise::Ladybird, Setting::Garden, drawLadybird},
    {Surprise::Butterfly, Setting::Garden, drawButterfly},
    {Surprise::Frog, Setting::Room, drawFrog},
    {Surprise::Snail, Setting::Room, drawSnail},
    {Surprise::Moth, Setting::NightRoom, drawMoth},
    {Surprise::Owl, Setting::NightRoom, drawOwl},
    {Surprise::Mouse, Setting::Room, drawMouse},
    {Surprise::Squirrel, Setting::Room, drawSquirrel},
    {Surprise::Cricket, Setting::Stage, drawCricket},
    {Surprise::Spider, Setting::Room, drawSpider},
    {Surprise::Magpie, Setting::Room, drawMagpie},
    {Surprise::Bat, Setting::NightRoom, drawBat},
    {Surprise::Coin, Setting::Room, drawCoin},
    {Surprise::Button, Setting::Room, drawButton},
    {Surprise::Key, Setting::Room, drawKey},
    {Surprise::Ring, Setting::Garden, drawRing},
    {Surprise::Marble, Setting::Room, drawMarble},
    {Surprise::Slipper, Setting::Room, drawSlipper},
    {Surprise::Thimble, Setting::Room, drawThimble},
    {Surprise::Map, Setting::Beach, drawMap},
    {Surprise::Stamp, Setting::Room, drawStamp},
    {Surprise::Fossil, Setting::Room, drawFossil},
    {Surprise::Clover, Setting::Garden, drawClover},
    {Surprise::Seashell, Setting::Beach, drawSeashell},
    {Surprise::Pumpkin, Setting::Autumn, drawPumpkin},
    {Surprise::Mitten, Setting::Snow, drawMitten},
    {Surprise::WishTreat, Setting::Room, drawWishTreat},
    {Surprise::WishStroke, Setting::Room, drawWishStroke},
    {Surprise::WishStory, Setting::NightRoom, drawWishStory},
    {Surprise::WishPhoto, Setting::Stage, drawWishPhoto},
    {Surprise::WishFeather, Setting::Room, drawWishFeather},
    {Surprise::WishBall, Setting::Room, drawWishBall},
    {Surprise::WishFetch, Setting::Room, drawWishFetch},
    {Surprise::WishForage, Setting::Room, drawWishForage},
    {Surprise::WishLesson, Setting::Room, drawWishLesson},
    {Surprise::WishRearrange, Setting::Room, drawWishRearrange},
    {Surprise::WishDress, Setting::Stage, drawWishDress},
    {Surprise::WishCourse, Setting::Room, drawWishCourse},
    {Surprise::Thunder, Setting::Rain, drawThunder},
    {Surprise::PowerCut, Setting::NightRoom, drawPowerCut},
    {Surprise::Rainbow, Setting::Garden, drawRainbow},
    {Surprise::ShootingStar, Setting::NightGarden, drawShootingStar},
    {Surprise::Parcel, Setting::Room, drawParcel},
    {Surprise::Birthday, Setting::Room, drawBirthday},
    {Surprise::Blossom, Setting::Garden, drawBlossom},
    {Surprise::Heatwave, Setting::Garden, drawHeatwave},
    {Surprise::Leaves, Setting::Autumn, drawLeaves},
    {Surprise::Snow, Setting::Snow, drawSnow},
    {Surprise::Escape, Setting::Room, drawEscape},
    {Surprise::Zoomies, Setting::Room, drawZoomies},
    {Surprise::Sleepwalk, Setting::NightRoom, drawSleepwalk},
    {Surprise::SpringClean, Setting::Room, drawSpringClean},
    {Surprise::Sleeve, Setting::Room, drawSleeve},
    {Surprise::Hiccups, Setting::Room, drawHiccups},
    {Surprise::Memories, Setting::Room, drawMemories},
    {Surprise::Quarrel, Setting::Room, drawQuarrel},
    {Surprise::Picnic, Setting::Garden, drawPicnic},
    {Surprise::Rescue, Setting::Garden, drawRescue},
};

} // namespace
} // namespace surprise_art

Picture surprisePicture(Surprise surprise, const RatLook &rat, const RatLook &other)
{
    return vignette([surprise, cast = surprise_art::Cast{rat, other}](const Sketch &sketch) {
        const auto &illustration = surprise_art::Illustrations[surprise];
        paintSetting(sketch, illustration.setting);
        illustration.draw(sketch, cast);
    });
}

} // namespace ratcade::pet
