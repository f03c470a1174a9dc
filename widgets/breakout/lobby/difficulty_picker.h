#pragma once

#include "model/breakout/arcade/game_setup.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
}

namespace ratcade::breakout {

/// The difficulty of the next game, and what it changes.
class DifficultyPicker : public View
{
    Q_OBJECT

public:
    explicit DifficultyPicker(GameChoices &choices);

protected:
    void refresh() final;

private:
    const GameChoices &m_choices;
    EnumArray<Difficulty, QPushButton *> m_buttons{};
    Label *m_meaning;
};

} // namespace ratcade::breakout
