#pragma once

#include "widgets/pet/games/mini_game_panel.h"

namespace ratcade::rps {
class DuelView;
class Series;
class ThrowPanel;
} // namespace ratcade::rps

namespace ratcade::pet {

/// Rock paper scissors against the rat.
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
    rps::DuelView *m_duel;
    Label *m_verdict;
    Label *m_reason;
    rps::ThrowPanel *m_throws;
};

} // namespace ratcade::pet
