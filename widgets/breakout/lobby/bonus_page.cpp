#include "widgets/breakout/lobby/bonus_page.h"

#include "widgets/breakout/art/mode_symbols.h"
#include "widgets/breakout/lobby/difficulty_picker.h"
#include "widgets/breakout/part_words.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"

namespace ratcade::breakout {

BonusPage::BonusPage(BreakoutModes &modes)
    : LobbyPage(modes)
    , m_note(new FittedLabel(TextStyle::Caption, Tone::Muted, Label::Align::Centre))
    , m_inPacks(makeSwitch("bonusInPacks"))
{
    constexpr int GamesInARow = 3;
    const std::array rows{row({}, Gap / 2), row({}, Gap / 2)};
    for (int index = 0; const Bonus bonus : EnumValues<Bonus>) {
        PictureButton *button = m_games[bonus] = new PictureButton(2);
        button->setObjectName(keyOf(BonusKeys, bonus));
        button->setPicture(bonusPicture(bonus));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        rows[index++ / GamesInARow]->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this, [this, bonus] { emit playRequested(makePack(bonus), 0); });
    }
    setLayout(column({{rows[0], 1}, {rows[1], 1}, m_note, new DifficultyPicker(modes.choices), m_inPacks}, Gap / 2));
    setFirstFocus(this, m_games.front());
    connect(m_inPacks, &QPushButton::clicked, this,
            [&modes](bool isOn) { modes.choices.set(&GameSetup::hasBonusLevels, isOn); });
}

void BonusPage::refresh()
{
    for (const Bonus bonus : EnumValues<Bonus>) {
        m_games[bonus]->setText(PartWords::of(bonus).name);
        m_games[bonus]->setCaption(PartWords::of(bonus).meaning);
    }
    m_note->setText(tr("These games are for points, and pay no money."));
    m_inPacks->setText(tr("Play one after every fourth level of a pack"));
    m_inPacks->setChecked(setup().hasBonusLevels);
}

} // namespace ratcade::breakout
