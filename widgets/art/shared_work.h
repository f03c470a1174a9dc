#pragma once

#include <QRunnable>
#include <QSemaphore>

#include <atomic>
#include <functional>
#include <vector>

namespace ratcade {

/// Tasks that a thread of the global pool starts on at once. Their owner joins in when it needs the results, so it
/// never waits for longer than one task takes.
class SharedWork final : private QRunnable
{
public:
    /// Each of the \a tasks runs at most once, on either thread.
    explicit SharedWork(std::vector<std::function<void()>> tasks);
    /// Drops the tasks that have not begun, and waits for the one that has.
    ~SharedWork() override;
    Q_DISABLE_COPY_MOVE(SharedWork)

    /// Afterwards every task has run.
    void finish();

private:
    void run() override;
    void takeTasks();
    void dismissHelper();

    std::vector<std::function<void()>> m_tasks;
    std::atomic<std::size_t> m_next = 0;
    std::function<void()> m_help;
    QSemaphore m_helped;
    bool m_hasHelper = true;
};

} // namespace ratcade
