#pragma once

#include "model/common/money.h"
#include "model/pet/rat.h"

#include <QTest>

// QCOMPARE finds these, and shows the values when a comparison fails.

namespace ratcade {

inline char *toString(Money money)
{
    return QTest::toString(money.dollars);
}

} // namespace ratcade

namespace ratcade::pet {

inline char *toString(Stats stats)
{
    return QTest::toString(
        QStringLiteral("hunger %1, health %2, happiness %3").arg(stats.hunger).arg(stats.health).arg(stats.happiness));
}

} // namespace ratcade::pet
