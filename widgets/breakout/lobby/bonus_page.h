#pragma once

#include "widgets/breakout/lobby/lobby_page.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureButton;
} // namespace ratcade

namespace ratcade::breakout {

/// The six bonus games, to play alone or between the levels of a pack.
class BonusPage : public LobbyPage
{
    Q_OBJECT

public:
    explicit BonusPage(BreakoutModes &modes);

protected:
    void refresh() final;

private:
    EnumArray<Bonus, PictureButton *> m_games{};
    Label *m_note;
    QPushButton *m_inPacks;
};

} // namespace ratcade::breakout
