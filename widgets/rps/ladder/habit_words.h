#pragma once

#include "model/rps/opponent.h"

#include <QCoreApplication>

namespace ratcade::rps {

struct HabitWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::rps::HabitWords)

public:
    /// All empty for a \a character without a habit.
    static HabitWords of(Character character);

    QString title;
    QString rule; ///< It does not say whose it is, so that it can be offered as a wrong answer.
    QString answer;
};

} // namespace ratcade::rps
