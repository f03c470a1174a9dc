#pragma once

#include "widgets/art/sketch.h"

namespace ratcade::pet {

enum class Person { Randy, Vet, Judge, Neighbour };

/// The units of paintPerson(): from the waist, at the origin, to the top of the head.
inline constexpr QRectF PersonExtent(-130, -300, 260, 300);

/// \a wave is from 0, with the arm down, to 1, with the hand raised in greeting.
void paintPerson(const Sketch &sketch, Person person, double wave = 0);
/// The person from the waist up, as large as fits.
Picture personPicture(Person person);

} // namespace ratcade::pet
