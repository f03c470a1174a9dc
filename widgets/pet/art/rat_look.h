#pragma once

#include "model/pet/life/rat_profile.h"
#include "widgets/pet/art/coat.h"

#include <QColor>

namespace ratcade::pet {

inline constexpr QRgb RatSkin = 0xf8b4b8;
inline constexpr QRgb RatDeepSkin = 0xe9879a;
inline constexpr double RatOutline = 2.6;

/// What stays the same about a rat from pose to pose.
struct RatLook
{
    QColor fur;
    QColor belly;
    QColor outline;
    LifeStage stage = LifeStage::Adult;
    Outfit outfit{};
    QColor markings{};
    coat::Style style{};

    static RatLook of(const RatProfile &rat);
    static RatLook of(Breed breed, LifeStage stage = LifeStage::Adult) { return of(RatProfile{breed, stage}); }
    static RatLook of(const Rat &rat) { return of(RatProfile::of(rat)); }

    /// How large it is beside an adult. The painter leaves this to its caller.
    double size() const { return bodySizeAt(stage); }
    double headSize() const { return stage == LifeStage::Kitten ? 1.22 : 1; }

    friend bool operator==(const RatLook &, const RatLook &) = default;
};

} // namespace ratcade::pet
