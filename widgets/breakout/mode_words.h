#pragma once

#include "model/breakout/arcade/game_setup.h"
#include "model/breakout/arcade/made_packs.h"
#include "widgets/breakout/arcade_words.h"
#include "widgets/breakout/play_controls.h"

namespace ratcade::breakout {

/// The words for upgrades, runs, players and controls.
class ModeWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::breakout::ModeWords)

public:
    using Entry = ArcadeWords::Entry;

    static Entry of(Upgrade upgrade);
    static Entry of(Made kind);
    static Entry of(Party party);
    static QString name(Command command);
    static QString name(Qt::Key key);
    /// Marked, for painting.
    static QString player(const GameSetup &setup, int seat);
    /// As a level of \a packId is known to the player.
    static QString level(QStringView packId, int level);

private:
    static QString what(Feat feat);
    static QString when(Trigger trigger, int every);
};

} // namespace ratcade::breakout
