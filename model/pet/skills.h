#pragma once

#include "model/pet/traits.h"

namespace ratcade::pet {

/// What a course is built of.
enum class Tile { Floor, Wall, Hurdle, Tunnel, Weave, Seesaw, Hoop };

constexpr bool isObstacle(Tile tile)
{
    return tile != Tile::Floor && tile != Tile::Wall;
}

/// What a rat has been taught.
struct Skills
{
    static constexpr int MaxStars = 3;
    static constexpr int MaxPractice = 6;
    static constexpr int MaxCoursePoints = 999;

    EnumArray<Trick, int> stars{};
    bool hadLessonToday = false;
    EnumArray<Tile, int> practice{}; ///< Runs over each kind of obstacle.
    int bestCourse = 0;              ///< The points of its hardest run without a fault.

    friend bool operator==(const Skills &, const Skills &) = default;
};

} // namespace ratcade::pet
