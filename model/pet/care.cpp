#include "model/pet/care.h"

#include "model/common/typed_text.h"
#include "model/common/wallet.h"

#include <algorithm>

namespace ratcade::pet {

Care::Care(Wallet &wallet, Seed seed, QObject *parent)
    : QObject(parent)
    , m_wallet(wallet)
    , m_random(seed)
{
}

QList<RatId> Care::ratIds() const
{
    QList<RatId> ids = m_rat ? QList{m_rat->id} : QList<RatId>();
    for (const Rat &mate : m_household.mates)
        ids.append(mate.id);
    std::ranges::sort(ids);
    return ids;
}

const Rat *Care::findRat(RatId id) const
{
    if (m_rat && m_rat->id == id)
        return &*m_rat;
    const auto mate = std::ranges::find(m_household.mates, id, &Rat::id);
    return mate == m_household.mates.end() ? nullptr : &*mate;
}

QList<Toy> Care::toys() const
{
    QList<Toy> all = m_household.spareToys;
    for (const RatId id : ratIds())
        all += findRat(id)->toys;
    return all;
}

bool Care::hasEveryToy() const
{
    return std::ranges::all_of(toysOf(m_rat->breed), [owned = toys()](Toy toy) { return owned.contains(toy); });
}

Toy Care::toyFor(MiniGame game) const
{
    const QList<Toy> owned = toys();
    const Toy own = EnumArray<MiniGame, Toy>{toysOf(m_rat->breed)}[game];
    const auto other = std::ranges::find(owned, game, [](Toy toy) { return infoOf(toy).game; });
    return owned.contains(own) || other == owned.end() ? own : *other;
}

Money Care::matePrice() const
{
    constexpr std::array<Money, Household::MaxRats - 1> Prices{{{120}, {400}, {900}}};
    return Prices.at(m_household.mates.size());
}

void Care::restore(const std::optional<Rat> &rat, const Household &household)
{
    m_rat = rat;
    m_household = household;
    m_recent.clear();
    m_furnishingCostToday = {};
    emit chosenChanged();
    emit changed();
}

void Care::adopt(Breed breed, const QString &name)
{
    if (hasLivingRat() || checkName(name))
        return;
    m_household.days = daysKept();
    m_rat = newRat(breed, name, std::nullopt);
    m_recent.clear();
    m_furnishingCostToday = {};
    m_wallet.setBalance(std::max(m_wallet.balance(), Wallet::StartingBalance));
    emit adopted();
    tell({.milestones = {{chosenId(), Arrival()}}});
}

void Care::adoptMate(Breed breed, const QString &name, std::optional<Variety> variety, int friendship)
{
    if (refusalToAdoptMate() || checkName(name))
        return;
    const Money price = matePrice();
    const Rat newcomer = newRat(breed, name, variety);
    for (const RatId id : ratIds())
        m_household.friendships.append({id, newcomer.id, friendship});
    m_household.days = daysKept();
    m_household.mates.append(*std::exchange(m_rat, newcomer));
    m_wallet.setBalance(m_wallet.balance() - price);
    emit chosenChanged();
    tell({.milestones = {{chosenId(), Arrival()}}});
}

void Care::choose(RatId id)
{
    const auto mate = std::ranges::find(m_household.mates, id, &Rat::id);
    if (mate == m_household.mates.end() || refusalToStartDay())
        return;
    m_household.days = daysKept();
    std::swap(*mate, *m_rat);
    emit chosenChanged();
    emit changed();
}

void Care::rename(const QString &name)
{
    if (!hasLivingRat() || checkName(name))
        return;
    m_rat->name = typed::tidy(name);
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
    Rat &rat = *m_rat;
    const int joy = treat == rat.favourite ? FavouriteTreatHappiness : TreatHappiness;
    const Stats before = std::exchange(rat.stats, (rat.stats + Stats{.happiness = joy}).clamped());
    m_recent[rat.id].change = rat.stats - before;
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
    payForCage(priceOf(furnishing));
}

void Care::payForCage(Money price)
{
    m_furnishingCostToday = m_furnishingCostToday + price;
    m_wallet.setBalance(m_wallet.balance() - price);
    if (price > Money{})
        emit furnished();
    emit changed();
}

void Care::giveUp(Toy toy)
{
    m_household.spareToys.removeOne(toy);
    for (Rat *rat : everyRat())
        rat->toys.removeOne(toy);
    emit changed();
}

void Care::giveUp(Furnishing furnishing)
{
    m_household.furnishings.removeOne(furnishing);
    emit changed();
}

void Care::giveUp(Garment garment)
{
    for (Rat *rat : everyRat())
        std::ranges::replace(rat->outfit, std::optional(garment), std::optional<Garment>());
    emit changed();
}

void Care::performTrick(Trick trick)
{
    if (!refusalToPerform(trick))
        emit trickPerformed(trick);
}

void Care::passLesson(Trick trick)
{
    if (refusalToTeach(trick))
        return;
    News news;
    if (!m_rat->knows(trick))
        news.milestones.append({chosenId(), trick});
    ++m_rat->skills.stars[trick];
    m_rat->skills.hadLessonToday = true;
    tell(news);
}

void Care::finishRun(const QList<Tile> &obstacles, int points)
{
    if (!hasLivingRat())
        return;
    Skills &skills = m_rat->skills;
    for (const Tile tile : EnumValues<Tile>)
        skills.practice[tile] = std::min(skills.practice[tile] + int{obstacles.contains(tile)}, Skills::MaxPractice);
    skills.bestCourse = std::clamp(points, skills.bestCourse, Skills::MaxCoursePoints);
    emit changed();
}

void Care::stroke()
{
    strokeRat(chosenId());
}

void Care::strokeRat(RatId id)
{
    if (!hasLivingRat() || !findRat(id))
        return;
    emit stroked();
    const QList<Rat *> rats = everyRat();
    if (!std::exchange((*std::ranges::find(rats, id, &Rat::id))->wasStrokedToday, true))
        emit changed();
}

void Care::playByHand()
{
    if (!hasLivingRat())
        return;
    bool isNews = false;
    for (Rat *rat : everyRat())
        isNews |= !std::exchange(rat->wasStrokedToday, true);
    if (isNews)
        emit changed();
}

void Care::dress(const Outfit &outfit)
{
    if (!hasLivingRat() || std::exchange(m_rat->outfit, outfit) == outfit)
        return;
    emit changed();
    emit dressed();
}

void Care::keepStory(const KeptStory &story)
{
    QList<Plot> &told = m_household.plotsTold;
    if (!told.contains(story.plot))
        told.append(story.plot);
    if (told.size() == PlotCount)
        told.clear();
    if (m_household.scrapbook.size() < Household::MaxStories)
        m_household.scrapbook.append(story);
    else
        emit limitReached(Limit::Stories);
    emit changed();
    emit storyTold();
}

const Care::Recent &Care::recent() const
{
    static const Recent nothing;
    const auto found = m_recent.find(chosenId());
    return found == m_recent.end() ? nothing : found->second;
}

QList<Rat *> Care::everyRat()
{
    QList<Rat *> rats{&*m_rat};
    for (Rat &mate : m_household.mates)
        rats.append(&mate);
    return rats;
}

Rat Care::newRat(Breed breed, const QString &name, std::optional<Variety> variety)
{
    const QList<RatId> ids = ratIds();
    return {.name = typed::tidy(name),
            .breed = variety ? Varieties[*variety].breed : breed,
            .personality = m_random.pick(Personalities).id,
            .favourite = m_random.pick(Treats).id,
            .id = RatId{ids.isEmpty() ? 0 : static_cast<int>(ids.constLast()) + 1},
            .variety = variety};
}

} // namespace ratcade::pet
