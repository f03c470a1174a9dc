#include "widgets/pet/activity_tray.h"

#include "model/common/wallet.h"
#include "model/pet/mini_games.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/question_panel.h"
#include "widgets/controls/switcher.h"
#include "widgets/pet/action_panel.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/toy_painter.h"
#include "widgets/pet/games/guess_panel.h"
#include "widgets/pet/games/paw_duel_panel.h"
#include "widgets/pet/games/story_panel.h"
#include "widgets/pet/games/story_words.h"
#include "widgets/pet/pet_words.h"
#include "widgets/pet/shelves.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <utility>

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

/// Most panels fit in this, so that the cage above does not jump as they take turns.
constexpr int MinHeight = 244;

} // namespace

ActivityTray::ActivityTray(Care &care, MiniGames &games, QWidget *parent)
    : Card(parent)
    , m_care(care)
    , m_actions(new ActionPanel(care))
    , m_shop(new ToyShop(care))
    , m_toyBox(new ToyBox(care))
    , m_treats(new TreatJar(care))
    , m_tricks(new TrickList(care))
    , m_furnishings(new FurnishingShop(care))
    , m_vetOffer(new QuestionPanel(u"vetOffer"_s, QuestionPanel::Advice::Decline, paintHealthSymbol))
    , m_shopOffer(new QuestionPanel(u"shopOffer"_s, QuestionPanel::Advice::Accept, paintShopSymbol))
    , m_playOffer(new QuestionPanel(u"playOffer"_s, QuestionPanel::Advice::Accept))
    , m_warning(new QuestionPanel(u"warning"_s, QuestionPanel::Advice::Decline, paintWarningSign))
    , m_games{new GuessPanel(games.guess), new PawDuelPanel(games.duel), new StoryPanel(games.story)}
    , m_panels(new Switcher({m_actions, m_shop, m_toyBox, m_treats, m_tricks, m_furnishings, m_vetOffer, m_shopOffer,
                             m_playOffer, m_warning, m_games[0], m_games[1], m_games[2]}))
{
    QBoxLayout *strut = row({m_panels});
    strut->addStrut(scaledWithText(MinHeight) - contentsMargins().top() - contentsMargins().bottom());
    setLayout(strut);
    setFirstFocus(this, m_panels);

    const auto opens = [this](auto request, QWidget *panel) {
        connect(m_actions, request, this, [this, panel] { m_panels->switchTo(panel); });
    };
    opens(&ActionPanel::shopRequested, m_shop);
    opens(&ActionPanel::treatsRequested, m_treats);
    opens(&ActionPanel::tricksRequested, m_tricks);
    opens(&ActionPanel::furnishingsRequested, m_furnishings);
    opens(&ActionPanel::vetRequested, m_vetOffer);
    connect(m_actions, &ActionPanel::feedRequested, this, &ActivityTray::requestFeed);
    connect(m_actions, &ActionPanel::restRequested, this, [this] { attempt(Action::Rest, [this] { m_care.rest(); }); });
    connect(m_actions, &ActionPanel::playRequested, this, &ActivityTray::offerToys);
    connect(m_panels, &Switcher::switched, this,
            [this](const QWidget *panel) { emit idleChanged(panel == m_actions); });
    connectShelves();
    connectQuestions();
    connectGames(games);

    connect(&care, &Care::adopted, this, &ActivityTray::showIdle);
    connect(&care, &Care::toyBought, this, &ActivityTray::showIdle);
    connect(&care, &Care::dayEnded, this, [this] {
        if (!isPlaying())
            showIdle();
    });
    // Winnings from another tab can make a warning untrue, or the vet affordable.
    connect(&care.wallet(), &Wallet::changed, this, [this] {
        if (m_risk && !m_care.endingAfter(m_risk->action))
            showIdle();
        refresh();
    });
    showIdle();
}

void ActivityTray::requestFeed()
{
    if (!isPlaying() && !m_care.refusalToFeed())
        attempt(Action::Feed, [this] { m_care.feed(); });
}

void ActivityTray::requestPlay(Toy toy)
{
    if (!isPlaying() && !m_care.refusalToPlay(toy))
        attempt(m_care.rat()->newToy ? Action::BuyAndPlay : Action::Play, [this, toy] { play(toy); });
}

void ActivityTray::connectShelves()
{
    const auto toyAt = [this](int index) { return toysOf(m_care.rat()->breed)[index]; };
    connect(m_shop, &Shelf::chosen, this,
            [this, toyAt](int index) { attempt(Action::BuyToy, [this, toy = toyAt(index)] { m_care.buyToy(toy); }); });
    connect(m_toyBox, &Shelf::chosen, this, [this, toyAt](int index) { requestPlay(toyAt(index)); });
    connect(m_treats, &Shelf::chosen, this, [this](int index) { m_care.giveTreat(Treats[index].id); });
    connect(m_tricks, &Shelf::chosen, this, [this](int index) { m_care.performTrick(Tricks[index].id); });
    connect(m_furnishings, &Shelf::chosen, this, [this](int index) { m_care.buyFurnishing(Furnishings[index].id); });
    for (Shelf *shelf : {m_shop, m_toyBox, m_treats, m_tricks, m_furnishings})
        connect(shelf, &Shelf::leaveRequested, this, &ActivityTray::showIdle);
}

