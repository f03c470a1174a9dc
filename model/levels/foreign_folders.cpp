#include "model/levels/foreign_folders.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

constexpr QStringView KBreakoutPlace = u"kbreakout/levelsets";

} // namespace

QStringList userFoldersOf(ForeignFormat format)
{
    if (format == ForeignFormat::KBreakout)
        return {QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation))
                    .filePath(KBreakoutPlace.toString())};
    return {QDir::home().filePath(u".lbreakouthd/levels"_s), QDir::home().filePath(u".lgames/lbreakout2-levels"_s)};
}

QStringList packFoldersIn(const QStringList &dataFolders)
{
    QStringList folders;
    for (const QString &root : dataFolders) {
        for (const QStringView place :
             std::initializer_list<QStringView>{u"games/lbreakouthd/levels", u"lbreakouthd/levels",
                                                u"games/lbreakout2/levels", u"lbreakout2/levels", KBreakoutPlace})
            folders.append(QDir(root).filePath(place.toString()));
    }
    return folders;
}

QString exportFolderOf(ForeignFormat format)
{
    // The user's own data folder comes first, and the system's follow.
    const QStringList ofTheSystem =
        packFoldersIn(QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation).mid(1));
    for (const QString &path : userFoldersOf(format)) {
        const QFileInfo folder(path);
        const auto leadsTo = [&folder](const QString &other) { return QFileInfo(other) == folder; };
        if (folder.isDir() && folder.isWritable() && std::ranges::none_of(ofTheSystem, leadsTo))
            return path;
    }
    return {};
}

} // namespace ratcade::breakout
