#pragma once

#include "model/common/random.h"
#include "widgets/pet/life/actor.h"

/// Where in the cage the rat goes to do things, and what it picks to do by itself.
namespace ratcade::pet {

/// The open floor in front of the toys.
inline constexpr QRectF Floor(300, 462, 560, 40);
inline constexpr QPointF StageSpot(560, 496);

/// How large an adult is drawn at \a y: smaller toward the back.
double depthScale(double y);
QPointF spotOf(Toy toy);

Act goTo(QPointF goal, Behaviour gait = Behaviour::Walk);
Plan eatFromBowl();
Plan drinkFromBottle(const RatLook &look);
Plan napInHide();
Plan playWith(Toy toy, double seconds, Behaviour gait = Behaviour::Walk);

/// The behaviour from which \a mood is best read.
Act signatureOf(Mood mood);
/// A pastime that suits the rat's mood, age and personality.
Plan choosePastime(const Rat &rat, Random &random);

} // namespace ratcade::pet
