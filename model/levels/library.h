#pragma once

#include "model/levels/pack_reader.h"

#include <QObject>

#include <memory>

namespace ratcade::breakout {

using PackPointer = std::shared_ptr<const Pack>;

/// The packs that the player can choose from. It reads nothing until it is asked to.
class Library : public QObject
{
    Q_OBJECT

public:
    /// Where LBreakout2, LBreakoutHD and KBreakout keep their packs.
    static QStringList installedFolders();

    /// \a ownFolder holds the player's own packs, and \a folders those of other games.
    explicit Library(const QStringList &folders, const QString &ownFolder = {}, QObject *parent = nullptr);

    const QString &ownFolder() const { return m_ownFolder; }
    bool isOwn(const Pack &pack) const;
    /// Own, or a file of the editor's kind that is not installed.
    bool isHomeMade(const Pack &pack) const;

    /// The campaign, then the rest by title. Packs with the same levels are listed once, but each own file is listed.
    const QList<PackPointer> &packs() const { return m_packs; }
    /// The files in the folders that are no good packs.
    const QList<PackError> &errors() const { return m_errors; }

    /// The files in the folders of other games, unread.
    QStringList installedFiles() const;

    /// Like discover(), but leaves out the folders of other games.
    void discoverOwn(const QStringList &extraPaths = {});
    /// Reads the files at \a extraPaths, and the folders if they have not been read yet.
    void discover(const QStringList &extraPaths = {});
    /// Returns the pack as listed, which may be an earlier one with the same levels and warnings. An own pack
    /// replaces what was read from its file before.
    PackPointer add(const Pack &pack);
    /// Whether \a pack comes from a file that is in none of the folders.
    bool canInstall(const Pack &pack) const;
    /// Copies its file to where it will always be found. Requires canInstall().
    std::variant<PackPointer, PackError> install(const Pack &pack);
    /// Stops listing the pack from the file at \a path.
    void remove(const QString &path);
    /// Reads what it takes to find listed(): \a path first, and then everything.
    PackPointer find(const QString &id, const QString &path);
    /// The pack with that \a id, or else the own pack at \a path, whose levels the player has since edited.
    /// Null unless it is among packs().
    PackPointer listed(const QString &id, const QString &path) const;
    PackPointer listedAt(const QString &path) const;

signals:
    void changed();

private:
    QString copiesFolder() const;
    void read(const QStringList &files);
    PackPointer insert(const Pack &pack);

    QStringList m_folders;
    QString m_ownFolder;
    QList<PackPointer> m_packs;
    QList<PackError> m_errors;
    bool m_hasReadOwn = false;
    bool m_hasReadInstalled = false;
};

} // namespace ratcade::breakout
