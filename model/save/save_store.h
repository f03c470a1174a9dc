#pragma once

#include "model/save/backups.h"
#include "model/save/folder_lock.h"

#include <QDir>

namespace ratcade::save {

/// Why the game on screen is not on disk.
struct SaveProblem
{
    enum class Kind {
        InUse,        ///< Another instance owns the save, for as long as it runs.
        NewerVersion, ///< The save is from a later release.
        Unreadable,   ///< The save exists but cannot be read, so it must not be replaced.
        WriteFailed,  ///< Trying again can mend it.
        Overtaken,    ///< Another instance has saved since this one loaded, and has left. Loading again mends it.
        Unsavable,    ///< The game holds more than a save can, so it would not be read back.
    };

    Kind kind = Kind::WriteFailed;
    FileError error;
    Damage damage; ///< For Unsavable.

    /// Whether it arose in writing, so that the player had no warning before the progress was made.
    bool isFromWriting() const { return kind == Kind::WriteFailed || kind == Kind::Unsavable; }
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

/// The save and its backup in one folder. It never deletes or overwrites a file that it could not read, and never
/// writes one that it would not.
class SaveStore
{
public:
    explicit SaveStore(const QString &folder);

    QString savePath() const;
    QString backupPath() const;
    const Backups &backups() const { return m_backups; }

    /// Claims the folder until this object is destroyed, and reads the save. Call it before save().
    Loaded load();
    /// Claims the folder again if it is not ours. Returns what stands in the way of saving.
    std::optional<SaveProblem> reclaim();
    const FolderLock &lock() const { return m_lock; }
    /// Keeps \a data among the backups as a replaced game.
    std::optional<SaveProblem> keepAsReplaced(const SaveData &data);
    /// Writes the save, and then the same as the backup. The first time, it also keeps the save that was loaded.
    std::optional<SaveProblem> save(const SaveData &data);
    /// Saves \a next, but only once \a present is safe among the backups.
    std::optional<SaveProblem> replace(const SaveData &present, const SaveData &next);

private:
    std::optional<Decoded> examine(const QString &path, const FileContents &file);
    std::optional<FileError> setDamagedFilesAside();
    std::optional<SaveProblem> prepareToWrite();

    QDir m_folder;
    FolderLock m_lock;
    Backups m_backups;
    QByteArray m_loadedBytes; ///< The save as it was loaded, until it has been backed up.
    /// Why saving would destroy data. Once set, nothing is written until the next load().
    std::optional<SaveProblem> m_block;
    QStringList m_damagedFiles;
    QStringList m_setAsideFiles;
    QByteArray m_lastSeenBytes;
    /// Whether the folder has been open to another instance since those bytes were seen.
    bool m_mayBeOvertaken = false;
};

} // namespace ratcade::save
