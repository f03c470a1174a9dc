#include "model/levels/catalogue.h"

#include <QTimer>

namespace ratcade::breakout {

PackSummary PackSummary::of(const Pack &pack)
{
    return {pack.id, pack.path, pack.title, pack.authors().value(0), static_cast<int>(pack.levels.size())};
}

Catalogue::Catalogue(Library &library, QObject *parent)
    : QObject(parent)
    , m_library(library)
{
    connect(&library, &Library::changed, this, &Catalogue::changed);
}

QList<PackSummary> Catalogue::entries() const
{
    QList<PackSummary> all;
    QSet<QString> ids;
    for (const PackPointer &pack : m_library.packs()) {
        all.append(PackSummary::of(*pack));
        if (!m_library.isOwn(*pack))
            ids.insert(pack->id);
    }
    for (const PackSummary &entry : m_installed) {
        if (entry.error || !ids.contains(entry.id))
            all.append(entry);
        ids.insert(entry.id);
    }
    for (const PackError &error : m_library.errors()) {
        if (std::ranges::count(m_installed, error.path, &PackSummary::path) == 0)
            all.append({.path = error.path, .error = error});
    }
    std::ranges::stable_partition(all, [](const PackSummary &entry) { return !entry.error; });
    return all;
}

QStringList Catalogue::installedPaths() const
{
    QStringList paths;
    for (const PackSummary &entry : m_installed) {
        if (!entry.error && !m_library.isHomeMade({.path = entry.path}))
            paths.append(entry.path);
    }
    return paths;
}

std::variant<PackPointer, PackError> Catalogue::open(const PackSummary &entry) const
{
    if (entry.error)
        return *entry.error;
    if (const PackPointer listed = m_library.listedAt(entry.path))
        return listed;
    PackResult result = readPackFile(entry.path);
    if (auto *pack = std::get_if<Pack>(&result))
        return std::make_shared<const Pack>(std::move(*pack));
    return std::get<PackError>(result);
}

void Catalogue::startReading()
{
    constexpr int FilesAtFirst = 60;
    if (std::exchange(m_hasStarted, true))
        return;
    m_unread = m_library.installedFiles();
    read(FilesAtFirst);
    emit changed();
    readOn();
}

void Catalogue::finishReading()
{
    startReading();
    if (isReading()) {
        read(m_unread.size());
        emit changed();
    }
}

void Catalogue::read(qsizetype count)
{
    for (; count > 0 && isReading(); --count) {
        const QString path = m_unread.takeFirst();
        const PackResult result = readPackFile(path);
        const auto *pack = std::get_if<Pack>(&result);
        m_installed.append(pack ? PackSummary::of(*pack)
                                : PackSummary{.path = path, .error = std::get<PackError>(result)});
    }
}

/// The list changes only once more, at the end, so that it does not shift under the pointer.
void Catalogue::readOn()
{
    constexpr int FilesAtOnce = 12;
    if (!isReading())
        return;
    QTimer::singleShot(0, this, [this] {
        read(FilesAtOnce);
        if (!isReading())
            emit changed();
        readOn();
    });
}

} // namespace ratcade::breakout
