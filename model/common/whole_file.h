#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

class QDir;

namespace ratcade {

struct FileError
{
    QString path;
    QString reason; ///< In the system's words.
};

struct FileContents
{
    bool exists = false;
    QByteArray bytes;
    std::optional<FileError> error;
};

/// Reads at most one byte more than \a maxSize, which is enough to tell that a file is too large.
/// A pipe or a device reads as empty.
FileContents readWholeFile(const QString &path, qint64 maxSize);

/// Replaces the file with \a bytes in one step. After an error or a kill, the old file is still whole.
std::optional<FileError> writeWholeFile(const QString &path, const QByteArray &bytes);

/// The first path in \a folder that is not taken, with a number from 1 for the "%1" in \a pattern.
QString freePath(const QDir &folder, const QString &pattern);

} // namespace ratcade
