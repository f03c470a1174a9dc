#include "model/pet/events/guests.h"

namespace ratcade::pet {

Guests::Guests(const Care &care, const Home &home, Seed seed, QObject *parent)
    : QObject(parent)
    , m_care(care)
    , m_home(home)
    , m_random(seed)
{
    connect(&care, &Care::dayEnded, this, &Guests::passDay);
}

QList<Variety> Guests::lured() const
{
    QList<Variety> varieties;
    for (const VarietyInfo &variety : Varieties) {
        if (m_home.isOut(variety.lure))
            varieties.append(variety.id);
    }
    return varieties;
}

QList<EarlierRat> Guests::retiredRats() const
{
    QList<EarlierRat> rats = m_care.household().earlierRats;
    rats.removeIf([](const EarlierRat &rat) { return rat.ending != Ending::Retired; });
    return rats;
}

void Guests::restore(const QList<Variety> &met)
{
    m_met = met;
    m_guest.reset();
    emit changed();
}

std::optional<Variety> Guests::inviteNewFace()
{
    const auto isNew = [this](Variety variety) { return !m_met.contains(variety); };
    const auto variety = std::ranges::find_if(EnumValues<Variety>, isNew);
    if (variety == EnumValues<Variety>.end())
        return std::nullopt;
    welcome(*variety);
    return *variety;
}

/// A new variety comes first. Retired rats and known varieties take turns.
void Guests::passDay()
{
    const int day = m_care.daysKept();
    if (m_guest && (day > m_guest->lastDay || !m_care.hasLivingRat())) {
        m_guest.reset();
        emit changed();
    }
    if (day % EveryDays != 0 || !m_care.hasLivingRat())
        return;

    const QList<Variety> known = lured();
    QList<Variety> unknown = known;
    unknown.removeIf([this](Variety variety) { return m_met.contains(variety); });
    const QList<EarlierRat> retired = retiredRats();
    if (!unknown.isEmpty()) {
        welcome(unknown.constFirst());
    } else if (!retired.isEmpty() && (known.isEmpty() || day / EveryDays % 2 == 0)) {
        const EarlierRat rat = m_random.pick(retired);
        welcome(Guest{.profile = RatProfile::of(rat), .name = rat.name});
    } else if (!known.isEmpty()) {
        welcome(m_random.pick(known));
    }
}

void Guests::welcome(Variety variety)
{
    const bool isNew = !m_met.contains(variety);
    if (isNew)
        m_met.append(variety);
    welcome(Guest{.profile = RatProfile::of(variety), .isNew = isNew});
}

void Guests::welcome(Guest guest)
{
    guest.lastDay = m_care.daysKept() + StayDays - 1;
    m_guest = guest;
    emit changed();
    emit guestArrived();
}

} // namespace ratcade::pet
