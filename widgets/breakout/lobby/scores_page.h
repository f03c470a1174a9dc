#pragma once

#include "widgets/breakout/lobby/lobby_page.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureList;
} // namespace ratcade

namespace ratcade::breakout {

/// The ten best scores in one pack, for the party and the difficulty that are chosen.
class ScoresPage : public LobbyPage
{
    Q_OBJECT

public:
    explicit ScoresPage(BreakoutModes &modes);

    /// Call it before the page is first shown.
    void setPack(const PackPointer &pack) { m_pack = pack; }

signals:
    void closed();

protected:
    void refresh() final;

private:
    PackPointer m_pack;
    QList<HighScore> m_scores;
    Label *m_title;
    QPushButton *m_back;
    PictureList *m_list;
};

} // namespace ratcade::breakout
