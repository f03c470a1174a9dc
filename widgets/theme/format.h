#pragma once

#include "model/common/money.h"
#include "model/common/whole_file.h"

#include "model/common/payout.h"
#include <QCoreApplication>
#include <QStringList>

namespace ratcade {

/// Numbers, money and names as they are written in the current language.
class Format
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::Format)

public:
    static constexpr QChar IsolateStart{0x2068};
    static constexpr QChar IsolateEnd{0x2069};

    static QString number(int value);
    static QString money(Money amount);
    /// With a plus or minus sign.
    static QString change(int difference);
    static QString change(Money difference);
    /// A sentence on what a finished game paid.
    static QString winnings(Money amount);
    /// A sentence on why it paid less.
    static QString reason(PayCut cut);

    /// \a text from the player or a file, fenced off so that its direction cannot reorder the sentence around it.
    /// It is also the only kind of text that paintText() elides.
    static QString isolated(const QString &text);
    /// \a text without the invisible marks that isolated() adds.
    static QString unmarked(QString text);
    /// The same, unless the direction of something depends on the marks. Few fonts have them, and Qt would search every
    /// font for one that does.
    static QString withoutIdleMarks(const QString &text);
    static QString path(const QString &path);
    /// A few words on the cause of \a error, to go in brackets.
    static QString reason(const FileError &error);
    /// The items of a translated list that is separated by "|".
    static QStringList items(const QString &list);
};

} // namespace ratcade
