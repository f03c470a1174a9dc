#include "model/save/backups.h"

#include "model/common/logging.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

// A file is named like "12-start.json". The number orders them, whatever the clock has done.
constexpr auto StartEnding = "-start.json"_L1;
constexpr auto ReplacedEnding = "-replaced.json"_L1;

qint64 numberOf(const QFileInfo &file)
{
    return file.fileName().section(u'-', 0, 0).toUInt();
}

bool isFromAStart(const QFileInfo &file)
{
    return file.fileName() == QString::number(numberOf(file)) + StartEnding;
}

} // namespace

Backups::Backups(const QString &folder)
    : m_folder(folder)
{
}

std::optional<FileError> Backups::keep(const QByteArray &bytes, Occasion occasion)
{
    m_folder.mkpath(u"."_s);
    const QString name =
        QString::number(numberOf(files().value(0)) + 1) + (occasion == Occasion::Start ? StartEnding : ReplacedEnding);
    if (auto error = writeWholeFile(m_folder.filePath(name), bytes))
        return error;
    qCDebug(logSave) << "kept the backup" << name;
    int starts = 0;
    for (const QFileInfo &file : files()) {
        if (isFromAStart(file) && file.isFile() && !file.isSymLink() && ++starts > MaxStarts)
            QFile::remove(file.filePath());
    }
    return std::nullopt;
}

QList<Backups::Entry> Backups::all() const
{
    QList<Entry> entries;
    for (const QFileInfo &file : files()) {
        const Decoded decoded = decode(readWholeFile(file.filePath(), MaxFileSize).bytes);
        if (const auto *data = std::get_if<SaveData>(&decoded))
            entries.append({isFromAStart(file) ? Occasion::Start : Occasion::Replaced, file.lastModified(), *data});
    }
    return entries;
}

QFileInfoList Backups::files() const
{
    QFileInfoList files = QDir(m_folder.path()).entryInfoList(QDir::AllEntries | QDir::System);
    files.removeIf([](const QFileInfo &file) {
        const QString name = file.fileName();
        return !name.endsWith(StartEnding, Qt::CaseInsensitive) && !name.endsWith(ReplacedEnding, Qt::CaseInsensitive);
    });
    std::ranges::sort(files, std::greater(), numberOf);
    return files;
}

} // namespace ratcade::save
