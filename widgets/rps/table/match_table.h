#pragma once

#include "widgets/controls/view.h"
#include "widgets/rps/table/table_scene.h"

namespace ratcade {
class AnimationClock;
class Figure;
class FittedLabel;
class Label;
} // namespace ratcade

namespace ratcade::rps {

class CharacterView;
class DuelView;

/// The running score, both throws, the opponent, and who won the last game and why.
class MatchTable : public Card
{
    Q_OBJECT

public:
    explicit MatchTable(const AnimationClock &clock, QWidget *parent = nullptr);

    /// Its owner calls it again when the language changes, and through the clock's Suspense when the model does.
    void setScene(const TableScene &scene);
    /// Call it before the model changes.
    void reveal(Round round);

private:
    void tellLastGame(const TableScene &scene);

    EnumArray<Side, Figure *> m_scores;
    DuelView *m_duel;
    CharacterView *m_character;
    Label *m_progress;
    Label *m_ties;
    FittedLabel *m_verdict;
    Label *m_reason;
    qsizetype m_gamesTold = 0;
};

} // namespace ratcade::rps
