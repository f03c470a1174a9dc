#include "model/editor/autosave.h"

#include "model/common/logging.h"
#include "model/levels/pack_writer.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace ratcade::editor {

using namespace breakout;

namespace {

/// A draft is a pack with this comment as its first line, followed by the checksum and the name of its origin.
const auto OriginMark = "# unsaved changes to: "_ba;
constexpr int MaxInstances = 100;

Origin originIn(const QByteArray &bytes)
{
    if (!bytes.startsWith(OriginMark))
        return {};
    const QByteArrayList words = bytes.left(bytes.indexOf('\n')).mid(OriginMark.size()).trimmed().split(' ');
    return {QFileInfo(QString::fromUtf8(QByteArray::fromPercentEncoding(words.value(1)))).fileName(), words.value(0)};
}

QString lockOf(const QString &draftPath)
{
    return draftPath + u".lock"_s;
}

std::optional<FileError> obstacleToDraft(const QString &path)
{
    const auto obstacle = obstacleAt(path);
    return obstacle ? obstacle : obstacleToLock(lockOf(path));
}

} // namespace

Origin Origin::of(const QString &fileName, const QByteArray &bytes)
{
    return {fileName, QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex()};
}

Autosave::Autosave(const QString &folder)
    : m_folder(folder)
{
}

std::optional<Autosave::Recovered> Autosave::recover()
{
    std::optional<Recovered> refused;
    for (const QFileInfo &file :
         m_folder.entryInfoList({u"draft-*.ratpack"_s}, QDir::AllEntries | QDir::System, QDir::Time)) {
        if (const auto obstacle = obstacleToDraft(file.filePath()))
            refused = {readPackFile(obstacle->path)}; // which tells what it is, without opening it
        else if (file.exists() && claim(file.filePath()))
            return readClaimed();
    }
    return refused;
}

std::optional<WriteFault> Autosave::keep(const Pack &pack, const Origin &origin)
{
    m_folder.mkpath(u"."_s);
    for (int number = 1; m_path.isEmpty(); ++number) {
        const QString path = m_folder.filePath(u"draft-%1.ratpack"_s.arg(number));
        // Where no lock can be made, writing will fail too, and tell why.
        if (!QFile::exists(path) && !claim(path) && number >= MaxInstances)
            m_path = path;
    }
    qCDebug(logEditor) << "autosaving to" << m_path;
    const QByteArray mark = OriginMark + origin.checksum + ' ' + origin.fileName.toUtf8().toPercentEncoding() + '\n';
    const QByteArray bytes = (origin.fileName.isEmpty() ? QByteArray() : mark) + writePack(pack);
    if (bytes.size() > MaxFileSize)
        return WriteFault{WriteFault::Cause::TooLarge, {.path = m_path}};
    if (const auto error = writeWholeFile(m_path, bytes))
        return WriteFault{WriteFault::Cause::Refused, *error};
    return std::nullopt;
}

void Autosave::clear()
{
    if (!m_path.isEmpty())
        QFile::remove(endOfLinks(std::exchange(m_path, {})));
    m_lock.reset();
}

Autosave::Recovered Autosave::readClaimed()
{
    qCDebug(logEditor) << "recovering" << m_path;
    const FileContents contents = readWholeFile(m_path, MaxFileSize);
    Recovered recovered{readPack(contents.bytes, {}, MaxFileSize), originIn(contents.bytes)};
    if (auto *error = std::get_if<PackError>(&recovered.pack)) {
        if (contents.error)
            *error = {.cause = PackError::Cause::Unreadable, .detail = contents.error->reason};
        const QString aside = freePath(m_folder, u"damaged-%1.ratpack"_s);
        error->path = QFile::rename(endOfLinks(m_path), aside) ? aside : m_path;
        m_path.clear(); // if it could not be moved, it must not be overwritten either
        m_lock.reset();
    }
    return recovered;
}

bool Autosave::claim(const QString &path)
{
    if (obstacleToDraft(path))
        return false;
    m_lock = std::make_unique<QLockFile>(lockOf(path));
    if (!m_lock->tryLock(0))
        return false;
    m_path = path;
    return true;
}

} // namespace ratcade::editor
