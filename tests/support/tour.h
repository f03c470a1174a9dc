#pragma once

#include "tests/support/player.h"

namespace ratcade::test {

/// What a tour needs at its start.
inline const Start TourStart{.save = save::SaveData{.money = {900}}};

/// Goes through every screen with the mouse alone, calling \a look with a name for each and the window that shows it.
void tour(Player &player, const std::function<void(const char *screen, QWidget &window)> &look);

} // namespace ratcade::test
