#pragma once

#include <QDate>

#include <chrono>
#include <functional>

namespace ratcade {

/// Tells the time on a clock that never goes back.
using TimeSource = std::function<std::chrono::nanoseconds()>;
/// Tells the player's date, which can jump in either direction.
using DateSource = std::function<QDate()>;

} // namespace ratcade
