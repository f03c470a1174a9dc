#pragma once

#include "widgets/pet/pictures/vignette.h"

/// What is drawn in front of the setting, for each surprise.
namespace ratcade::pet::surprise_art {

struct Cast
{
    RatLook rat;
    RatLook other; ///< Its mate, or the old friend.
};

// visitor_pictures.cpp
void drawRandy(const Sketch &sketch, const Cast &cast);
void drawVet(const Sketch &sketch, const Cast &cast);
void drawCat(const Sketch &sketch, const Cast &cast);
void drawNeighbour(const Sketch &sketch, const Cast &cast);
void drawOldFriend(const Sketch &sketch, const Cast &cast);
void drawHedgehog(const Sketch &sketch, const Cast &cast);
void drawFrog(const Sketch &sketch, const Cast &cast);
void drawMouse(const Sketch &sketch, const Cast &cast);
void drawSquirrel(const Sketch &sketch, const Cast &cast);
void drawBat(const Sketch &sketch, const Cast &cast);

// bird_pictures.cpp
void drawRobin(const Sketch &sketch, const Cast &cast);
void drawOwl(const Sketch &sketch, const Cast &cast);
void drawMagpie(const Sketch &sketch, const Cast &cast);

// minibeast_pictures.cpp
void drawBumblebee(const Sketch &sketch, const Cast &cast);
void drawLadybird(const Sketch &sketch, const Cast &cast);
void drawButterfly(const Sketch &sketch, const Cast &cast);
void drawSnail(const Sketch &sketch, const Cast &cast);
void drawMoth(const Sketch &sketch, const Cast &cast);
void drawCricket(const Sketch &sketch, const Cast &cast);
void drawSpider(const Sketch &sketch, const Cast &cast);

// find_pictures.cpp
void drawCoin(const Sketch &sketch, const Cast &cast);
void drawButton(const Sketch &sketch, const Cast &cast);
void drawKey(const Sketch &sketch, const Cast &cast);
void drawRing(const Sketch &sketch, const Cast &cast);
void drawMarble(const Sketch &sketch, const Cast &cast);
void drawSlipper(const Sketch &sketch, const Cast &cast);
void drawThimble(const Sketch &sketch, const Cast &cast);
void drawMap(const Sketch &sketch, const Cast &cast);
void drawStamp(const Sketch &sketch, const Cast &cast);
void drawFossil(const Sketch &sketch, const Cast &cast);
void drawClover(const Sketch &sketch, const Cast &cast);
void drawSeashell(const Sketch &sketch, const Cast &cast);
void drawPumpkin(const Sketch &sketch, const Cast &cast);
void drawMitten(const Sketch &sketch, const Cast &cast);

// wish_pictures.cpp
void drawWishTreat(const Sketch &sketch, const Cast &cast);
void drawWishStroke(const Sketch &sketch, const Cast &cast);
void drawWishStory(const Sketch &sketch, const Cast &cast);
void drawWishPhoto(const Sketch &sketch, const Cast &cast);
void drawWishFeather(const Sketch &sketch, const Cast &cast);
void drawWishBall(const Sketch &sketch, const Cast &cast);
void drawWishFetch(const Sketch &sketch, const Cast &cast);
void drawWishForage(const Sketch &sketch, const Cast &cast);
void drawWishLesson(const Sketch &sketch, const Cast &cast);
void drawWishRearrange(const Sketch &sketch, const Cast &cast);
void drawWishDress(const Sketch &sketch, const Cast &cast);
void drawWishCourse(const Sketch &sketch, const Cast &cast);

// weather_pictures.cpp
void drawThunder(const Sketch &sketch, const Cast &cast);
void drawRainbow(const Sketch &sketch, const Cast &cast);
void drawShootingStar(const Sketch &sketch, const Cast &cast);
void drawBlossom(const Sketch &sketch, const Cast &cast);
void drawHeatwave(const Sketch &sketch, const Cast &cast);
void drawLeaves(const Sketch &sketch, const Cast &cast);
void drawSnow(const Sketch &sketch, const Cast &cast);

// happening_pictures.cpp
void drawPowerCut(const Sketch &sketch, const Cast &cast);
void drawParcel(const Sketch &sketch, const Cast &cast);
void drawBirthday(const Sketch &sketch, const Cast &cast);
void drawEscape(const Sketch &sketch, const Cast &cast);
void drawZoomies(const Sketch &sketch, const Cast &cast);
void drawSleepwalk(const Sketch &sketch, const Cast &cast);
void drawSpringClean(const Sketch &sketch, const Cast &cast);
void drawSleeve(const Sketch &sketch, const Cast &cast);
void drawHiccups(const Sketch &sketch, const Cast &cast);
void drawMemories(const Sketch &sketch, const Cast &cast);
void drawQuarrel(const Sketch &sketch, const Cast &cast);
void drawPicnic(const Sketch &sketch, const Cast &cast);
void drawRescue(const Sketch &sketch, const Cast &cast);

} // namespace ratcade::pet::surprise_art
