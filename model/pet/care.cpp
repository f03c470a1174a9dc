#include "model/pet/care.h"

#include "model/common/typed_text.h"
#include "model/common/wallet.h"

#include <algorithm>

namespace ratcade::pet {

Care::Care(Wallet &wallet, QObject *parent)
    : QObject(parent)
    , m_wallet(wallet)
{
}

std::optional<Refusal> Care::refusalToFeed() const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (m_rat->stats.hunger == 0)
        return Refusal::Full;
    if (!m_wallet.canAfford(FoodPrice))
        return Refusal::TooExpensive;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToBuy(Toy toy) const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (infoOf(toy).breed != m_rat->breed)
        return Refusal::WrongBreed;
    if (m_rat->toys.contains(toy))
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
    if (!m_rat->toys.contains(toy))
        return Refusal::NotOwned;
    return std::nullopt;
}

std::optional<Ending> Care::endingAfter(Action action) const
{
    return liveDay(m_rat->stats, balanceAtDawn(), action).ending;
}

void Care::restore(const std::optional<Rat> &rat)
{
    m_rat = rat;
    m_lastDay.reset();
    emit changed();
}

void Care::adopt(Breed breed, const QString &name)
{
    if (hasLivingRat() || checkName(name))
        return;
    m_rat = Rat{.name = typed::tidy(name), .breed = breed};
    m_lastDay.reset();
    m_wallet.setBalance(std::max(m_wallet.balance(), Wallet::StartingBalance));
    emit adopted();
    emit changed();
}

void Care::feed()
{
    if (!refusalToFeed())
        endDay(Action::Feed);
}

void Care::rest()
{
    if (!refusalToStartDay())
        endDay(Action::Rest);
}

void Care::buyToy(Toy toy)
{
    if (refusalToBuy(toy))
        return;
    m_rat->toys.append(toy);
    m_rat->newToy = toy;
    m_wallet.setBalance(m_wallet.balance() - ToyPrice);
    emit changed();
}

void Care::declineNewToy()
{
    if (hasLivingRat() && m_rat->newToy)
        endDay(Action::BuyToy);
}

void Care::finishPlay(Toy toy, PlayResult result)
{
    if (!refusalToPlay(toy))
        endDay(m_rat->newToy ? Action::BuyAndPlay : Action::Play, result);
}

std::optional<Refusal> Care::refusalToStartDay() const
{
    if (!hasLivingRat())
        return Refusal::NoRat;
    if (m_rat->newToy)
        return Refusal::NewToyWaiting;
    return std::nullopt;
}

/// liveDay() charges for a toy, but a new toy has been paid for already.
Money Care::balanceAtDawn() const
{
    return m_wallet.balance() + (m_rat->newToy ? ToyPrice : Money{});
}

void Care::endDay(Action action, PlayResult result)
{
    const DayReport day = liveDay(m_rat->stats, balanceAtDawn(), action, result);
    m_rat->stats = day.after;
    m_rat->age = std::min(m_rat->age + 1, Rat::MaxAge);
    m_rat->newToy.reset();
    m_rat->ending = day.ending;
    m_lastDay = day;
    m_wallet.setBalance(day.balance);
    emit dayEnded(day);
    emit changed();
}

} // namespace ratcade::pet
