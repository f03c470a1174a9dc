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

class Series;

/// The characters, with how the chosen one plays and the player's record against it.
class OpponentPicker : public View
{
    Q_OBJECT

public:
    explicit OpponentPicker(Series &series, QWidget *parent = nullptr);

    Character character() const;
    void setCharacter(Character character);

protected:
    void refresh() final;

private:
    const Series &m_series;
    QButtonGroup *m_choice;
    Label *m_style;
    Label *m_record;
    QPushButton *m_forget;
    QuestionPanel *m_forgetQuestion;
};

} // namespace ratcade::rps
