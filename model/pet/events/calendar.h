#pragma once

#include "model/pet/events/surprise_kinds.h"

#include <QDate>
#include <QList>
#include <QLocale>

namespace ratcade::pet {

/// Which real days have brought their surprise.
struct Calendar
{
    static constexpr int MaxDays = 1000; ///< After that, the one that was counted first is forgotten.

    QList<QDate> counted;
    QDate lastSeen;

    /// Returns whether \a today is a new day. No date counts twice. Nor does one that the clock went back to, though
    /// the days after it do, so that a clock that was once far ahead locks nobody out.
    bool turnTo(QDate today);

    friend bool operator==(const Calendar &, const Calendar &) = default;
};

/// By whole months, and the other way round in the south.
Season seasonAt(QDate date, QLocale::Territory territory);

} // namespace ratcade::pet
