#pragma once

#include "app/released/model/editor/workshop.h"
#include "model/breakout/breakout_modes.h"

namespace ratcade::breakout {

/// What Arcade::hall() returns: the games together with the editor's document.
struct Hall : BreakoutModes
{
    Hall(Seed classicSeed, Random seeds, const QDir &dataFolder, const QStringList &packFolders)
        : BreakoutModes(classicSeed, seeds, dataFolder, packFolders)
        , workshop(library, dataFolder.absoluteFilePath(QStringLiteral("drafts")))
    {
        workshop.recover();
    }

    editor::Workshop workshop;
};

} // namespace ratcade::breakout
