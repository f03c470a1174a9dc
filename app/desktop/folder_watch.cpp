#include "app/desktop/folder_watch.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

using namespace std::chrono_literals;

namespace ratcade {
namespace {

/// Long enough for whoever is deleting the folder to finish.
constexpr auto BurstTime = 200ms;

} // namespace

FolderWatch::FolderWatch(QString folder)
    : m_folder(std::move(folder))
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &FolderWatch::report);
    m_delay.start(BurstTime);
}

void FolderWatch::report()
{
    if (!m_watcher) {
        m_watcher = new QFileSystemWatcher(this);
        connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
            if (!m_delay.isActive())
                m_delay.start();
        });
    }
    const bool existed = watchAfresh();
    emit changed();
    if (!existed &&
        watchAfresh()) // a receiver has made the folder again, and files may have come before it was watched
        m_delay.start();
}

/// A deleted folder that holds an open file, such as our lock, stays watched in place of its successor.
bool FolderWatch::watchAfresh()
{
    if (!m_watcher->directories().isEmpty())
        m_watcher->removePath(m_folder);
    return QFileInfo(m_folder).isDir() && m_watcher->addPath(m_folder);
}

} // namespace ratcade
