#pragma once

#include "model/levels/conversion.h"

#include <QStringList>

/// Where LBreakout2, LBreakoutHD and KBreakout keep their packs.
namespace ratcade::breakout {

/// Those of this user, whether they exist or not. The newest game's comes first.
QStringList userFoldersOf(ForeignFormat format);
/// Those within \a dataFolders, such as /usr/share.
QStringList packFoldersIn(const QStringList &dataFolders);
/// The first of the user's folders that exists, can take a file and is no link to the system's. Empty if none is.
QString exportFolderOf(ForeignFormat format);

} // namespace ratcade::breakout
