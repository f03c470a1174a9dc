#include "widgets/pet/day_picture.h"

#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/toy_painter.h"

namespace ratcade::pet {

Picture pictureOf(const DiaryEntry &day)
{
    if (day.toy)
        return toyPicture(*day.toy);
    if (day.action == Action::VisitVet)
        return paintHealthSymbol;
    return day.action == Action::Feed ? paintFoodSymbol : paintRestSymbol;
}

} // namespace ratcade::pet
