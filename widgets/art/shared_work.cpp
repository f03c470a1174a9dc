#include "widgets/art/shared_work.h"

#include "model/common/other_core.h"

#include <QThreadPool>

namespace ratcade {

SharedWork::SharedWork(std::vector<std::function<void()>> tasks)
    : m_tasks(std::move(tasks))
    , m_help(onAnotherCore([this] { takeTasks(); }))
{
    setAutoDelete(false);
    QThreadPool::globalInstance()->start(this);
}

SharedWork::~SharedWork()
{
    m_next = m_tasks.size();
    dismissHelper();
}

void SharedWork::finish()
{
    takeTasks();
    dismissHelper();
}

void SharedWork::run()
{
    m_help();
    m_helped.release();
}

void SharedWork::takeTasks()
{
    for (std::size_t index = m_next++; index < m_tasks.size(); index = m_next++) {
        m_tasks[index]();
        QThread::yieldCurrentThread(); // the display server may be waiting for this core
    }
}

void SharedWork::dismissHelper()
{
    if (std::exchange(m_hasHelper, false) && !QThreadPool::globalInstance()->tryTake(this))
        m_helped.acquire();
}

} // namespace ratcade
