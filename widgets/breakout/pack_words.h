#pragma once

#include "model/levels/pack_reader.h"

#include <QCoreApplication>

namespace ratcade::breakout {

/// The titles of packs and levels, and what is wrong with a pack. Only the campaign's titles are translated.
class PackWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::breakout::PackWords)

public:
    static QString title(const Pack &pack);
    /// Empty if the level has none.
    static QString title(const Pack &pack, int level);
    /// The same two for painting: any but the campaign's is Format::isolated(), so that it is elided if need be.
    static QString markedTitle(const Pack &pack);
    static QString markedTitle(const Pack &pack, int level);
    /// With its titles as the player reads them.
    static Pack translated(Pack pack);
    /// One line that names the file, the line and the cause.
    static QString message(const PackError &error);
    /// The same for each of the warnings of \a pack.
    static QStringList warnings(const Pack &pack);
    /// The first of them, without the file. Empty if there is none.
    static QString firstWarning(const Pack &pack);

    /// The titles in the campaign's file, listed for the translators.
    static QStringList campaignTitles();

private:
    static QString located(const QString &path, int line, const QString &sentence);
    static QString cause(const PackError &error);
    static QString cause(const PackWarning &warning);
};

} // namespace ratcade::breakout
