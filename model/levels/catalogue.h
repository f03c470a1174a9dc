#pragma once

#include "model/levels/library.h"

#include <QSet>

namespace ratcade::breakout {

/// Enough of a pack to list it.
struct PackSummary
{
    QString id;
    QString path;
    QString title;
    QString author;
    int levelCount = 0;
    std::optional<PackError> error; ///< If the file is no good pack, and then only the path is set.

    static PackSummary of(const Pack &pack);
};

/// Every pack that can be played. Of the installed ones, which may be thousands, it keeps only a summary, and it reads
/// them a few at a time so that no window waits.
class Catalogue : public QObject
{
    Q_OBJECT

public:
    /// \a library must outlive this object.
    explicit Catalogue(Library &library, QObject *parent = nullptr);

    /// The library's packs and the installed ones, with the same levels listed once, and then the bad files.
    QList<PackSummary> entries() const;
    /// Of the good installed packs that have been read.
    QStringList installedPaths() const;
    bool isReading() const { return !m_unread.isEmpty(); }
    /// As the library lists it, or else from its file.
    std::variant<PackPointer, PackError> open(const PackSummary &entry) const;

    /// Reads the first files now, and the others from the event loop. It does so once.
    void startReading();
    void finishReading();

signals:
    void changed();

private:
    void read(qsizetype count);
    void readOn();

    Library &m_library;
    QList<PackSummary> m_installed;
    QStringList m_unread;
    bool m_hasStarted = false;
};

} // namespace ratcade::breakout
