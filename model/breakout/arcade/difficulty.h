#pragma once

#include "model/common/enum_table.h"

#include <QStringView>

namespace ratcade::breakout {

enum class Difficulty { Easy, Normal, Hard, Assist };

struct DifficultyInfo
{
    Difficulty id;
    QStringView key; ///< Saves hold it, so it never changes.
    int lives;
    double ballSpeed; ///< At the start of a turn, in units a second.
    double paddleWidth;
    double scoreFactor;
    int timeFactor; ///< Stretches effects, and the time that bricks take to heal.
    bool dropsPenalties;
    bool losesTurns = true;
};

inline constexpr Table<DifficultyInfo> Difficulties{
    {Difficulty::Easy, u"easy", 7, 320, 132, 0.5, 4, false},
    {Difficulty::Normal, u"normal", 5, 400, 108, 1.0, 1, true},
    {Difficulty::Hard, u"hard", 3, 480, 88, 1.3, 1, true},
    {Difficulty::Assist, u"assist", 1, 220, 200, 0.25, 4, false, false},
};

constexpr const DifficultyInfo &infoOf(Difficulty difficulty)
{
    return Difficulties[difficulty];
}

} // namespace ratcade::breakout
