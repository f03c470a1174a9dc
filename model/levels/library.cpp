#include "model/levels/library.h"

#include "model/common/logging.h"
#include "model/levels/foreign_folders.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace ratcade::breakout {

QStringList Library::installedFolders()
{
    return userFoldersOf(ForeignFormat::LBreakout) +
           packFoldersIn(QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation));
}

Library::Library(const QStringList &folders, const QString &ownFolder, QObject *parent)
    : QObject(parent)
    , m_folders(ownFolder.isEmpty() ? folders : QStringList{ownFolder} + folders)
    , m_ownFolder(ownFolder)
{
}

bool Library::isOwn(const Pack &pack) const
{
    return !m_ownFolder.isEmpty() && !pack.path.isEmpty() &&
           QFileInfo(pack.path).absolutePath() == QDir(m_ownFolder).absolutePath();
}

bool Library::isHomeMade(const Pack &pack) const
{
    const auto holdsIt = [&pack](const QString &folder) { return pack.path.startsWith(folder + u'/'); };
    const bool isLooseFile =
        pack.path.endsWith(u".ratpack", Qt::CaseInsensitive) && std::ranges::none_of(m_folders, holdsIt);
    return pack.id != CampaignId && (isOwn(pack) || isLooseFile);
}

void Library::readFolders()
{
    if (std::exchange(m_isDiscovered, true))
        return;
    insert(campaign());
    for (const QString &folder : std::as_const(m_folders)) {
        qCDebug(logPacks) << "looking in" << folder;
        for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files | QDir::System, QDir::Name)) {
            if (file.suffix() == u"desktop") // KBreakout's note on a pack
                continue;
            const PackResult result = readPackFile(file.absoluteFilePath());
            if (const auto *pack = std::get_if<Pack>(&result)) {
                qCDebug(logPacks) << "read" << pack->levels.size() << "levels from" << pack->path;
                insert(*pack);
            } else {
                m_errors.append(std::get<PackError>(result));
                qCDebug(logPacks) << "refused" << file.filePath() << "at line" << m_errors.last().line;
            }
        }
    }
}

void Library::discover(const QStringList &extraPaths)
{
    readFolders();
    for (const QString &path : extraPaths) {
        if (const PackResult result = readPackFile(path); std::holds_alternative<Pack>(result))
            insert(std::get<Pack>(result));
    }
    emit changed();
}

PackPointer Library::add(const Pack &pack)
{
    m_packs.removeIf([&](const PackPointer &listed) {
        return listed->id == pack.id && listed->warnings != pack.warnings && !isOwn(*listed);
    });
    PackPointer added = insert(pack);
    emit changed();
    return added;
}

void Library::remove(const QString &path)
{
    if (m_packs.removeOne(listedAt(path)))
        emit changed();
}

PackPointer Library::find(const QString &id, const QString &path)
{
    if (id == CampaignId)
        return add(campaign());
    if (const PackResult result = readPackFile(path);
        std::holds_alternative<Pack>(result) && std::get<Pack>(result).id == id)
        return add(std::get<Pack>(result));
    discover();
    return listed(id, path);
}

PackPointer Library::insert(const Pack &pack)
{
    const auto isTwin = [&](const PackPointer &other) { return other->id == pack.id && !isOwn(*other); };
    if (isOwn(pack))
        m_packs.removeOne(listedAt(pack.path));
    else if (const auto twin = std::ranges::find_if(std::as_const(m_packs), isTwin); twin != m_packs.cend())
        return *twin;
    const auto comesAfter = [&pack](const PackPointer &other) {
        return other->id != CampaignId &&
               (pack.id == CampaignId || other->title.compare(pack.title, Qt::CaseInsensitive) > 0);
    };
    return *m_packs.insert(std::ranges::find_if(std::as_const(m_packs), comesAfter),
                           std::make_shared<const Pack>(pack));
}

PackPointer Library::listed(const QString &id, const QString &path) const
{
    const auto found = std::ranges::find(m_packs, id, &Pack::id);
    if (found != m_packs.end())
        return *found;
    const PackPointer edited = listedAt(path);
    return edited && isOwn(*edited) ? edited : nullptr;
}

PackPointer Library::listedAt(const QString &path) const
{
    const auto found = std::ranges::find(m_packs, path, &Pack::path);
    return found == m_packs.end() ? nullptr : *found;
}

} // namespace ratcade::breakout
