#pragma once

#include "model/rps/knockout.h"
#include "widgets/rps/table/table_scene.h"

#include <QCoreApplication>

namespace ratcade::rps {

/// How people and characters are shown in a knock-out.
class EntrantLooks
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::rps::EntrantLooks)

public:
    /// What a person typed is Format::isolated().
    static QString name(const Entrant &entrant);
    static Picture picture(const Entrant &entrant);
    static Seat seat(const Entrant &entrant);
};

} // namespace ratcade::rps
