#include "widgets/breakout/upgrade_card.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/art/upgrade_painter.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::breakout {

UpgradeCard::UpgradeCard(ArcadeGame &game)
    : m_game(game)
    , m_title(named("upgradeTitle", new FittedLabel(TextStyle::Heading, Tone::Accent, Label::Align::Centre)))
{
    QBoxLayout *offers = row({}, Gap / 2);
    for (int index = 0; index < ArcadeGame::OffersAtOnce; ++index) {
        PictureButton *button = m_offers[index] = new PictureButton(5);
        button->setObjectName(u"upgrade%1"_s.arg(index));
        followScale(button, [button] { button->setFixedSize(scaled(186), scaledWithText(115) + scaled(115)); });
        offers->addWidget(button);
        connect(button, &QPushButton::clicked, this, [&game, index] { game.choose(game.offers().value(index)); });
    }
    setLayout(column({m_title, offers}));
    setFirstFocus(this, m_offers.front());
    connect(&game, &ArcadeGame::levelBegan, this, &UpgradeCard::refresh);
}

void UpgradeCard::refresh()
{
    constexpr int BadgeHeight = 20;
    m_title->setText(tr("Choose an upgrade"));
    const QList<Upgrade> offers = m_game.offers();
    for (qsizetype index = 0; index < std::ssize(m_offers); ++index) {
        PictureButton *button = m_offers[index];
        button->setVisible(index < offers.size());
        if (index >= offers.size())
            continue;
        const ModeWords::Entry words = ModeWords::of(offers[index]);
        const int copies = m_game.loadout()[offers[index]];
        button->setText(words.name);
        button->setCaption(copies > 0 ? words.meaning + u' ' + tr("It stacks with yours.") : words.meaning);
        const Picture picture = upgradePicture(offers[index]);
        button->setPicture(copies > 0 ? withBadge(picture, Format::number(copies + 1), scaledWithText(BadgeHeight))
                                      : picture);
    }
}

void UpgradeCard::showEvent(QShowEvent * /*event*/)
{
    refresh();
    announce(*this, {m_title});
}

} // namespace ratcade::breakout
