#include "model/pet/care.h"

#include "model/common/typed_text.h"
#include "model/common/wallet.h"

#include <algorithm>

namespace ratcade::pet {

namespace {

/// Returns whether the first item had to make room.
template <typename Item>
bool appendRolling(qsizetype limit, QList<Item> &list, const Item &item)
{
    const bool isFull = list.size() >= limit;
    if (isFull)
        list.removeFirst();
    list.append(item);
    return isFull;
}

} // namespace

Care::Care(Wallet &wallet, Seed seed, QObject *parent)
    : QObject(parent)
    , m_wallet(wallet)
    , m_random(seed)
{
}

QList<RatId> Care::ratIds() const
{
    QList<RatId> ids;
    for (const Place &place : m_places) {
        if (place.rat)
            ids.append(place.id);
    }
    return ids;
}

const Rat *Care::findRat(RatId id) const
{
    const auto place = std::ranges::find(m_places, id, &Place::id);
    return place != m_places.end() && place->rat ? &*place->rat : nullptr;
}

std::optional<Refusal> Care::refusalToStartDay() const
{
    if (!hasLivingRat())
        return Refusal::NoRat;
    if (rat()->newToy)
        return Refusal::NewToyWaiting;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToFeed() const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (rat()->stats.hunger == 0)
        return Refusal::Full;
    if (!m_wallet.canAfford(FoodPrice))
        return Refusal::TooExpensive;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToBuy(Toy toy) const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (infoOf(toy).breed != rat()->breed)
        return Refusal::WrongBreed;
    if (rat()->toys.contains(toy))
        return Refusal::AlreadyOwned;
    if (!m_wallet.canAfford(ToyPrice))
        return Refusal::TooExpensive;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToPlay(Toy toy) const
{
    if (hasLivingRat() && rat()->newToy == toy)
        return std::nullopt;
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (!rat()->toys.contains(toy))
        return Refusal::NotOwned;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToVisitVet() const
{
    if (const auto refusal = refusalToStartDay())
        return refusal;
    if (moodOf(rat()->stats) != Mood::Ill)
        return Refusal::NotIll;
    if (!m_wallet.canAfford(VetPrice))
        return Refusal::TooExpensive;
    return std::nullopt;
}

std::optional<Refusal> Care::refusalToTreat() const
{
    return hasLivingRat() && rat()->treatToday ? Refusal::HadTreatToday : refusalToSplurge(TreatPrice);
}

std::optional<Refusal> Care::refusalToBuy(Furnishing furnishing) const
{
    return m_household.furnishings.contains(furnishing) ? Refusal::AlreadyOwned : refusalToSplurge(priceOf(furnishing));
}

std::optional<Refusal> Care::refusalToPerform(Trick trick) const
{
    if (!hasLivingRat())
        return Refusal::NoRat;
    if (!rat()->knows(trick))
        return Refusal::NotLearned;
    if (moodOf(rat()->stats) == Mood::Ill)
        return Refusal::TooIll;
    return std::nullopt;
}

DayReport Care::forecast(Action action) const
{
    return liveDay(rat()->stats, balanceAtDawn(), action);
}

std::optional<Ending> Care::endingAfter(Action action) const
{
    return forecast(action).ending;
}

void Care::restore(const std::optional<Rat> &rat, const Household &household)
{
    replaceChosenRat(rat);
    m_household = household;
    emit changed();
}

void Care::adopt(Breed breed, const QString &name)
{
    if (hasLivingRat() || checkName(name))
        return;
    replaceChosenRat(Rat{.name = typed::tidy(name),
                         .breed = breed,
                         .personality = m_random.pick(Personalities).id,
                         .favourite = m_random.pick(Treats).id});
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
    chosenRat().toys.append(toy);
    chosenRat().newToy = toy;
    m_wallet.setBalance(m_wallet.balance() - ToyPrice);
    emit toyBought(toy);
    emit changed();
}

void Care::declineNewToy()
{
    if (hasLivingRat() && rat()->newToy)
        endDay(Action::BuyToy, rat()->newToy);
}

void Care::finishPlay(Toy toy, PlayResult result)
{
    if (!refusalToPlay(toy))
        endDay(rat()->newToy ? Action::BuyAndPlay : Action::Play, toy, result);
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
    Rat &rat = chosenRat();
    const int joy = treat == rat.favourite ? FavouriteTreatHappiness : TreatHappiness;
    m_lastChange = (rat.stats + Stats{.happiness = joy}).clamped() - rat.stats;
    rat.stats = rat.stats + m_lastChange;
    rat.treatToday = treat;
    if (!rat.treatsTried.contains(treat))
        rat.treatsTried.append(treat);
    m_wallet.setBalance(m_wallet.balance() - TreatPrice);
    emit treatGiven(treat);
    emit changed();
}

void Care::buyFurnishing(Furnishing furnishing)
{
    if (refusalToBuy(furnishing))
        return;
    m_household.furnishings.append(furnishing);
    m_furnishingCostToday = m_furnishingCostToday + priceOf(furnishing);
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
    if (!std::exchange(chosenRat().wasStrokedToday, true))
        emit changed();
}

void Care::keepStory(const KeptStory &story)
{
    if (m_household.scrapbook.size() >= Household::MaxStories) {
        emit limitReached(Limit::Stories);
        return;
    }
    m_household.scrapbook.append(story);
    emit changed();
}

void Care::replaceChosenRat(const std::optional<Rat> &rat)
{
    m_places[m_chosenPlace] = {RatId{++m_ratsSeen}, rat};
    m_lastDay.reset();
    m_lastChange = {};
    m_furnishingCostToday = {};
}

/// liveDay() charges for a toy, but a new toy has been paid for already.
Money Care::balanceAtDawn() const
{
    return m_wallet.balance() + (rat()->newToy ? ToyPrice : Money{});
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
    const int kindnesses = int{rat()->wasStrokedToday} + int{rat()->treatToday == rat()->favourite};
    return isGoodDay(stats) ? std::min(BondPerGoodDay + kindnesses * BondPerKindness, MaxBond - rat()->bond) : 0;
}

void Care::endDay(Action action, std::optional<Toy> toy, PlayResult result)
{
    Rat &rat = chosenRat();
    DayReport day = liveDay(rat.stats, balanceAtDawn(), action, result);
    day.bondGain = bondGainAfter(day.after);
    rat.stats = day.after;
    rat.age = std::min(rat.age + 1, Rat::MaxAge);
    rat.bond += day.bondGain;
    rat.ending = day.ending;
    const bool diaryRolled =
        appendRolling(Rat::MaxDiaryDays, rat.diary, {rat.age, action, rat.stats, rat.bond, toy, rat.treatToday});
    rat.newToy.reset();
    rat.treatToday.reset();
    rat.wasStrokedToday = false;
    const bool albumRolled =
        rat.ending && appendRolling(Household::MaxEarlierRats, m_household.earlierRats, EarlierRat::of(rat));

    m_lastDay = day;
    m_lastChange = day.change();
    m_furnishingCostToday = {};
    m_wallet.setBalance(day.balance);
    emit dayEnded(day);
    emit changed();
    if (diaryRolled)
        emit limitReached(Limit::DiaryDays);
    if (albumRolled)
        emit limitReached(Limit::EarlierRats);
}

} // namespace ratcade::pet
