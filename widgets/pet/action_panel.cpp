#include "widgets/pet/action_panel.h"

#include "model/common/wallet.h"
#include "widgets/common/controls.h"
#include "widgets/common/format.h"
#include "widgets/common/label.h"
#include "widgets/common/picture_button.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/pet_words.h"

namespace ratcade::pet {

ActionPanel::ActionPanel(const Care &care, QWidget *parent)
    : View(parent)
    , m_care(care)
    , m_mood(named("mood", new FittedLabel(TextStyle::Heading, Tone::Normal, Label::Align::Centre)))
    , m_feed(named("feed", new PictureButton(2)))
    , m_play(named("play", new PictureButton(2)))
    , m_shop(named("shop", new PictureButton(2)))
    , m_rest(named("rest", new PictureButton(2)))
{
    m_feed->setPicture(paintFoodSymbol);
    m_play->setPicture(paintPlaySymbol);
    m_shop->setPicture(paintShopSymbol);
    m_rest->setPicture(paintRestSymbol);
    setLayout(column({m_mood, {row({m_feed, m_play, m_shop, m_rest}), 1}}));
    setFocusProxy(m_play); // never refused, and costs nothing by itself

    connect(m_feed, &QPushButton::clicked, this, &ActionPanel::feedRequested);
    connect(m_play, &QPushButton::clicked, this, &ActionPanel::playRequested);
    connect(m_shop, &QPushButton::clicked, this, &ActionPanel::shopRequested);
    connect(m_rest, &QPushButton::clicked, this, &ActionPanel::restRequested);
    connect(&care, &Care::changed, this, &ActionPanel::refresh);
    connect(&care.wallet(), &Wallet::changed, this, &ActionPanel::refresh);
    refresh();
}

void ActionPanel::refresh()
{
    if (!m_care.rat())
        return;
    m_mood->setText(PetWords::mood(*m_care.rat()));

    const auto refusal = m_care.refusalToFeed();
    m_feed->setText(tr("Feed"));
    m_feed->setEnabled(!refusal);
    //: %1 is a price; %2 is a change such as "−30".
    m_feed->setCaption(refusal ? PetWords::refusal(*refusal, FoodPrice)
                               : tr("%1, hunger %2").arg(Format::money(FoodPrice), Format::change(MealEffect.hunger)));
    m_play->setText(tr("Play"));
    m_play->setCaption(tr("Happiness %1 and a prize").arg(Format::change(PlayEffect.happiness)));
    m_shop->setText(tr("Shop"));
    m_shop->setCaption(tr("Toys for %1").arg(Format::money(ToyPrice)));
    m_rest->setText(tr("Rest"));
    m_rest->setCaption(tr("Let a day pass"));
}

} // namespace ratcade::pet
