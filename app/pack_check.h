#pragma once

#include "app/command_line.h"

namespace ratcade {

/// The answer to --check-pack: a line of path, levels and brick cells for each good file, and an error for each bad
/// one. Warnings go with the errors, but leave the exit code alone.
Reply checkPacks(const QStringList &paths);

} // namespace ratcade
