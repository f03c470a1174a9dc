#include "widgets/breakout/lobby/players_page.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/art/mode_symbols.h"
#include "widgets/breakout/art/upgrade_painter.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"

#include <QButtonGroup>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {

PlayersPage::PlayersPage(BreakoutModes &modes)
    : LobbyPage(modes)
    , m_fewer(makeButton("fewerPlayers"))
    , m_more(makeButton("morePlayers"))
    , m_perkPicture(new PictureView)
    , m_perk(named("perk", new Label))
{
    const EnumMap<Party, Picture> symbols{
        {Party::Solo, paintSoloSymbol}, {Party::Turns, paintTurnsSymbol}, {Party::Together, paintTogetherSymbol}};
    auto *group = new QButtonGroup(this);
    QBoxLayout *parties = row({}, Gap / 2);
    for (const Party party : EnumValues<Party>) {
        PictureButton *button = m_parties[party] = new PictureButton(2);
        button->setObjectName(keyOf(PartyKeys, party));
        button->setPicture(symbols[party]);
        button->setCheckable(true);
        group->addButton(button);
        parties->addWidget(button, 1);
        connect(button, &QPushButton::toggled, this, [&modes, party](bool isChosen) {
            if (isChosen)
                modes.choices.set(&GameSetup::party, party);
        });
    }
    QBoxLayout *names = row({}, Gap / 2);
    for (int seat = 0; seat < GameSetup::MaxPlayers; ++seat) {
        QLineEdit *edit = m_names[seat] = makeLineEdit("");
        edit->setObjectName(u"playerName%1"_s.arg(seat));
        edit->setMaxLength(GameSetup::MaxNameLength);
        names->addWidget(edit);
        connect(edit, &QLineEdit::textEdited, this, [this, seat](const QString &name) {
            GameSetup next = setup();
            next.names[seat] = name;
            this->modes().choices.set(next);
        });
    }
    setArtSize(m_perkPicture, {64, 64});
    setLayout(column({{parties, 3}, names, row({m_fewer, m_more}, Gap / 2), {row({m_perkPicture, {m_perk, 1}}), 1}}));
    setFirstFocus(this, m_names.front());
    for (const auto &[button, step] : {std::pair(m_fewer, -1), std::pair(m_more, 1)}) {
        connect(button, &QPushButton::clicked, this, [this, step = step] {
            GameSetup next = setup();
            const int count = playerCount() + step;
            next.party = count > 1 ? Party::Turns : Party::Solo;
            next.turnTakers = std::max(count, 2);
            this->modes().choices.set(next);
        });
    }
}

void PlayersPage::refresh()
{
    for (const Party party : EnumValues<Party>) {
        m_parties[party]->setText(ModeWords::of(party).name);
        m_parties[party]->setCaption(ModeWords::of(party).meaning);
    }
    m_parties[setup().party]->setChecked(true);
    for (int seat = 0; QLineEdit * edit : m_names) {
        if (tidyTitle(edit->text()) != setup().names[seat]) // or a space could not be typed
            edit->setText(setup().names[seat]);
        edit->setPlaceholderText(ModeWords::player({}, seat));
        edit->setAccessibleName(edit->placeholderText());
        edit->setVisible(seat++ < playerCount());
    }
    m_fewer->setText(tr("One player fewer"));
    m_more->setText(tr("One player more"));
    const QString limit = tr("One to four can play.");
    setDisabledReason(m_fewer, m_fewer->text(), playerCount() > 1 ? QString() : limit);
    setDisabledReason(m_more, m_more->text(), playerCount() < GameSetup::MaxPlayers ? QString() : limit);

    const std::optional<Upgrade> perk = modes().perk();
    m_perkPicture->setVisible(perk.has_value());
    m_perkPicture->setPicture(perk ? upgradePicture(*perk) : Picture());
    m_perk->setText(perk ? tr("Your rat rides along, and brings a perk: %1.").arg(ModeWords::of(*perk).name) + u' ' +
                               ModeWords::of(*perk).meaning
                         : tr("Adopt a rat, and it will ride along and bring a perk."));
}

int PlayersPage::playerCount() const
{
    return setup().seatCount() * setup().paddleCount();
}

} // namespace ratcade::breakout
