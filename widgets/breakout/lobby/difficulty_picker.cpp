#include "widgets/breakout/lobby/difficulty_picker.h"

#include "widgets/breakout/arcade_words.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"

#include <QButtonGroup>
#include <QPushButton>

namespace ratcade::breakout {

DifficultyPicker::DifficultyPicker(GameChoices &choices)
    : m_choices(choices)
    , m_meaning(named("difficultyMeaning", new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
{
    auto *group = new QButtonGroup(this);
    QBoxLayout *buttons = row({}, Gap / 2);
    for (const Difficulty difficulty : {Difficulty::Assist, Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
        QPushButton *button = m_buttons[difficulty] = makeButton("");
        button->setObjectName(infoOf(difficulty).key.toString());
        button->setCheckable(true);
        group->addButton(button);
        buttons->addWidget(button);
        connect(button, &QPushButton::toggled, this, [&choices, difficulty](bool isChosen) {
            if (isChosen)
                choices.set(&GameSetup::difficulty, difficulty);
        });
    }
    hideWhenCramped(m_meaning); // the tooltips say the same
    setLayout(column({buttons, m_meaning}, 2));
    connect(&choices, &GameChoices::changed, this, &DifficultyPicker::refresh);
    refresh();
}

void DifficultyPicker::refresh()
{
    for (const Difficulty difficulty : EnumValues<Difficulty>) {
        const ArcadeWords::Entry words = ArcadeWords::of(difficulty);
        m_buttons[difficulty]->setText(words.name);
        describe(m_buttons[difficulty], words.name, words.meaning);
    }
    m_buttons[m_choices.setup().difficulty]->setChecked(true);
    m_meaning->setText(ArcadeWords::of(m_choices.setup().difficulty).meaning);
}

} // namespace ratcade::breakout
