#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/arcade/records.h"
#include "model/breakout/game.h"
#include "model/levels/catalogue.h"

#include <QDir>

namespace ratcade::breakout {

/// Everything that the Breakout tab offers. The games are independent, so starting one leaves the others as they
/// are. Nothing follows the practice game or the editor's trial: they change no record, save or wallet.
struct BreakoutModes
{
    static constexpr int MaxParked = 100;

    BreakoutModes(Seed classicSeed, Random seeds, const QDir &dataFolder, const QStringList &packFolders);

    /// Lists the player's own packs and those that have been played, and begins to read the installed ones.
    void discoverPacks();
    /// The game that was begun in \a pack by the party now chosen. Each keeps its own.
    std::optional<RunState> gameIn(const Pack &pack) const;
    /// Whether any game has been begun and not ended.
    bool hasRunToGiveUp() const { return strandedRun || run.isUnderway(); }
    /// A game in another pack or of another party is parked. One in the same counts with the score that it has.
    void startRun(const PackPointer &pack, Difficulty difficulty, int level = 0);
    /// Makes gameIn() the run. Does nothing if there is none.
    void goOnWith(const PackPointer &pack);
    void startPractice(const PackPointer &pack, Difficulty difficulty, int level);
    /// With new levels, or with today's. A mix is empty unless some pack is installed.
    PackPointer freshPack(Made kind);
    /// Plays a copy of the editor's \a draft, so that editing can go on.
    void startTrial(const Pack &draft, int level);

    /// The game to save, stranded or not.
    std::optional<RunState> runState() const { return strandedRun ? strandedRun : run.state(); }
    /// Replaces the run with a saved one, or with none. No widget may be showing it.
    void restoreRun(const std::optional<RunState> &saved);

    /// Whether \a pack is, by its file, what the stranded run's pack has been changed into: it has the same path, or
    /// the same name while nothing is left at that path.
    bool canResumeWith(const Pack &pack) const;
    /// Goes on with the level as it was saved, and then with those of \a pack. Does nothing unless canResumeWith().
    void resumeWith(const PackPointer &pack);

    Game classic;
    ArcadeGame run;
    ArcadeGame practice;
    ArcadeGame trial;
    Library library;
    Catalogue catalogue{library};
    Records records;
    GameChoices choices;
    /// What the rat brings to the next game.
    std::function<std::optional<Upgrade>()> perk = [] { return std::nullopt; };
    /// The games in progress besides the run, the oldest first. Past MaxParked, that one ends as it stands.
    QList<RunState> parked;
    /// A saved game whose pack cannot be found. It is kept until the pack is opened again or a new game starts.
    std::optional<RunState> strandedRun;

private:
    void resumeStrandedRun();
    void resumeIn(const PackPointer &pack);
    bool isGameIn(const RunState &game, const Pack &pack) const;
    GameSetup setupAt(Difficulty difficulty) const;
    /// Parks any other game, and makes gameIn() the run if it was parked.
    void makeWayFor(const PackPointer &pack);

    Random m_seeds;
};

} // namespace ratcade::breakout
