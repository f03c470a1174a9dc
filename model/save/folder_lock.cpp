#include "model/save/folder_lock.h"

#include <QUuid>

#include <vector>

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

constexpr qint64 MaxLockSize = 4096;

} // namespace

FolderLock::FolderLock(const QDir &folder)
    : m_folder(folder)
{
}

FolderLock::~FolderLock()
{
    dropIfLost();
}

FolderLock::Claim FolderLock::claim()
{
    dropIfLost();
    if (m_file)
        return Claim::Ours;
    if (obstacle())
        return Claim::Failed;

    m_folder.mkpath(u"."_s);
    auto file = std::make_unique<QLockFile>(path());
    if (!file->tryLock(0)) {
        // On a read-only disk, a dead instance's lock cannot be removed, and would pass for a live one.
        const bool isTaken = file->error() == QLockFile::LockFailedError && QFileInfo(m_folder.path()).isWritable();
        return isTaken ? Claim::Taken : Claim::Failed;
    }
    // A last line, which QLockFile ignores, tells this claim from any other of the same process.
    if (QFile mark(path()); mark.open(QIODevice::Append))
        mark.write(QUuid::createUuid().toByteArray());
    m_contents = readWholeFile(path(), MaxLockSize).bytes;
    m_file = std::move(file);
    return Claim::Ours;
}

bool FolderLock::isHeld() const
{
    return m_file && readWholeFile(path(), MaxLockSize).bytes == m_contents;
}

bool FolderLock::exists() const
{
    return QFile::exists(path());
}

QString FolderLock::path() const
{
    return m_folder.filePath(u"save.lock"_s);
}

/// Destroying a QLockFile deletes whatever has its name, which may by now be another instance's lock.
void FolderLock::dropIfLost()
{
    if (!isLost())
        return;
    static auto &neverDestroyed = *new std::vector<std::unique_ptr<QLockFile>>;
    neverDestroyed.push_back(std::move(m_file));
}

} // namespace ratcade::save
