#pragma once

#include "model/common/money.h"

#include <QCoreApplication>
#include <QStringList>

namespace ratcade {

/// Numbers, money and names as they are written in the current language.
class Format
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::Format)

public:
    static QString number(int value);
    static QString money(Money amount);
    /// With a plus or minus sign.
    static QString change(int difference);
    static QString change(Money difference);
    /// A sentence on what a finished game paid.
    static QString winnings(Money amount);

    /// \a text from the player or a file, fenced off so that its direction cannot reorder the sentence around it.
    static QString isolated(const QString &text);
    static QString path(const QString &path);
    /// The items of a translated list that is separated by "|".
    static QStringList items(const QString &list);
};

} // namespace ratcade
