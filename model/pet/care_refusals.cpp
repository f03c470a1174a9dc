// What Care allows, and why not.

#include "model/common/wallet.h"
#include "model/pet/care.h"

#include <algorithm>

namespace ratcade::pet {

std::optional<Refusal> Care::refusalToStartDay() const
{
    if (!hasLivingRat())
        return Refusal::NoRat;
    if (m_rat->newToy)
        return Refusal::NewToyWaiting;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToFeed() const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    const auto isFull = [](const Rat &rat) { return rat.stats.hunger == 0; };
    if (isFull(*m_rat) && std::ranges::all_of(m_household.mates, isFull))
        return Refusal::Full;
    if (!m_wallet.canAfford(mealPrice()))
        return Refusal::TooExpensive;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToBuy(Toy toy) const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (infoOf(toy).breed != m_rat->breed)
        return Refusal::WrongBreed;
    if (toys().contains(toy))
        return Refusal::AlreadyOwned;
    if (!m_wallet.canAfford(ToyPrice))
        return Refusal::TooExpensive;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToPlay(Toy toy) const
{
    if (hasLivingRat() && m_rat->newToy == toy)
        return std::nullopt;
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (!toys().contains(toy))
        return Refusal::NotOwned;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToVisitVet() const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (moodOf(m_rat->stats) != Mood::Ill)
        return Refusal::NotIll;
    if (!m_wallet.canAfford(VetPrice))
        return Refusal::TooExpensive;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToTreat() const
{
    return hasLivingRat() && m_rat->treatToday ? Refusal::HadTreatToday : refusalToSplurge(TreatPrice);
}

std::optional<Refusal> Care::refusalToBuy(Furnishing furnishing) const
{
    return m_household.furnishings.contains(furnishing) ? Refusal::AlreadyOwned : refusalToSplurge(priceOf(furnishing));
}

std::optional<Refusal> Care::refusalToPerform(Trick trick) const
{
    if (!hasLivingRat())
        return Refusal::NoRat;
    if (!m_rat->knows(trick))
        return Refusal::NotLearned;
    if (moodOf(m_rat->stats) == Mood::Ill)
        return Refusal::TooIll;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToTeach(Trick trick) const
{
    if (!hasLivingRat())
        return Refusal::NoRat;
    if (m_rat->skills.stars[trick] == Skills::MaxStars)
        return Refusal::Mastered;
    if (m_rat->bond < bondToTeach(trick))
        return Refusal::NotYet;
    if (moodOf(m_rat->stats) == Mood::Ill)
        return Refusal::TooIll;
    if (m_rat->skills.hadLessonToday)
        return Refusal::HadLessonToday;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToAdoptMate() const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (!isUnlocked(Unlock::Mates))
        return Refusal::NotYet;
    if (ratCount() == Household::MaxRats)
        return Refusal::NoRoom;
    return refusalToSplurge(matePrice());
}

std::optional<Refusal> Care::refusalToRetire() const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (m_rat->stage() != LifeStage::Elder)
        return Refusal::TooYoung;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToSplurge(Money price) const
{
    if (!hasLivingRat())
        return Refusal::NoRat;
    if (!m_wallet.canAfford(price))
        return Refusal::TooExpensive;
    if (m_wallet.balance() - price <= BeddingPrice)
        return Refusal::NeededForBedding;
    return std::nullopt;
}

} // namespace ratcade::pet
