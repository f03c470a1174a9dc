#pragma once

#include "model/breakout/arcade/difficulty.h"
#include "model/levels/pack.h"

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
    /// The same, and how long it runs.
    static Entry withDuration(PowerUp powerUp);
    /// Tells \a brick from the others of its family.
    static QString name(Brick brick);
    static QString name(Backdrop backdrop);
    static Entry of(Difficulty difficulty);
};

} // namespace ratcade::breakout
