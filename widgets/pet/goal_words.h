#pragma once

#include "model/pet/pet_world.h"

#include <QCoreApplication>

namespace ratcade::pet {

class GoalWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::pet::GoalWords)

public:
    /// A sentence on the nearest thing to look forward to. Requires a rat.
    static QString next(PetWorld &world);
};

} // namespace ratcade::pet
