#pragma once

#include "model/rps/throw.h"

#include <QCoreApplication>

namespace ratcade::rps {

class ThrowWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::rps::ThrowWords)

public:
    static QString name(Throw shape);
    /// Every word that may be typed for \a shape in the current language.
    static QStringList accepted(Throw shape);
    /// Why \a round ended as it did.
    static QString reason(Round round);
};

} // namespace ratcade::rps
