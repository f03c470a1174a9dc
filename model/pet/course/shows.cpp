#include "model/pet/course/shows.h"

#include "model/common/wallet.h"

#include <numeric>

namespace ratcade::pet {

Shows::Shows(const Care &care, Wallet &wallet, QObject *parent)
    : QObject(parent)
    , m_care(care)
    , m_wallet(wallet)
{
}

int Shows::pointsOf(const Rat &rat, Discipline discipline)
{
    int looks = (rat.stats.health + rat.stats.happiness + 2 * rat.bond) / 5;
    for (const std::optional<Garment> &garment : rat.outfit)
        looks += garment ? Garments[*garment].style : 0;
    return EnumMap<Discipline, int>{{Discipline::Looks, looks},
                                    {Discipline::Talent, std::reduce(rat.skills.stars.begin(), rat.skills.stars.end())},
                                    {Discipline::Agility, rat.skills.bestCourse}}[discipline];
}

std::optional<ShowClass> Shows::nextClass(Discipline discipline) const
{
    const int won = m_rosettes[discipline];
    return won < std::ssize(ShowClasses) ? std::optional(EnumValues<ShowClass>[won]) : std::nullopt;
}

std::optional<Refusal> Shows::refusalToEnter(Discipline discipline) const
{
    const auto next = nextClass(discipline);
    if (!m_care.hasLivingRat())
        return Refusal::NoRat;
    if (!next)
        return Refusal::Mastered;
    if (m_care.daysKept() < ShowClasses[*next].fromDay)
        return Refusal::NotYet;
    if (moodOf(m_care.rat()->stats) == Mood::Ill)
        return Refusal::TooIll;
    return std::nullopt;
}

void Shows::restore(const Rosettes &rosettes)
{
    m_rosettes = rosettes;
    emit changed();
}

bool Shows::enter(Discipline discipline)
{
    if (refusalToEnter(discipline))
        return false;
    const ShowClassInfo &show = ShowClasses[*nextClass(discipline)];
    if (pointsOf(*m_care.rat(), discipline) < show.pointsNeeded[discipline])
        return false;
    ++m_rosettes[discipline];
    m_wallet.deposit(show.prize);
    emit changed();
    emit won();
    return true;
}

} // namespace ratcade::pet
