#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/arcade/records.h"
#include "model/breakout/game.h"

#include <QDir>

namespace ratcade::breakout {

/// Everything that the Breakout tab offers. The games are independent, so starting one leaves the others as they
/// are. Nothing follows the practice game or the editor's trial: they change no record, save or wallet.
struct BreakoutModes
{
    BreakoutModes(Seed classicSeed, Random seeds, const QDir &dataFolder, const QStringList &packFolders);

    /// Lists the installed packs, and those that have been played from anywhere else.
    void discoverPacks();
    /// Whether startRun() would end a game that the player has begun.
    bool hasRunToGiveUp() const { return strandedRun || run.isUnderway(); }
    /// The game in progress, stranded or not, counts with the score that it has.
    void startRun(const PackPointer &pack, Difficulty difficulty);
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
    Records records;
    /// A saved game whose pack cannot be found. It is kept until the pack is opened again or a new game starts.
    std::optional<RunState> strandedRun;

private:
    void resumeStrandedRun();
    void resumeIn(const PackPointer &pack);
};

} // namespace ratcade::breakout
