#include "model/common/other_core.h"

#ifdef __linux__
#include <sched.h>
#endif

namespace ratcade {

std::function<void()> onAnotherCore(std::function<void()> task)
{
#ifdef __linux__
    return [task = std::move(task), busyCore = sched_getcpu()] {
        if (cpu_set_t all; sched_getcpu() == busyCore && sched_getaffinity(0, sizeof all, &all) == 0) {
            cpu_set_t others = all;
            CPU_CLR(busyCore, &others);
            sched_setaffinity(0, sizeof others, &others); // moves the thread, or fails if there is no other core
            sched_setaffinity(0, sizeof all, &all);
        }
        task();
    };
#else
    return task;
#endif
}

} // namespace ratcade
