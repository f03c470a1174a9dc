#pragma once

namespace ratcade::pet {

/// Tells one rat from every other that has lived in the household since the program started.
enum class RatId : int {};

} // namespace ratcade::pet
