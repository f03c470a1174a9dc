#pragma once

#include "widgets/pet/games/mini_game_panel.h"

namespace ratcade::rps {
class Series;
class ThrowPanel;
} // namespace ratcade::rps

namespace ratcade::pet {

/// Rock paper scissors against the rat, which throws its paw in the cage above.
class PawDuelPanel : public MiniGamePanel
{
    Q_OBJECT

public:
    explicit PawDuelPanel(rps::Series &series);

protected:
    void refresh() final;
    void restart() override;

private:
    rps::Series &m_series;
    Label *m_verdict;
    rps::ThrowPanel *m_throws;
};

} // namespace ratcade::pet
