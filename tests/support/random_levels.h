#pragma once

#include "model/levels/pack.h"

namespace ratcade::test {

/// Short, and full of what could break a file format. It is not tidied.
QString randomTitle(Random &random);
/// Of any size, with any bricks and drops, and with tidy titles.
breakout::Level randomLevel(Random &random);
breakout::Pack randomPack(Random &random);

} // namespace ratcade::test
