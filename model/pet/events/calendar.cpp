#include "model/pet/events/calendar.h"

#include <utility>

namespace ratcade::pet {

bool Calendar::turnTo(QDate today)
{
    constexpr int LastYear = 9999; // the last that an ISO date can hold
    if (today.year() < 1 || today.year() > LastYear)
        return false;
    if (today <= std::exchange(lastSeen, today) || counted.contains(today))
        return false;
    if (counted.size() == MaxDays)
        counted.removeFirst();
    counted.append(today);
    return true;
}

Season seasonAt(QDate date, QLocale::Territory territory)
{
    constexpr std::array South{QLocale::Argentina,   QLocale::Australia,  QLocale::Bolivia,  QLocale::Brazil,
                               QLocale::Chile,       QLocale::NewZealand, QLocale::Paraguay, QLocale::Peru,
                               QLocale::SouthAfrica, QLocale::Uruguay};
    constexpr int March = 3;
    const int shift = std::ranges::find(South, territory) == South.end() ? 12 : 6;
    return EnumValues<Season>[(date.month() - March + shift) % 12 / 3];
}

} // namespace ratcade::pet
