#pragma once

#include "model/rps/opponent.h"
#include "widgets/controls/view.h"

class QButtonGroup;
class QPushButton;

namespace ratcade {
class Label;
class QuestionPanel;
} // namespace ratcade

namespace ratcade::rps {

class Ladder;
struct Parlour;
class Series;

/// The characters who play any series, with how the chosen one plays and the player's record against it.
class OpponentPicker : public View
{
    Q_OBJECT

public:
    explicit OpponentPicker(Parlour &parlour, QWidget *parent = nullptr);

    Character character() const;
    /// Does nothing for one who plays only on the ladder.
    void setCharacter(Character character);

protected:
    void refresh() final;

private:
    const Series &m_series;
    const Ladder &m_ladder;
    QButtonGroup *m_choice;
    Label *m_style;
    Label *m_record;
    QPushButton *m_forget;
    QuestionPanel *m_forgetQuestion;
};

} // namespace ratcade::rps
