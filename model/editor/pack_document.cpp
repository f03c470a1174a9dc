#include "model/editor/pack_document.h"

#include "model/levels/pack_writer.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace ratcade::editor {

using namespace breakout;

namespace {

QByteArray bytesIn(const QString &path)
{
    return readWholeFile(path, Pack::MaxFileSize).bytes;
}

} // namespace

PackDocument::PackDocument(Library &library, const QString &draftFolder, QObject *parent)
    : QObject(parent)
    , m_library(library)
    , m_autosave(draftFolder)
{
    // From the event loop, so that undoing many steps at once writes once.
    connect(&m_draft, &Draft::changed, this, [this] {
        if (!std::exchange(m_isAutosaveStale, true))
            QMetaObject::invokeMethod(this, &PackDocument::autosave, Qt::QueuedConnection);
    });
}

PackDocument::~PackDocument()
{
    blockSignals(true);
    autosave();
}

bool PackDocument::hasUnsavedWork() const
{
    return !m_baseline || m_baseline->title != m_draft.pack().title || m_baseline->levels != m_draft.pack().levels;
}

bool PackDocument::editsInPlace(const Pack &pack) const
{
    // A file written by hand has comments and a layout that saving would destroy.
    Pack untitled = pack;
    untitled.title.clear();
    const QByteArray bytes = m_library.isOwn(pack) ? bytesIn(pack.path) : QByteArray();
    return !bytes.isEmpty() && (bytes == writePack(pack) || bytes == writePack(untitled));
}

void PackDocument::recover()
{
    const auto recovered = m_autosave.recover();
    if (!recovered)
        return;
    if (const auto *error = std::get_if<PackError>(&recovered->pack)) {
        m_recoveryError = *error;
        return;
    }
    m_baseline.reset();
    m_origin = recovered->origin;
    m_draft.open(std::get<Pack>(recovered->pack));
}

void PackDocument::open(const Pack &pack, int level)
{
    // An own pack may have been saved since it was read, even a moment ago in answer to the question about unsaved
    // work.
    const PackResult reread = m_library.isOwn(pack) ? readPackFile(pack.path) : pack;
    const Pack &latest = std::holds_alternative<Pack>(reread) ? std::get<Pack>(reread) : pack;
    m_origin = editsInPlace(latest) ? Origin::of(QFileInfo(pack.path).fileName(), bytesIn(pack.path)) : Origin{};
    m_draft.open(latest, level);
    m_baseline = m_draft.pack();
    autosave();
}

void PackDocument::discard()
{
    if (!m_baseline)
        m_origin = {};
    m_draft.open(m_baseline.value_or(Pack{}), m_draft.current());
    m_baseline = m_draft.pack();
    autosave();
}

std::optional<WriteFault> PackDocument::save()
{
    const QDir folder(m_library.ownFolder());
    folder.mkpath(u"."_s);
    // If something else has changed the file since, both versions are kept.
    const bool isAsLeft = hasFile() && Origin::of(m_origin.fileName, bytesIn(pathOf(m_origin))) == m_origin;
    const QString path = isAsLeft ? pathOf(m_origin) : freePath(folder, fileStem() + u"-%1.ratpack"_s);
    const QByteArray bytes = writePack(m_draft.pack());
    if (auto fault = write(path, bytes))
        return fault;

    m_origin = Origin::of(QFileInfo(path).fileName(), bytes);
    m_baseline = m_draft.pack();
    m_isAutosaveStale = true;
    m_library.add(std::get<Pack>(readPack(bytes, path)));
    autosave();
    return std::nullopt;
}

std::optional<WriteFault> PackDocument::deletePack()
{
    const QString path = pathOf(m_origin);
    const QDir bin(QDir(m_library.ownFolder()).filePath(u"deleted"_s));
    bin.mkpath(u"."_s);
    QFile file(path);
    if (file.exists() && !file.rename(freePath(bin, fileStem() + u"-%1.ratpack"_s)))
        return WriteFault{WriteFault::Cause::Refused, {bin.path(), file.errorString()}};
    m_library.remove(path);
    open({});
    return std::nullopt;
}

PackPointer PackDocument::savedPack() const
{
    return isSaved() ? m_library.listedAt(pathOf(m_origin)) : nullptr;
}

std::optional<WriteFault> PackDocument::write(const QString &path, const QByteArray &bytes)
{
    if (bytes.size() > Pack::MaxFileSize)
        return WriteFault{WriteFault::Cause::TooLarge, {.path = path}};
    if (const auto error = writeWholeFile(path, bytes))
        return WriteFault{WriteFault::Cause::Refused, *error};
    return std::nullopt;
}

QString PackDocument::fileStem() const
{
    static const QRegularExpression word(u"[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}]{0,29}"_s);
    constexpr int MaxLength = 50; // characters, of up to 4 bytes each; a file name may have 255 bytes
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(m_draft.pack().title)) {
        if (words.join(u'-').size() + match.capturedLength() < MaxLength)
            words.append(match.captured());
    }
    return words.isEmpty() ? u"levels"_s : words.join(u'-');
}

QString PackDocument::pathOf(const Origin &origin) const
{
    return QDir(m_library.ownFolder()).absoluteFilePath(origin.fileName);
}

void PackDocument::autosave()
{
    if (!std::exchange(m_isAutosaveStale, false))
        return;
    m_autosaveFault.reset();
    if (hasUnsavedWork())
        m_autosaveFault = m_autosave.keep(m_draft.pack(), m_origin);
    else
        m_autosave.clear();
    emit stateChanged();
}

} // namespace ratcade::editor
