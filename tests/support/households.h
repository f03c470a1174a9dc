#pragma once

#include "model/common/wallet.h"
#include "model/save/save_format.h"

namespace ratcade::test {

/// The models of the rat's tab, without a window.
struct Pets
{
    /// With one rat, Pip, that has its toys and has been kept for long enough that everything is open.
    explicit Pets(Money money = {100'000}, Seed seed = Seed{1});

    /// Past every limit but Care's own. Returns the newcomer, which is then the chosen rat.
    pet::RatId addMate(const QString &name, std::optional<pet::Variety> variety = {}, int friendship = 0);
    void setStats(pet::RatId id, pet::Stats stats);
    /// One day that keeps every rat well.
    void passGoodDay();
    save::SaveData saveData() const;

    Wallet wallet;
    pet::Care care;
    pet::PetWorld world;
};

/// Four happy, dressed rats that are close friends, in the large cage with at least 40 items out.
save::SaveData fullHousehold();

} // namespace ratcade::test
