#pragma once

#include "model/breakout/arcade/difficulty.h"
#include "model/levels/bricks.h"
#include "model/levels/power_ups.h"

#include <QCoreApplication>

namespace ratcade::breakout {

/// What bricks and power-ups are called, and what they do.
class ArcadeWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::breakout::ArcadeWords)

public:
    struct Entry
    {
        QString name;
        QString meaning;
    };

    static Entry of(Family family);
    static Entry of(PowerUp powerUp);
    /// How long \a powerUp runs, as a sentence. Empty if it acts at once.
    static QString duration(PowerUp powerUp);
    static Entry of(Difficulty difficulty);
};

} // namespace ratcade::breakout
