#pragma once

#include "widgets/breakout/lobby/lobby_page.h"

class QLineEdit;
class QPushButton;

namespace ratcade {
class Label;
class PictureButton;
class PictureView;
} // namespace ratcade

namespace ratcade::breakout {

/// Who plays the next game, and what the rat brings to it.
class PlayersPage : public LobbyPage
{
    Q_OBJECT

public:
    explicit PlayersPage(BreakoutModes &modes);

protected:
    void refresh() final;

private:
    int playerCount() const;

    EnumArray<Party, PictureButton *> m_parties{};
    std::array<QLineEdit *, GameSetup::MaxPlayers> m_names{};
    QPushButton *m_fewer;
    QPushButton *m_more;
    PictureView *m_perkPicture;
    Label *m_perk;
};

} // namespace ratcade::breakout
