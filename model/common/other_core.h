#pragma once

#include <functional>

namespace ratcade {

/// Returns \a task for another thread to run, such that it starts on another core than the caller's, if there is one.
///
/// Linux, above all in a virtual machine, tends to queue a thread on the core that started it. A task of a few
/// milliseconds then only holds up the thread that it was meant to help.
std::function<void()> onAnotherCore(std::function<void()> task);

} // namespace ratcade
