#pragma once

#include "widgets/pet/pictures/settings.h"

/// One scene for each plot, painted in VignetteBox, and what the scenes share.
namespace ratcade::pet::StoryScene {

/// Where a rat is in a scene, and how it is dressed.
struct Role
{
    QPointF feet;
    double size = 1;
    RatPose pose = RatPose::sitting();
    std::optional<Garment> hat{};
    std::optional<Garment> collar{};
    double tilt = 0; ///< Degrees, about the feet.
    bool hasShadow = true;
};

/// Paints \a actor in \a role, and then its \a props in the units of RatPose. The costume replaces the rat's own
/// outfit, and rats of all ages are equally large, so that the props fit.
void play(const Sketch &sketch, const RatLook &actor, const Role &role, const std::function<void()> &props = {});

RatPose cheering();
/// Sitting, with the far hand at HeldOut.
RatPose holdingOut();
inline constexpr QPointF HeldOut(68, -86);
RatPose leaping();

/// Two eyes and a smile, about 50 wide at a \a size of 1.
void smilingFace(const Sketch &sketch, QPointF centre, double size);
void smallCrown(const Sketch &sketch, QPointF base, double degrees);
/// For the head of a sitting rat.
void glassHelmet(const Sketch &sketch);
void wheel(const Sketch &sketch, QPointF centre, double radius, const QColor &fill);
void sparkles(const Sketch &sketch, Sketch::Points places);
/// Three lines that trail to the left of \a front.
void speedLines(const Sketch &sketch, QPointF front);
/// Water from \a top down.
void waves(const Sketch &sketch, double top, const QColor &fill);

// journey_scenes.cpp
void voyage(const Sketch &sketch, const RatLook &hero);
void moon(const Sketch &sketch, const RatLook &hero);
void pirate(const Sketch &sketch, const RatLook &hero);
void train(const Sketch &sketch, const RatLook &hero);
void diver(const Sketch &sketch, const RatLook &hero);
void balloon(const Sketch &sketch, const RatLook &hero);
void jungle(const Sketch &sketch, const RatLook &hero);
void lighthouse(const Sketch &sketch, const RatLook &hero);
void race(const Sketch &sketch, const RatLook &hero);
void cowboy(const Sketch &sketch, const RatLook &hero);

// wonder_scenes.cpp
void dream(const Sketch &sketch, const RatLook &hero);
void wizard(const Sketch &sketch, const RatLook &hero);
void dragon(const Sketch &sketch, const RatLook &hero);
void desert(const Sketch &sketch, const RatLook &hero);
void snow(const Sketch &sketch, const RatLook &hero);
void robot(const Sketch &sketch, const RatLook &hero);
void ghost(const Sketch &sketch, const RatLook &hero);
void garden(const Sketch &sketch, const RatLook &hero);
void dinosaur(const Sketch &sketch, const RatLook &hero);

// town_scenes.cpp
void heist(const Sketch &sketch, const RatLook &hero);
void contest(const Sketch &sketch, const RatLook &hero);
void detective(const Sketch &sketch, const RatLook &hero);
void chef(const Sketch &sketch, const RatLook &hero);
void circus(const Sketch &sketch, const RatLook &hero);
void football(const Sketch &sketch, const RatLook &hero);
void orchestra(const Sketch &sketch, const RatLook &hero);
void museum(const Sketch &sketch, const RatLook &hero);
void postman(const Sketch &sketch, const RatLook &hero);
void wedding(const Sketch &sketch, const RatLook &hero);
void school(const Sketch &sketch, const RatLook &hero);

} // namespace ratcade::pet::StoryScene
