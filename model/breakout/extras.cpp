#include "model/breakout/extras.h"

#include "model/breakout/breakout_modes.h"
#include "model/levels/campaign.h"

namespace ratcade::breakout {
namespace {

bool isEarned(const Records &records, Extra extra)
{
    // A level has its star before the next is reached, and a skipped one has none.
    const PackRecord campaign = records.all().value(CampaignId.toString());
    const int lastCleared = campaign.stars.isEmpty() ? -1 : campaign.stars.lastKey();
    return std::max(campaign.levelReached, lastCleared + 1) >= LevelsToUnfold[extra];
}

bool hasBeenPlayed(const Records &records, Extra extra)
{
    const auto isRecorded = [&records](const auto &id) { return records.all().contains(id.key.toString()); };
    return (extra == Extra::Runs && std::ranges::any_of(MadeIds, isRecorded)) ||
           (extra == Extra::Bonus && std::ranges::any_of(BonusKeys, isRecorded));
}

bool isSetUp(const GameSetup &setup, Extra extra)
{
    return (extra == Extra::Bonus && setup.hasBonusLevels) ||
           (extra == Extra::Players && (setup.party != Party::Solo || setup.names != GameSetup().names));
}

} // namespace

int untriedExtras(const Records &records)
{
    return static_cast<int>(std::ranges::count_if(EnumValues<Extra>, [&records](Extra extra) {
        return isEarned(records, extra) && !hasBeenPlayed(records, extra);
    }));
}

bool isUnfolded(const BreakoutModes &modes, Extra extra)
{
    return isEarned(modes.records, extra) || hasBeenPlayed(modes.records, extra) ||
           isSetUp(modes.choices.setup(), extra);
}

} // namespace ratcade::breakout
