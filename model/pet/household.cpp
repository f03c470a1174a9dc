#include "model/pet/household.h"

#include <algorithm>

namespace ratcade::pet {

int Household::friendship(RatId one, RatId other) const
{
    const auto found = std::ranges::find_if(friendships, [=](const Friendship &pair) {
        return one != other && pair.includes(one) && pair.includes(other);
    });
    return found == friendships.end() ? 0 : found->points;
}

} // namespace ratcade::pet
