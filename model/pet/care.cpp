#include "model/pet/care.h"

#include "model/common/typed_text.h"
#include "model/common/wallet.h"

#include <algorithm>

namespace ratcade::pet {

namespace {

template <typename Item>
void appendUpTo(qsizetype limit, QList<Item> &list, const Item &item)
{
    if (list.size() >= limit)
        list.removeFirst();
    list.append(item);
}

} // namespace

Care::Care(Wallet &wallet, Seed seed, QObject *parent)
    : QObject(parent)
    , m_wallet(wallet)
    , m_random(seed)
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

std::optional<Ending> Care::endingAfter(Action action) const
{
    return liveDay(m_rat->stats, balanceAtDawn(), action).ending;
}

void Care::restore(const std::optional<Rat> &rat, const Household &household)
{
    m_rat = rat;
    m_household = household;
    m_lastDay.reset();
    m_lastChange = {};
    emit changed();
}

void Care::adopt(Breed breed, const QString &name)
{
    if (hasLivingRat() || checkName(name))
        return;
    m_rat = Rat{.name = typed::tidy(name),
                .breed = breed,
                .personality = m_random.pick(Personalities).id,
                .favourite = m_random.pick(Treats).id};
    m_lastDay.reset();
    m_lastChange = {};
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
    emit toyBought(toy);
    emit changed();
}

void Care::declineNewToy()
{
    if (hasLivingRat() && m_rat->newToy)
        endDay(Action::BuyToy, m_rat->newToy);
}

void Care::finishPlay(Toy toy, PlayResult result)
{
    if (!refusalToPlay(toy))
        endDay(m_rat->newToy ? Action::BuyAndPlay : Action::Play, toy, result);
}

void Care::visitVet()
{
    if (!refusalToVisitVet())
        endDay(Action::VisitVet);
}

void Care::giveTreat(Treat treat)
{
    if (refusalToTreat())
        return;
    const int joy = treat == m_rat->favourite ? FavouriteTreatHappiness : TreatHappiness;
    m_lastChange = (m_rat->stats + Stats{.happiness = joy}).clamped() - m_rat->stats;
    m_rat->stats = m_rat->stats + m_lastChange;
    m_rat->treatToday = treat;
    if (!m_rat->treatsTried.contains(treat))
        m_rat->treatsTried.append(treat);
    m_wallet.setBalance(m_wallet.balance() - TreatPrice);
    emit treatGiven(treat);
    emit changed();
}

void Care::buyFurnishing(Furnishing furnishing)
{
    if (refusalToBuy(furnishing))
        return;
    m_household.furnishings.append(furnishing);
    m_wallet.setBalance(m_wallet.balance() - priceOf(furnishing));
    emit furnished();
    emit changed();
}

void Care::performTrick(Trick trick)
{
    if (!refusalToPerform(trick))
        emit trickPerformed(trick);
}

void Care::stroke()
{
    if (!hasLivingRat())
        return;
    emit stroked();
    if (!std::exchange(m_rat->wasStrokedToday, true))
        emit changed();
}

void Care::keepStory(const KeptStory &story)
{
    appendUpTo(Household::MaxStories, m_household.scrapbook, story);
    emit changed();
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

/// A purchase that takes no day must leave more than tonight's bedding, so that it can never end the game.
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

int Care::bondGainAfter(Stats stats) const
{
    const int kindnesses = int{m_rat->wasStrokedToday} + int{m_rat->treatToday == m_rat->favourite};
    return isGoodDay(stats) ? std::min(BondPerGoodDay + kindnesses * BondPerKindness, MaxBond - m_rat->bond) : 0;
}

void Care::endDay(Action action, std::optional<Toy> toy, PlayResult result)
{
    Rat &rat = *m_rat;
    DayReport day = liveDay(rat.stats, balanceAtDawn(), action, result);
    day.bondGain = bondGainAfter(day.after);
    rat.stats = day.after;
    rat.age = std::min(rat.age + 1, Rat::MaxAge);
    rat.bond += day.bondGain;
    rat.ending = day.ending;
    appendUpTo(Rat::MaxDiaryDays, rat.diary, {rat.age, action, rat.stats, rat.bond, toy, rat.treatToday});
    rat.newToy.reset();
    rat.treatToday.reset();
    rat.wasStrokedToday = false;
    if (rat.ending)
        appendUpTo(Household::MaxEarlierRats, m_household.earlierRats, EarlierRat::of(rat));

    m_lastDay = day;
    m_lastChange = day.change();
    m_wallet.setBalance(day.balance);
    emit dayEnded(day);
    emit changed();
}

} // namespace ratcade::pet
