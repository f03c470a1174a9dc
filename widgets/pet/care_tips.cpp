#include "widgets/pet/care_tips.h"

#include <array>

namespace ratcade::pet {

std::optional<QString> CareTips::forDay(int age)
{
    if (age == 0 || age % EveryDays != 0)
        return std::nullopt;
    const std::array tips{
        tr("Real rats get lonely. They do best with at least one other rat to live with."),
        tr("When a rat hops about for joy, its owners call it popcorning."),
        tr("Cheese is only a rare treat for real rats. Their everyday food is rat pellets."),
        tr("A blissful rat may grind its teeth until its eyes jiggle. That is called boggling."),
        tr("Never give a real rat chocolate, onion, grapes or rhubarb."),
        tr("A rat’s teeth grow all its life, so it is glad of things to gnaw."),
        tr("Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep."),
        tr("Whiskers help a rat to balance and find its way. They must never be cut."),
        tr("Rats laugh when they are tickled, and dream when they sleep."),
        tr("Choose a ceramic bowl: a metal one rings with sounds too high for us to hear."),
        tr("Real rats can learn to fetch, and even to give a high five."),
        tr("Reddish tears are not blood, but they can mean that a rat is ill or stressed."),
    };
    return tips[static_cast<std::size_t>(age / EveryDays - 1) % tips.size()];
}

} // namespace ratcade::pet
