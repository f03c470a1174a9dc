#pragma once

#include "model/common/whole_file.h"

#include <QDir>
#include <QLockFile>

#include <memory>

namespace ratcade::save {

/// The right to write to a folder. Unlike a bare QLockFile, it notices when its file has been deleted or replaced.
class FolderLock
{
public:
    enum class Claim { Ours, Taken, Failed };

    explicit FolderLock(const QDir &folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// Makes the folder if need be, and never waits.
    Claim claim();
    /// Looks at the disk each time.
    bool isHeld() const;
    /// Whether it was claimed, and is no longer held.
    bool isLost() const { return m_file && !isHeld(); }
    /// Whether anyone, alive or dead, has left a lock.
    bool exists() const;
    /// What stands in the place of the lock's file, so that every claim fails.
    std::optional<FileError> obstacle() const { return obstacleToLock(path()); }

private:
    QString path() const;
    void dropIfLost();

    QDir m_folder;
    std::unique_ptr<QLockFile> m_file;
    QByteArray m_contents;
};

} // namespace ratcade::save
