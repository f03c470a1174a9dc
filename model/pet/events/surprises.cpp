#include "model/pet/events/surprises.h"

#include "model/common/overloaded.h"
#include "model/common/wallet.h"

namespace ratcade::pet {
namespace {

bool suits(const Rat &rat, const Occasion &occasion)
{
    return std::visit(Overloaded{[&rat](Personality personality) { return rat.personality == personality; },
                                 [&rat](LifeStage stage) { return rat.stage() == stage; },
                                 [](auto /*forAnyRat*/) { return true; }},
                      occasion);
}

} // namespace

Surprises::Surprises(Care &care, Home &home, Guests &guests, Wallet &wallet, Seed seed, QObject *parent)
    : QObject(parent)
    , m_care(care)
    , m_home(home)
    , m_guests(guests)
    , m_wallet(wallet)
    , m_random(seed)
{
}

bool Surprises::canCome(Surprise surprise) const
{
    const Occasion &occasion = SurpriseKinds[surprise].occasion;
    return m_care.hasLivingRat() && !m_state.wishes.contains(surprise) && holds(occasion) &&
           suits(starOf(surprise), occasion);
}

const Rat &Surprises::starOf(Surprise surprise) const
{
    const auto isSuited = [surprise](const Rat &rat) { return suits(rat, SurpriseKinds[surprise].occasion); };
    const QList<Rat> &mates = m_care.household().mates;
    const auto mate = std::ranges::find_if(mates, isSuited);
    return isSuited(*m_care.rat()) || mate == mates.end() ? *m_care.rat() : *mate;
}

Gift Surprises::usable(const Gift &gift) const
{
    const bool isUsable =
        std::visit(Overloaded{[](Money) { return true; }, [this](FriendshipPoints) { return m_care.ratCount() > 1; },
                              [this](NewFace) { return m_guests.met().size() < std::ssize(Varieties); },
                              [this](auto thing) { return !m_home.owns(thing); }},
                   gift);
    return isUsable ? gift : Consolation;
}

void Surprises::restore(const SurprisesState &state)
{
    m_state = state;
    emit changed();
}

void Surprises::comeOn(QDate today, Season season)
{
    m_season = season;
    const QDate before = m_state.calendar.lastSeen;
    if (m_state.calendar.turnTo(today))
        m_state.waiting = std::min(m_state.waiting + 1, SurprisesState::MaxWaiting);
    if (m_state.calendar.lastSeen != before)
        emit changed();
}

void Surprises::open()
{
    if (m_state.waiting == 0 || m_state.open || !m_care.hasLivingRat())
        return;
    // What the player has brought about is likelier than what could come at any time.
    constexpr int WeightOfTheRare = 3;
    QList<Surprise> lots;
    for (const SurpriseInfo &surprise : SurpriseKinds) {
        if (canCome(surprise.id) && !m_state.seen.contains(surprise.id))
            lots.insert(0, std::holds_alternative<AnyTime>(surprise.occasion) ? 1 : WeightOfTheRare, surprise.id);
    }
    // Without a new one, all that can come at any time have been seen, so the search finds one.
    m_state.open = lots.isEmpty() ? *std::ranges::find_if(m_state.seen, [this](Surprise old) { return canCome(old); })
                                  : m_random.pick(lots);
    emit changed();
}

std::optional<Gift> Surprises::answer(Answer answer)
{
    if (!m_state.open || !m_care.hasLivingRat())
        return std::nullopt;
    const SurpriseInfo &surprise = SurpriseKinds[*std::exchange(m_state.open, std::nullopt)];
    --m_state.waiting;
    m_state.seen.removeOne(surprise.id);
    m_state.seen.append(surprise.id);

    std::optional<Gift> given;
    if (surprise.wish)
        m_state.wishes.append(surprise.id);
    else
        given = give(answer == Answer::Second ? surprise.otherGift.value_or(surprise.gift) : surprise.gift);
    emit changed();
    return given;
}

void Surprises::note(Deed deed)
{
    const auto wish = std::ranges::find(m_state.wishes, deed, [](Surprise id) { return *SurpriseKinds[id].wish; });
    if (wish == m_state.wishes.end())
        return;
    const Surprise granted = m_state.wishes.takeAt(wish - m_state.wishes.begin());
    give(SurpriseKinds[granted].gift);
    emit changed();
    emit wishGranted(granted);
}

bool Surprises::holds(const Occasion &occasion) const
{
    const auto areAsClose = [this](Closeness closeness) {
        return std::ranges::any_of(m_care.household().friendships, [closeness](const Friendship &pair) {
            return closenessAt(pair.points) >= closeness;
        });
    };
    return std::visit(Overloaded{[this](Season season) { return season == m_season; },
                                 [this](ItemKind kind) { return m_home.isOut(kind); },
                                 [this](Unlock unlock) { return m_care.isUnlocked(unlock); },
                                 [this](AfterRetirement) { return !m_guests.retiredRats().isEmpty(); }, areAsClose,
                                 [](auto /*upToTheRat*/) { return true; }},
                      occasion);
}

Gift Surprises::give(const Gift &gift)
{
    Gift given = usable(gift);
    std::visit(Overloaded{[this](Money money) { m_wallet.deposit(money); },
                          [this](FriendshipPoints friendship) { m_care.bringCloser(friendship.points); },
                          [this](NewFace &face) { face.variety = m_guests.inviteNewFace(); },
                          [this](auto thing) { m_home.receive(thing); }},
               given);
    return given;
}

} // namespace ratcade::pet
