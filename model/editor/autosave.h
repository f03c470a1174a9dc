#pragma once

#include "model/common/whole_file.h"
#include "model/levels/pack_reader.h"

#include <QDir>
#include <QLockFile>

#include <memory>

namespace ratcade::editor {

struct WriteFault
{
    enum class Cause { TooLarge, Refused };

    Cause cause = Cause::Refused;
    FileError error;
};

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
    /// Far more than a pack may have, so that even the most levels, with a drop in every cell, come back.
    static constexpr qint64 MaxFileSize = qint64{80} * 1024 * 1024;

    struct Recovered
    {
        breakout::PackResult pack; ///< The path of an error is where its file is now.
        Origin origin;
    };

    explicit Autosave(const QString &folder);

    /// Takes over the work of an instance that has died, if there is any. Call it before keep().
    std::optional<Recovered> recover();
    /// Writes nothing that recover() would refuse.
    std::optional<WriteFault> keep(const breakout::Pack &pack, const Origin &origin);
    void clear();

private:
    Recovered readClaimed();
    bool claim(const QString &path);

    QDir m_folder;
    std::unique_ptr<QLockFile> m_lock;
    QString m_path;
};

} // namespace ratcade::editor
