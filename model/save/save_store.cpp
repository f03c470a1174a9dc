#include "model/save/save_store.h"

#include "model/common/logging.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

std::optional<SaveProblem> problemWith(const Encoded &encoded)
{
    const auto *damage = std::get_if<Damage>(&encoded);
    if (!damage)
        return std::nullopt;
    qCDebug(logSave) << "not writing what could not be read: field" << damage->field;
    return SaveProblem{.kind = SaveProblem::Kind::Unsavable, .damage = *damage};
}

std::optional<SaveProblem> asFailedWrite(const std::optional<FileError> &error)
{
    return error ? std::optional(SaveProblem{SaveProblem::Kind::WriteFailed, *error}) : std::nullopt;
}

} // namespace

SaveStore::SaveStore(const QString &folder)
    : m_folder(QDir(folder).absolutePath())
    , m_lock(m_folder)
    , m_backups(m_folder.filePath(u"backups"_s))
{
}

QString SaveStore::savePath() const
{
    return m_folder.filePath(u"save.json"_s);
}

QString SaveStore::backupPath() const
{
    return m_folder.filePath(u"save.backup.json"_s);
}

Loaded SaveStore::load()
{
    m_block.reset();
    m_damagedFiles.clear();
    const FolderLock::Claim claim = m_lock.claim();
    m_mayBeOvertaken = claim != FolderLock::Claim::Ours;
    if (claim == FolderLock::Claim::Taken)
        qCDebug(logSave) << "another instance has" << m_folder.path();

    const FileContents mainFile = readWholeFile(savePath(), MaxFileSize);
    const FileContents backupFile = readWholeFile(backupPath(), MaxFileSize);
    m_lastSeenBytes = mainFile.bytes;
    const std::optional<Decoded> main = examine(savePath(), mainFile);
    const bool isGoodCopy = main && std::holds_alternative<SaveData>(*main) && backupFile.bytes == mainFile.bytes;
    const std::optional<Decoded> backup = isGoodCopy ? main : examine(backupPath(), backupFile);
    const auto dataIn = [](const std::optional<Decoded> &file) {
        return file ? std::get_if<SaveData>(&*file) : nullptr;
    };

    Loaded loaded;
    loaded.problem = claim == FolderLock::Claim::Taken ? SaveProblem{SaveProblem::Kind::InUse} : m_block;
    if (const SaveData *data = dataIn(main)) {
        loaded.data = *data;
        m_loadedBytes = mainFile.bytes;
    } else if (main || backup) {
        const QList<Backups::Entry> older =
            dataIn(backup) || loaded.problem ? QList<Backups::Entry>() : m_backups.all();
        loaded.data = dataIn(backup) ? *dataIn(backup) : older.value(0).data;
        const Damage *damage = main ? std::get_if<Damage>(&*main) : nullptr;
        if (!loaded.problem)
            loaded.recovery = Recovery{damage ? *damage : Damage{}, dataIn(backup) || !older.isEmpty()};
    }

    if (loaded.recovery) {
        qCDebug(logSave) << (loaded.recovery->restoredBackup ? "going on from a backup" : "no backup; starting afresh");
        loaded.problem = save(loaded.data);
        loaded.recovery->setAsideAs = m_setAsideFiles.value(0);
    }
    if (!loaded.problem)
        loaded.problem = asFailedWrite(m_lock.obstacle());
    return loaded;
}

std::optional<SaveProblem> SaveStore::save(const SaveData &data)
{
    if (auto problem = prepareToWrite())
        return problem;
    const Encoded encoded = encodeReadably(data);
    if (auto problem = problemWith(encoded))
        return problem;
    const auto &bytes = std::get<QByteArray>(encoded);
    for (const QString &path : {savePath(), backupPath()}) {
        if (const auto error = writeWholeFile(path, bytes)) {
            qCDebug(logSave) << "cannot write" << path << error->reason;
            return asFailedWrite(error);
        }
        qCDebug(logSave) << "wrote" << bytes.size() << "bytes to" << path;
        m_lastSeenBytes = bytes;
    }
    // Last, and with no complaint if it fails: on a disk that is nearly full, the save itself comes first.
    if (!m_loadedBytes.isEmpty() && m_loadedBytes != bytes)
        m_backups.keep(std::exchange(m_loadedBytes, {}), Backups::Occasion::Start);
    return std::nullopt;
}

std::optional<SaveProblem> SaveStore::replace(const SaveData &present, const SaveData &next)
{
    if (auto problem = problemWith(encodeReadably(next)))
        return problem;
    if (auto problem = save(present))
        return problem;
    if (auto problem = keepAsReplaced(present))
        return problem;
    return save(next);
}

std::optional<SaveProblem> SaveStore::keepAsReplaced(const SaveData &data)
{
    const Encoded encoded = encodeReadably(data);
    if (auto problem = problemWith(encoded))
        return problem;
    return asFailedWrite(m_backups.keep(std::get<QByteArray>(encoded), Backups::Occasion::Replaced));
}

std::optional<SaveProblem> SaveStore::reclaim()
{
    m_mayBeOvertaken |= !m_lock.isHeld();
    const FolderLock::Claim claim = m_lock.claim();
    if (claim == FolderLock::Claim::Taken)
        return SaveProblem{SaveProblem::Kind::InUse};
    if (m_block)
        return m_block;
    if (auto problem = asFailedWrite(m_lock.obstacle()))
        return problem;
    if (!m_mayBeOvertaken)
        return std::nullopt;

    const FileContents file = readWholeFile(savePath(), MaxFileSize);
    if (file.error || (file.exists && file.bytes != m_lastSeenBytes))
        return SaveProblem{SaveProblem::Kind::Overtaken};
    m_mayBeOvertaken = false;
    return std::nullopt;
}

/// Empty if there is no such file. Notes what the file means for later writes.
std::optional<Decoded> SaveStore::examine(const QString &path, const FileContents &file)
{
    qCDebug(logSave) << "read" << file.bytes.size() << "bytes from" << path << file.error.value_or(FileError()).reason;
    if (file.error && !m_block)
        m_block = SaveProblem{SaveProblem::Kind::Unreadable, *file.error};
    if (!file.exists || file.error)
        return std::nullopt;

    Decoded decoded = decode(file.bytes);
    if (const auto *damage = std::get_if<Damage>(&decoded)) {
        qCDebug(logSave) << path << "is damaged: line" << damage->line << "field" << damage->field;
        m_damagedFiles.append(path);
    } else if (std::holds_alternative<FromNewerVersion>(decoded) && !m_block) {
        qCDebug(logSave) << path << "is from a newer version";
        m_block = SaveProblem{SaveProblem::Kind::NewerVersion, {.path = path}};
    }
    return decoded;
}

std::optional<FileError> SaveStore::setDamagedFilesAside()
{
    while (!m_damagedFiles.isEmpty()) {
        const QString newPath = freePath(m_folder, u"save.damaged-%1.json"_s);
        QFile file(endOfLinks(m_damagedFiles.first()));
        if (file.rename(newPath))
            m_setAsideFiles.append(newPath);
        else if (file.exists())
            return FileError{file.fileName(), file.errorString()};
        m_damagedFiles.removeFirst();
    }
    return std::nullopt;
}

std::optional<SaveProblem> SaveStore::prepareToWrite()
{
    if (auto problem = reclaim())
        return problem;
    return asFailedWrite(setDamagedFilesAside());
}

} // namespace ratcade::save
