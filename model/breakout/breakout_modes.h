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
    BreakoutModes(Seed classicSeed, Random seeds, const QDir &dataFolder, const QStringList &packFolders)
        : classic(classicSeed)
        , run(seeds.fork(), ArcadeGame::Length::WholePack)
        , practice(seeds.fork(), ArcadeGame::Length::OneLevel)
        , trial(seeds.fork(), ArcadeGame::Length::OneLevel)
        , library(packFolders, dataFolder.absoluteFilePath(QStringLiteral("packs")))
    {
        records.follow(run);
    }

    /// The game in progress, stranded or not, counts with the score that it has.
    void startRun(const PackPointer &pack, Difficulty difficulty)
    {
        if (const auto old = std::exchange(strandedRun, std::nullopt))
            records.enter(old->packId, old->difficulty, {old->score, old->level});
        run.start(pack, difficulty);
    }

    Game classic;
    ArcadeGame run;
    ArcadeGame practice;
    ArcadeGame trial;
    Library library;
    Records records;
    /// A saved game whose pack cannot be found. It is kept until the pack is opened again or a new game starts.
    std::optional<RunState> strandedRun;
};

} // namespace ratcade::breakout
