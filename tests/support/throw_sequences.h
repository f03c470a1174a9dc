#pragma once

#include "model/common/random.h"
#include "model/rps/throw.h"

#include <QList>

/// Fixed lists of throws that look random, and are not.
namespace ratcade::test {

/// One of the cycles of 81 throws that hold every sequence of four once, which are called de Bruijn cycles.
QList<rps::Throw> cycleOfEveryFour(Random &random);

/// A throw for each letter of a page of English, by its place in the alphabet. There are more than 1,000.
QList<rps::Throw> throwsFromEnglish();

} // namespace ratcade::test
