#include "model/pet/rat.h"

#include "model/common/typed_text.h"

#include <algorithm>

namespace ratcade::pet {

Stats Stats::clamped() const
{
    return {std::clamp(hunger, 0, Max), std::clamp(health, 0, Max), std::clamp(happiness, 0, Max)};
}

std::optional<NameFault> checkName(const QString &name)
{
    const QString tidied = typed::tidy(name);
    if (!typed::isVisible(tidied))
        return NameFault::Empty;
    if (!typed::fits(tidied, Rat::MaxNameLength))
        return NameFault::TooLong;
    return std::nullopt;
}

} // namespace ratcade::pet
