#pragma once

#include "model/rps/parlour.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class AnimationClock;
class Label;
} // namespace ratcade

namespace ratcade::rps {

class MatchTable;
class ThrowPanel;

/// Games against a Mind Reader that seals each guess first, and opens it after the throw.
class PracticePage : public View
{
    Q_OBJECT

public:
    PracticePage(Parlour &parlour, const AnimationClock &clock);

protected:
    void refresh() final;
    void showEvent(QShowEvent *event) override;

private:
    void copyProof() const;

    Parlour &m_parlour;
    MatchTable *m_table;
    ThrowPanel *m_throws;
    Label *m_sealTitle;
    Label *m_seal;
    Label *m_guess;
    Label *m_note;
    Label *m_proof;
    Label *m_openedSeal;
    QPushButton *m_copy;
};

} // namespace ratcade::rps