void ActivityTray::connectQuestions()
{
    connect(m_shopOffer, &QuestionPanel::accepted, this, [this] { m_panels->switchTo(m_shop); });
    connect(m_vetOffer, &QuestionPanel::accepted, this,
            [this] { attempt(Action::VisitVet, [this] { m_care.visitVet(); }); });
    connect(m_playOffer, &QuestionPanel::accepted, this, [this] { requestPlay(*m_care.rat()->newToy); });
    connect(m_playOffer, &QuestionPanel::declined, this,
            [this] { attempt(Action::BuyToy, [this] { m_care.declineNewToy(); }); });
    connect(m_warning, &QuestionPanel::accepted, this, [this] { std::exchange(m_risk, std::nullopt)->take(); });
    for (QuestionPanel *question : {m_shopOffer, m_vetOffer, m_warning})
        connect(question, &QuestionPanel::declined, this, &ActivityTray::showIdle);
}

void ActivityTray::connectGames(const MiniGames &games)
{
    for (MiniGamePanel *game : m_games) {
        connect(game, &MiniGamePanel::finished, this,
                [this](PlayResult result) { m_care.finishPlay(*m_toyInPlay, result); });
        connect(game, &MiniGamePanel::leaveRequested, this, [this] {
            m_toyInPlay.reset();
            showIdle();
            emit toyInPlayChanged(m_toyInPlay);
        });
    }
    connect(&games.story, &StoryGame::completed, this, [this, &game = games.story] {
        m_care.keepStory({game.story().plot, StoryWords::text(game.story(), m_care.rat()->name)});
    });
}

void ActivityTray::refresh()
{
    if (!m_care.rat())
        return;
    const Rat &rat = *m_care.rat();
    const QString name = Format::isolated(rat.name);
    m_shopOffer->setQuestion(tr("No toys yet"), tr("%1 needs a toy to play with. Shall we visit the shop?").arg(name));
    m_shopOffer->setAnswers(tr("Go to the shop"), tr("Not now"));
    if (rat.newToy) {
        m_playOffer->setPicture(toyPicture(*rat.newToy));
        m_playOffer->setQuestion(PetWords::name(*rat.newToy),
                                 tr("%1 loves the new toy! Play with it now? It takes no extra day.").arg(name));
        m_playOffer->setAnswers(tr("Play now"), tr("Not today"));
    }
    wordVetOffer();
    if (m_risk)
        wordWarning();
}

/// Takes \a action by calling \a take, but asks first if it would end the game.
void ActivityTray::attempt(Action action, const std::function<void()> &take)
{
    if (!m_care.hasLivingRat())
        return;
    if (!m_care.endingAfter(action)) {
        take();
        return;
    }
    m_risk = Risk{action, take};
    wordWarning();
    m_panels->switchTo(m_warning);
}

void ActivityTray::offerToys()
{
    m_panels->switchTo(m_care.rat()->toys.isEmpty() ? static_cast<QWidget *>(m_shopOffer) : m_toyBox);
}

void ActivityTray::play(Toy toy)
{
    m_risk.reset();
    m_toyInPlay = toy;
    MiniGamePanel *game = m_games[static_cast<std::size_t>(infoOf(toy).game)];
    game->start(*m_care.rat());
    m_panels->switchTo(game);
    emit toyInPlayChanged(toy);
}

void ActivityTray::showIdle()
{
    m_risk.reset();
    refresh();
    const bool hasNewToy = m_care.rat() && m_care.rat()->newToy;
    m_panels->switchTo(hasNewToy ? static_cast<QWidget *>(m_playOffer) : m_actions);
}

void ActivityTray::wordVetOffer()
{
    const auto refusal = m_care.refusalToVisitVet();
    const QString price = Format::money(VetPrice);
    QString text =
        tr("A visit costs %1, takes the day, and raises health by %2.").arg(price, Format::number(VetEffect.health));
    if (refusal == Refusal::NotIll)
        text = tr("%1 is not ill. The vet sees rats whose health is %2 or less.")
                   .arg(Format::isolated(m_care.rat()->name), Format::number(IllUpTo));
    else if (refusal)
        text = tr("A visit costs %1. You can win the rest in the other tabs.").arg(price);
    m_vetOffer->setQuestion(tr("The vet"), text);
    m_vetOffer->setAnswers(refusal ? QString() : tr("Go to the vet"), tr("Not now"));
}

void ActivityTray::wordWarning()
{
    const QString name = Format::isolated(m_care.rat()->name);
    const bool playingHelps = m_risk->action == Action::BuyToy && !m_care.endingAfter(Action::BuyAndPlay);
    const QString danger =
        m_care.endingAfter(m_risk->action) == Ending::OutOfHealth
            ? tr("%1 is too weak for this and would not live through the night.").arg(name)
            : tr("This would use up the last of your money, and %1 would go back to Randy. You can win more in the "
                 "other tabs.")
                  .arg(name);
    m_warning->setQuestion(tr("This would end the game"),
                           playingHelps ? danger + u'\n' + tr("Playing with the new toy today would prevent that.")
                                        : danger);
    m_warning->setAnswers(tr("Do it anyway"), tr("Go back"));
}

} // namespace ratcade::pet
