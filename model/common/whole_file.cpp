#include "model/common/whole_file.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>

#include <algorithm>
#include <filesystem>

namespace ratcade {
namespace {

FileError obstacle(const QString &path, FileError::Cause cause, std::errc code = std::errc::operation_not_supported)
{
    return {path, QString::fromStdString(std::make_error_code(code).message()), cause};
}

} // namespace

std::optional<FileError> obstacleAt(const QString &path)
{
    using enum FileError::Cause;
    const QFileInfo info(path);
    if (info.isFile())
        return std::nullopt;
    if (info.isDir())
        return obstacle(path, Folder, std::errc::is_a_directory);
    if (info.exists()) {
        std::error_code ignored;
        const std::filesystem::file_status status = std::filesystem::status(info.filesystemFilePath(), ignored);
        if (std::filesystem::is_fifo(status))
            return obstacle(path, Pipe);
        return obstacle(path, std::filesystem::is_socket(status) ? Socket : Device);
    }
    // A link that runs in a circle, or into a folder that is gone, as on a disk that is not mounted.
    if (const QFileInfo end(endOfLinks(path)); info.isSymLink() && (end.isSymLink() || !end.dir().exists()))
        return obstacle(path, BrokenLink, std::errc::no_such_file_or_directory);
    return std::nullopt;
}

std::optional<FileError> obstacleToLock(const QString &path)
{
    if (const QFileInfo info(path); info.isSymLink() && !info.exists())
        return obstacle(path, FileError::Cause::BrokenLink, std::errc::no_such_file_or_directory);
    return obstacleAt(path);
}

std::optional<FileError> obstacleToFolder(const QString &path)
{
    return QFileInfo(path).isDir() ? std::nullopt : obstacleToLock(path);
}

FileContents readWholeFile(const QString &path, qint64 maxSize)
{
    QFile file(path);
    FileContents contents{.exists = QFileInfo::exists(path), // file.exists() can be true of a link that dangles
                          .error = obstacleAt(path)};
    if (!contents.exists || contents.error)
        return contents;
    if (file.open(QIODevice::ReadOnly))
        contents.bytes = file.read(std::min(file.size(), maxSize + 1));
    if (file.error() != QFileDevice::NoError)
        contents.error = FileError{path, file.errorString()};
    return contents;
}

std::optional<FileError> writeWholeFile(const QString &path, const QByteArray &bytes)
{
    if (auto error = obstacleToFolder(QFileInfo(path).path()))
        return error;
    if (auto error = obstacleAt(path))
        return error;
    // commit() alone can report success after a short write or a failed flush, and install a truncated file.
    QSaveFile file(endOfLinks(path));
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return FileError{path, file.errorString()};
}

QString endOfLinks(const QString &path)
{
    constexpr int MaxLinks = 40; // as on Linux
    QFileInfo info(path);
    // From the real folder, since Qt resolves a ".." in a link by the text of the path.
    for (int count = 0; count < MaxLinks && info.isSymLink(); ++count)
        info.setFile(QFileInfo(QDir(info.dir().canonicalPath()), info.fileName()).symLinkTarget());
    return info.filePath();
}

QString freePath(const QDir &folder, const QString &pattern)
{
    int number = 1;
    while (folder.exists(pattern.arg(number)) || QFileInfo(folder, pattern.arg(number)).isSymLink())
        ++number;
    return folder.absoluteFilePath(pattern.arg(number));
}

} // namespace ratcade
