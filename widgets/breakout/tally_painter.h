#pragma once

#include "model/breakout/arcade/run_state.h"
#include "widgets/art/painting.h"

#include <QCoreApplication>

namespace ratcade::breakout {

/// What a cleared level has brought, as it is shown on the field.
class TallyPainter
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::breakout::TallyPainter)

public:
    /// In field units.
    static constexpr QRectF Box{90, 192, 540, 206};

    /// \a find is what the rat takes home, if anything.
    static void paint(QPainter &painter, const Tally &tally, const QString &find);
    static QString summary(const Tally &tally);
    /// What must be done for \a star, in a level with that \a par.
    static QString goal(Star star, int par);
};

/// One that is not won is an outline.
void paintStar(QPainter &painter, QPointF centre, double radius, bool isWon);

} // namespace ratcade::breakout
