#pragma once

#include "model/common/whole_file.h"
#include "model/levels/pack_reader.h"

#include <QDir>
#include <QLockFile>

#include <memory>

namespace ratcade::editor {

/// The file that a pack was opened from or saved to, as it was then.
struct Origin
{
    QString fileName;
    QByteArray checksum;

    static Origin of(const QString &fileName, const QByteArray &bytes);
    friend bool operator==(const Origin &, const Origin &) = default;
};

/// Keeps unsaved work on disk, so that it outlives a crash. Each running instance has a locked file of its own.
class Autosave
{
public:
    struct Recovered
    {
        breakout::PackResult pack; ///< The path of an error is where its file has been set aside.
        Origin origin;
    };

    explicit Autosave(const QString &folder);

    /// Takes over the work of an instance that has died, if there is any. Call it before keep().
    std::optional<Recovered> recover();
    std::optional<FileError> keep(const breakout::Pack &pack, const Origin &origin);
    void clear();

private:
    bool claim(const QString &path);

    QDir m_folder;
    std::unique_ptr<QLockFile> m_lock;
    QString m_path;
};

} // namespace ratcade::editor
