#pragma once

#include "widgets/art/sketch.h"

/// The drawing on each upgrade's badge. Each reaches about 36 units from the origin.
namespace ratcade::breakout::emblems {

// Always at work, or set off by the paddle: steady_emblems.cpp.
void longPaddle(const Sketch &sketch);
void bigBall(const Sketch &sketch);
void feather(const Sketch &sketch);
void hammer(const Sketch &sketch);
void magnet(const Sketch &sketch);
void whiskers(const Sketch &sketch);
void spareTurn(const Sketch &sketch);
void hourglass(const Sketch &sketch);
void alchemy(const Sketch &sketch);
void greed(const Sketch &sketch);
void streak(const Sketch &sketch);
void twins(const Sketch &sketch);
void net(const Sketch &sketch);
void sapper(const Sketch &sketch);
void rust(const Sketch &sketch);
void peashooter(const Sketch &sketch);
void volley(const Sketch &sketch);
void cloner(const Sketch &sketch);
void laser(const Sketch &sketch);
void sweetSpot(const Sketch &sketch);
void edge(const Sketch &sketch);

// Set off by anything else: chain_emblems.cpp.
void popcorn(const Sketch &sketch);
void matches(const Sketch &sketch);
void lightning(const Sketch &sketch);
void scythe(const Sketch &sketch);
void clover(const Sketch &sketch);
void splinter(const Sketch &sketch);
void piggyBank(const Sketch &sketch);
void drill(const Sketch &sketch);
void dye(const Sketch &sketch);
void frenzy(const Sketch &sketch);
void trampoline(const Sketch &sketch);
void meteor(const Sketch &sketch);
void mirror(const Sketch &sketch);
void staticCharge(const Sketch &sketch);
void harpoon(const Sketch &sketch);
void fireworks(const Sketch &sketch);
void snack(const Sketch &sketch);
void revenge(const Sketch &sketch);
void phoenix(const Sketch &sketch);
void ratPack(const Sketch &sketch);
void quake(const Sketch &sketch);
void gift(const Sketch &sketch);

} // namespace ratcade::breakout::emblems
