#pragma once

#include "widgets/breakout/arcade_words.h"

namespace ratcade::breakout {

/// What parts, bosses and bonus games are called, and what they do.
class PartWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::breakout::PartWords)

public:
    using Entry = ArcadeWords::Entry;

    static Entry of(PartKind kind);
    static Entry of(Boss boss);
    static Entry of(Bonus bonus);
    /// A sentence on the boss of \a level, or else on its first part. Empty if it has only cheese, or no part.
    static QString ideaOf(const Level &level);
};

} // namespace ratcade::breakout
