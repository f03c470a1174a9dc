#pragma once

namespace ratcade::pet {

/// Tells a rat from its mates. A rat that came later has a higher one.
enum class RatId : int {};

} // namespace ratcade::pet
