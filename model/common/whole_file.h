#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

class QDir;

namespace ratcade {

struct FileError
{
    /// Unless it is the system that refuses, something other than a file is at the path.
    enum class Cause { System, Folder, Pipe, Socket, Device, BrokenLink };

    QString path;
    QString reason; ///< In the system's words.
    Cause cause = Cause::System;
};

struct FileContents
{
    bool exists = false;
    QByteArray bytes;
    std::optional<FileError> error;
};

/// What stands at \a path in place of a file. Opening it could wait for ever, and replacing it could do harm.
/// A link counts as what it leads to. One that dangles is in the way only if no file can be made at its end.
std::optional<FileError> obstacleAt(const QString &path);
/// The same for the file of a QLockFile, which follows no link.
std::optional<FileError> obstacleToLock(const QString &path);
/// The same for a place where a folder belongs.
std::optional<FileError> obstacleToFolder(const QString &path);

/// Reads at most one byte more than \a maxSize, which is enough to tell that a file is too large.
/// An obstacleAt() the path is an error.
FileContents readWholeFile(const QString &path, qint64 maxSize);

/// Replaces the file with \a bytes in one step. After an error or a kill, the old file is still whole.
/// A link stays a link, and an obstacleAt() the path is an error.
std::optional<FileError> writeWholeFile(const QString &path, const QByteArray &bytes);

/// Where the links from \a path end, whether or not a file is there. Move or remove that, and a link stays a link.
QString endOfLinks(const QString &path);

/// The first path in \a folder that is not taken, with a number from 1 for the "%1" in \a pattern.
QString freePath(const QDir &folder, const QString &pattern);

} // namespace ratcade
