#pragma once

#include "widgets/breakout/lobby/lobby_page.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::breakout {

class WorldBoard;

/// The campaign, a world at a time, and the level that is chosen on its map.
class MapPage : public LobbyPage
{
    Q_OBJECT

public:
    explicit MapPage(BreakoutModes &modes);

protected:
    void refresh() final;
    void showEvent(QShowEvent *event) override;

private:
    int furthestLevel() const;
    void choose(int level);
    void turnWorld(int step);
    QString obstacle() const;

    PackPointer m_campaign;
    int m_level = 0;
    Label *m_world;
    QPushButton *m_earlier;
    QPushButton *m_later;
    WorldBoard *m_board;
    PictureView *m_preview;
    Label *m_title;
    Label *m_idea;
    EnumArray<Star, PictureView *> m_stars{};
    EnumArray<Star, Label *> m_goals{};
    QPushButton *m_scores;
    QPushButton *m_continue;
    QPushButton *m_play;
};

} // namespace ratcade::breakout
