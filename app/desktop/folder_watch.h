#pragma once

#include <QTimer>

class QFileSystemWatcher;

namespace ratcade {

/// Tells when files come to a folder or leave it. It goes on if the folder is deleted and made again.
class FolderWatch : public QObject
{
    Q_OBJECT

public:
    /// It begins a moment later, so that it costs the start nothing, and with a first changed().
    explicit FolderWatch(QString folder);

signals:
    /// Once for a burst of changes.
    void changed();

private:
    void report();
    bool watchAfresh();

    QString m_folder;
    QFileSystemWatcher *m_watcher = nullptr;
    QTimer m_delay{this};
};

} // namespace ratcade
