#pragma once

// The released path and name of what SaveProblem holds.

#include "model/common/whole_file.h"

namespace ratcade::save {

using FileError = ratcade::FileError;

} // namespace ratcade::save
