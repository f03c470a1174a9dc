#include "model/common/whole_file.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>

#include <algorithm>

namespace ratcade {

FileContents readWholeFile(const QString &path, qint64 maxSize)
{
    QFile file(path);
    FileContents contents{.exists = file.exists()};
    if (!contents.exists)
        return contents;
    if (const QFileInfo info(path); !info.isFile() && !info.isDir()) // opening a pipe or a device could wait for ever
        return contents;
    if (file.open(QIODevice::ReadOnly))
        contents.bytes = file.read(std::min(file.size(), maxSize + 1));
    if (file.error() != QFileDevice::NoError)
        contents.error = FileError{path, file.errorString()};
    return contents;
}

std::optional<FileError> writeWholeFile(const QString &path, const QByteArray &bytes)
{
    // commit() alone can report success after a short write or a failed flush, and install a truncated file.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return FileError{path, file.errorString()};
}

QString freePath(const QDir &folder, const QString &pattern)
{
    int number = 1;
    while (folder.exists(pattern.arg(number)))
        ++number;
    return folder.absoluteFilePath(pattern.arg(number));
}

} // namespace ratcade
