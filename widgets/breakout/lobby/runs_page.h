#pragma once

#include "widgets/breakout/lobby/lobby_page.h"

class QPushButton;

namespace ratcade {
class PictureButton;
class PictureList;
} // namespace ratcade

namespace ratcade::breakout {

/// The runs with upgrades, the mix of installed levels, and the history of runs.
class RunsPage : public LobbyPage
{
    Q_OBJECT

public:
    explicit RunsPage(BreakoutModes &modes);

protected:
    void refresh() final;

private:
    QString captionOf(Made kind) const;

    EnumArray<Made, PictureButton *> m_kinds{};
    EnumArray<Made, QPushButton *> m_scores{};
    PictureList *m_history;
};

} // namespace ratcade::breakout
