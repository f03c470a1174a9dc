#pragma once

#include "model/breakout/breakout_modes.h"
#include "model/editor/pack_document.h"

namespace ratcade::breakout {

/// What Arcade::hall() returns: the games together with the editor's document.
struct Hall : BreakoutModes
{
    Hall(Seed classicSeed, Random seeds, const QDir &dataFolder, const QStringList &packFolders)
        : BreakoutModes(classicSeed, seeds, dataFolder, packFolders)
        , workshop(library, dataFolder.absoluteFilePath(QStringLiteral("drafts")))
    {
        workshop.rescue();
    }

    editor::PackDocument workshop;
};

} // namespace ratcade::breakout
