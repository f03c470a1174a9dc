// How a day passes for the rats in Care, and how they leave.

#include "model/common/wallet.h"
#include "model/pet/care.h"
#include "model/pet/shared_day.h"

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

int bondGainOf(const Rat &rat, Stats after)
{
    const int kindnesses = int{rat.wasStrokedToday} + int{rat.treatToday == rat.favourite};
    return isGoodDay(after) ? std::min(BondPerGoodDay + kindnesses * BondPerKindness, MaxBond - rat.bond) : 0;
}

/// A point for a day that is good for both, one more if both were stroked, and one if they are alike.
int friendshipGainOf(const Rat &one, const Rat &other)
{
    if (!isGoodDay(one.stats) || !isGoodDay(other.stats))
        return 0;
    return 1 + int{one.wasStrokedToday && other.wasStrokedToday} + int{one.personality == other.personality};
}

} // namespace

DayReport Care::forecast(Action action) const
{
    return liveSharedDay(*m_rat, m_household, balanceAtDawn(), action).constFirst();
}

std::optional<Ending> Care::endingAfter(Action action) const
{
    return forecast(action).ending;
}

void Care::retire()
{
    if (refusalToRetire())
        return;
    News news;
    if (m_household.mates.isEmpty()) {
        m_household.spareToys += std::exchange(m_rat->toys, {});
        m_rat->ending = Ending::Retired;
        remember(*m_rat, news);
    } else {
        sendAway(chosenId(), Ending::Retired, news);
    }
    emit chosenChanged();
    tell(news);
}

void Care::bringCloser(int points)
{
    News news;
    for (Friendship &pair : m_household.friendships)
        befriend(pair, points, news);
    tell(news);
}

/// A day charges for a toy, but a new toy has been paid for already.
Money Care::balanceAtDawn() const
{
    return m_wallet.balance() + (m_rat->newToy ? ToyPrice : Money{});
}

void Care::endDay(Action action, std::optional<Toy> toy, PlayResult result)
{
    News news;
    const RatId chosenAtDawn = chosenId();
    const int daysBefore = daysKept();
    QList<DayReport> days = liveSharedDay(*m_rat, m_household, balanceAtDawn(), action, result);
    const QList<Rat *> rats = everyRat();
    for (qsizetype index = 0; index < rats.size(); ++index)
        passNight(*rats[index], days[index], days[index].action == Action::Rest ? std::nullopt : toy, news);
    for (Friendship &pair : m_household.friendships)
        befriend(pair, friendshipGainOf(*findRat(pair.first), *findRat(pair.second)), news);
    for (Rat *rat : rats) {
        rat->newToy.reset();
        rat->treatToday.reset();
        rat->wasStrokedToday = false;
        rat->skills.hadLessonToday = false;
    }
    m_household.days = std::min(daysBefore + 1, Rat::MaxAge);
    m_furnishingCostToday = {};

    const DayReport day = days.constFirst();
    for (const RatId id : day.leaving)
        sendAway(id, Ending::Rehomed, news);
    for (const Unlock unlock : EnumValues<Unlock>) {
        if (UnlockDays[unlock] == daysBefore + 1)
            news.milestones.append({chosenId(), unlock});
    }
    if (day.ending)
        endGame(*day.ending, news);

    m_wallet.setBalance(day.balance);
    if (chosenId() != chosenAtDawn)
        emit chosenChanged();
    emit dayEnded(day);
    tell(news);
}

void Care::passNight(Rat &rat, DayReport &day, std::optional<Toy> toy, News &news)
{
    day.bondGain = bondGainOf(rat, day.after);
    for (const TrickInfo &trick : Tricks) {
        if (!rat.knows(trick.id) && rat.bond + day.bondGain >= trick.bond)
            news.milestones.append({rat.id, trick.id});
    }
    if (stageAt(rat.age + 1) != rat.stage())
        news.milestones.append({rat.id, stageAt(rat.age + 1)});
    rat.stats = day.after;
    rat.age = std::min(rat.age + 1, Rat::MaxAge);
    rat.bond += day.bondGain;
    if (appendRolling(Rat::MaxDiaryDays, rat.diary, {rat.age, day.action, rat.stats, rat.bond, toy, rat.treatToday}))
        news.limits.append(Limit::DiaryDays);
    m_recent[rat.id] = {day, day.change()};
}

void Care::befriend(Friendship &pair, int points, News &news)
{
    const Closeness before = closenessAt(pair.points);
    pair.points = std::min(pair.points + points, Friendship::MaxPoints);
    if (const Closeness now = closenessAt(pair.points); now != before)
        news.milestones.append({pair.first, NewCloseness{pair.second, now}});
}

/// Requires another rat, which is chosen if need be.
void Care::sendAway(RatId id, Ending ending, News &news)
{
    QList<Rat> &mates = m_household.mates;
    const auto mate = std::ranges::find(mates, id, &Rat::id);
    Rat rat = mate == mates.end() ? *std::exchange(m_rat, mates.takeFirst()) : mates.takeAt(mate - mates.begin());
    rat.ending = ending;
    remember(rat, news);
    news.departures.append(EarlierRat::of(rat));
    m_household.spareToys += rat.toys;
    m_household.friendships.removeIf([id](const Friendship &pair) { return pair.includes(id); });
    m_recent.erase(id);
}

/// The toys go with the rats.
void Care::endGame(Ending ending, News &news)
{
    while (!m_household.mates.isEmpty())
        sendAway(m_household.mates.constFirst().id, ending, news);
    m_household.spareToys.clear();
    m_rat->ending = ending;
    remember(*m_rat, news);
    news.milestones.clear();
    news.departures.clear();
}

void Care::remember(const Rat &rat, News &news)
{
    if (appendRolling(Household::MaxEarlierRats, m_household.earlierRats, EarlierRat::of(rat)))
        news.limits.append(Limit::EarlierRats);
}

void Care::tell(const News &news)
{
    emit changed();
    for (const EarlierRat &rat : news.departures)
        emit ratLeft(rat);
    for (const Milestone &milestone : news.milestones) {
        const auto *friendship = std::get_if<NewCloseness>(&milestone.what);
        if (findRat(milestone.rat) && (!friendship || findRat(friendship->with)))
            emit milestoneReached(milestone);
    }
    for (const Limit limit : news.limits)
        emit limitReached(limit);
}

} // namespace ratcade::pet
