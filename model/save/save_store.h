#pragma once

#include "model/save/backups.h"

#include <QDir>
#include <QLockFile>

namespace ratcade::save {

/// Why the game on screen is not on disk.
struct SaveProblem
{
    enum class Kind {
        InUse,        ///< Another instance owns the save.
        NewerVersion, ///< The save is from a later release.
        Unreadable,   ///< The save exists but cannot be read, so it must not be replaced.
        WriteFailed,  ///< The only kind that trying again can mend.
    };

    Kind kind = Kind::WriteFailed;
    FileError error;
};

/// What was done about a damaged or missing save.
struct Recovery
{
    Damage damage;
    bool restoredBackup = false;
    QString setAsideAs; ///< The damaged file's new path. Empty if there was no file, or it could not be moved.
};

struct Loaded
{
    SaveData data;
    std::optional<Recovery> recovery;
    std::optional<SaveProblem> problem;
};

/// The save and its backup in one folder. It never deletes or overwrites a file that it could not read.
class SaveStore
{
public:
    explicit SaveStore(const QString &folder);

    QString savePath() const;
    QString backupPath() const;
    const Backups &backups() const { return m_backups; }

    /// Claims the folder until this object is destroyed, and reads the save. Call it once, before save().
    Loaded load();
    /// Writes the save, and then the same as the backup. The first time, it also keeps the save that was loaded.
    std::optional<SaveProblem> save(const SaveData &data);
    /// Saves \a next, but only once \a present is safe among the backups.
    std::optional<SaveProblem> replace(const SaveData &present, const SaveData &next);

private:
    enum class Claim { Ours, Taken, Failed };

    Claim claimFolder();
    std::optional<Decoded> examine(const QString &path, const FileContents &file);
    std::optional<FileError> setDamagedFilesAside();
    std::optional<SaveProblem> prepareToWrite();

    QDir m_folder;
    QLockFile m_lock;
    Backups m_backups;
    QByteArray m_loadedBytes; ///< The save as it was loaded, until it has been backed up.
    /// Why saving would destroy data. Once set, nothing more is written.
    std::optional<SaveProblem> m_block;
    QStringList m_damagedFiles;
    QStringList m_setAsideFiles;
    QByteArray m_lastSeenBytes;
};

} // namespace ratcade::save
