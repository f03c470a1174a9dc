#include "model/levels/library.h"

#include "model/common/logging.h"
#include "model/levels/foreign_folders.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace ratcade::breakout {
namespace {

QStringList packFilesIn(const QDir &folder)
{
    qCDebug(logPacks) << "looking in" << folder.path();
    QStringList files;
    for (const QString &name : folder.entryList(QDir::Files | QDir::System, QDir::Name)) {
        if (!name.endsWith(u".desktop")) // KBreakout's note on a pack
            files.append(folder.absoluteFilePath(name));
    }
    return files;
}

} // namespace

QStringList Library::installedFolders()
{
    return userFoldersOf(ForeignFormat::LBreakout) +
           packFoldersIn(QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation));
}

Library::Library(const QStringList &folders, const QString &ownFolder, QObject *parent)
    : QObject(parent)
    , m_folders(folders)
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

QStringList Library::installedFiles() const
{
    QStringList files;
    for (const QString &folder : m_ownFolder.isEmpty() ? m_folders : m_folders + QStringList{copiesFolder()})
        files += packFilesIn(folder);
    return files;
}

void Library::read(const QStringList &files)
{
    for (const QString &file : files) {
        const PackResult result = readPackFile(file);
        if (const auto *pack = std::get_if<Pack>(&result)) {
            qCDebug(logPacks) << "read" << pack->levels.size() << "levels from" << pack->path;
            insert(*pack);
        } else {
            m_errors.append(std::get<PackError>(result));
            qCDebug(logPacks) << "refused" << file << "at line" << m_errors.last().line;
        }
    }
}

void Library::discover(const QStringList &extraPaths)
{
    if (!std::exchange(m_hasReadInstalled, true))
        read(installedFiles());
    discoverOwn(extraPaths);
}

void Library::discoverOwn(const QStringList &extraPaths)
{
    if (!std::exchange(m_hasReadOwn, true)) {
        insert(campaign());
        read(m_ownFolder.isEmpty() ? QStringList() : packFilesIn(m_ownFolder));
    }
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

bool Library::canInstall(const Pack &pack) const
{
    const QString folder = QFileInfo(pack.path).absolutePath();
    const auto isIt = [&folder](const QString &known) { return QDir(known).absolutePath() == folder; };
    return pack.id != CampaignId && !pack.path.isEmpty() && !m_ownFolder.isEmpty() && !isOwn(pack) &&
           !isIt(copiesFolder()) && std::ranges::none_of(m_folders, isIt);
}

std::variant<PackPointer, PackError> Library::install(const Pack &pack)
{
    const QDir folder(copiesFolder());
    const QString name = QFileInfo(pack.path).fileName();
    Pack copy = pack;
    copy.path = folder.absoluteFilePath(name);
    for (int number = 2; QFileInfo(copy.path).isSymLink() || QFileInfo::exists(copy.path); ++number)
        copy.path = folder.absoluteFilePath(QString::number(number) + u'-' + name);
    QFile file(pack.path);
    if (folder.mkpath(QStringLiteral(".")); !file.copy(copy.path))
        return PackError{.cause = PackError::Cause::NotInstalled, .detail = file.errorString(), .path = pack.path};
    m_packs.removeOne(listedAt(pack.path));
    return add(copy);
}

QString Library::copiesFolder() const
{
    return QDir(m_ownFolder).filePath(QStringLiteral("installed"));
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
