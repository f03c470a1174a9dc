#pragma once

#include "model/common/whole_file.h"
#include "model/save/save_format.h"

#include <QDateTime>
#include <QDir>

namespace ratcade::save {

/// Older saves to go back to, in a folder of their own.
class Backups
{
public:
    enum class Occasion {
        Start,    ///< The save as it was when the game started. Only the latest are kept.
        Replaced, ///< The game that an import or a restore replaced. These are never deleted.
    };
    static constexpr int MaxStarts = 10;

    struct Entry
    {
        Occasion occasion = Occasion::Start;
        QDateTime time;
        SaveData data;
    };

    explicit Backups(const QString &folder);

    std::optional<FileError> keep(const QByteArray &bytes, Occasion occasion);
    /// Those that can be read, the newest first.
    QList<Entry> all() const;
    /// What stands in the place of the folder, so that nothing can be kept.
    std::optional<FileError> obstacle() const { return obstacleToFolder(m_folder.path()); }

private:
    /// All that has the name of a backup, even if it is no file. The newest first.
    QFileInfoList files() const;

    QDir m_folder;
};

} // namespace ratcade::save
