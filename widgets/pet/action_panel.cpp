#include "widgets/pet/action_panel.h"

#include "model/common/wallet.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/furnishing_painter.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/prop_painter.h"
#include "widgets/pet/pet_words.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {

ActionPanel::ActionPanel(const Care &care, QWidget *parent)
    : View(parent)
    , m_care(care)
    , m_mood(named("mood", new FittedLabel(TextStyle::Heading, Tone::Normal, Label::Align::Centre)))
    , m_feed(named("feed", new PictureButton(2)))
    , m_play(named("play", new PictureButton(2)))
    , m_shop(named("shop", new PictureButton(2)))
    , m_rest(named("rest", new PictureButton(2)))
    , m_treats(makeButton("treats", treatPicture(Treat::Carrot)))
    , m_tricks(makeButton("tricks", paintTrickSymbol))
    , m_furnishings(makeButton("furnishings", furnishingPicture(Furnishing::Painting)))
    , m_vet(makeButton("vet", paintHealthSymbol))
{
    m_feed->setPicture(paintFoodSymbol);
    m_play->setPicture(paintPlaySymbol);
    m_shop->setPicture(paintShopSymbol);
    m_rest->setPicture(paintRestSymbol);
    setLayout(column({m_mood,
                      {row({m_feed, m_play, m_shop, m_rest}), 1},
                      row({{m_treats, 1}, {m_tricks, 1}, {m_furnishings, 1}, {m_vet, 1}})},
                     Gap / 2));

    connect(m_feed, &QPushButton::clicked, this, &ActionPanel::feedRequested);
    connect(m_play, &QPushButton::clicked, this, &ActionPanel::playRequested);
    connect(m_shop, &QPushButton::clicked, this, &ActionPanel::shopRequested);
    connect(m_rest, &QPushButton::clicked, this, &ActionPanel::restRequested);
    connect(m_treats, &QPushButton::clicked, this, &ActionPanel::treatsRequested);
    connect(m_tricks, &QPushButton::clicked, this, &ActionPanel::tricksRequested);
    connect(m_furnishings, &QPushButton::clicked, this, &ActionPanel::furnishingsRequested);
    connect(m_vet, &QPushButton::clicked, this, &ActionPanel::vetRequested);
    connect(&care, &Care::changed, this, &ActionPanel::refresh);
    connect(&care, &Care::dayEnded, this, [this] { announce(*this, {m_mood}); });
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
    //: %1 is a price; %2 is a change such as "−20".
    m_feed->setCaption(refusal ? PetWords::refusal(*refusal, m_care.mealPrice())
                               : tr("%1, hunger %2")
                                     .arg(Format::money(m_care.mealPrice()),
                                          Format::change(m_care.forecast(Action::Feed).change().hunger)));
    m_play->setText(tr("Play"));
    const int joy = m_care.forecast(Action::Play).change().happiness;
    m_play->setCaption(joy == 0 ? tr("Win a prize") : tr("Happiness %1 and a prize").arg(Format::change(joy)));
    m_shop->setText(tr("Shop"));
    m_shop->setCaption(m_care.hasEveryToy() ? tr("Sold out") : tr("Toys for %1").arg(Format::money(ToyPrice)));
    m_rest->setText(tr("Rest"));
    m_rest->setCaption(tr("Let a day pass"));
    m_treats->setText(tr("Treats"));
    m_tricks->setText(tr("Tricks"));
    //: Things for the cage. Room for about nine letters.
    m_furnishings->setText(tr("Decor"));
    m_vet->setText(tr("Vet"));

    const bool isIll = moodOf(m_care.rat()->stats) == Mood::Ill;
    setButtonRole(m_vet, isIll ? ButtonRole::Primary : ButtonRole::Plain);
    setFirstFocus(this, isIll ? m_vet : m_play); // neither is ever refused, or costs anything by itself
}

} // namespace ratcade::pet
