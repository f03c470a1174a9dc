#include "widgets/pet/activity_tray.h"

#include "model/common/wallet.h"
#include "model/pet/mini_games.h"
#include "widgets/common/controls.h"
#include "widgets/common/format.h"
#include "widgets/common/question_panel.h"
#include "widgets/common/switcher.h"
#include "widgets/common/symbols.h"
#include "widgets/pet/action_panel.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/toy_painter.h"
#include "widgets/pet/games/guess_panel.h"
#include "widgets/pet/games/paw_duel_panel.h"
#include "widgets/pet/games/story_panel.h"
#include "widgets/pet/pet_words.h"
#include "widgets/pet/toy_shelf.h"

#include <utility>

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

/// Most panels fit in this, so that the cage above does not jump as they take turns.
constexpr int MinHeight = 196;

} // namespace

ActivityTray::ActivityTray(Care &care, MiniGames &games, QWidget *parent)
    : Card(parent)
    , m_care(care)
    , m_actions(new ActionPanel(care))
    , m_shop(new ToyShelf(care, ToyShelf::Purpose::Buy))
    , m_toyBox(new ToyShelf(care, ToyShelf::Purpose::Play))
    , m_shopOffer(new QuestionPanel(u"shopOffer"_s, QuestionPanel::Advice::Accept, paintShopSymbol))
    , m_playOffer(new QuestionPanel(u"playOffer"_s, QuestionPanel::Advice::Accept))
    , m_warning(new QuestionPanel(u"warning"_s, QuestionPanel::Advice::Decline, paintWarningSign))
    , m_games{new GuessPanel(games.guess), new PawDuelPanel(games.duel), new StoryPanel(games.story)}
    , m_panels(new Switcher(
          {m_actions, m_shop, m_toyBox, m_shopOffer, m_playOffer, m_warning, m_games[0], m_games[1], m_games[2]}))
{
    QBoxLayout *strut = row({m_panels});
    strut->addStrut(MinHeight - contentsMargins().top() - contentsMargins().bottom());
    setLayout(strut);
    setFocusProxy(m_panels);

    const auto showShop = [this] { m_panels->switchTo(m_shop); };
    connect(m_actions, &ActionPanel::feedRequested, this, [this] { attempt(Action::Feed, [this] { m_care.feed(); }); });
    connect(m_actions, &ActionPanel::restRequested, this, [this] { attempt(Action::Rest, [this] { m_care.rest(); }); });
    connect(m_actions, &ActionPanel::playRequested, this, &ActivityTray::offerToys);
    connect(m_actions, &ActionPanel::shopRequested, this, showShop);
    connect(m_shopOffer, &QuestionPanel::accepted, this, showShop);
    connect(m_shop, &ToyShelf::chosen, this,
            [this](Toy toy) { attempt(Action::BuyToy, [this, toy] { m_care.buyToy(toy); }); });
    connect(m_toyBox, &ToyShelf::chosen, this, [this](Toy toy) { attempt(Action::Play, [this, toy] { play(toy); }); });
    connect(m_playOffer, &QuestionPanel::accepted, this,
            [this] { attempt(Action::BuyAndPlay, [this] { play(*m_care.rat()->newToy); }); });
    connect(m_playOffer, &QuestionPanel::declined, this,
            [this] { attempt(Action::BuyToy, [this] { m_care.declineNewToy(); }); });
    connect(m_warning, &QuestionPanel::accepted, this, [this] { std::exchange(m_risk, std::nullopt)->take(); });

    for (QuestionPanel *question : {m_shopOffer, m_warning})
        connect(question, &QuestionPanel::declined, this, &ActivityTray::showIdle);
    for (ToyShelf *shelf : {m_shop, m_toyBox})
        connect(shelf, &ToyShelf::leaveRequested, this, &ActivityTray::showIdle);
    for (MiniGamePanel *game : m_games) {
        connect(game, &MiniGamePanel::finished, this,
                [this](PlayResult result) { m_care.finishPlay(*m_toyInPlay, result); });
        connect(game, &MiniGamePanel::leaveRequested, this, [this] {
            m_toyInPlay.reset();
            showIdle();
            emit playEnded();
        });
    }

    connect(&care, &Care::changed, this, [this] {
        if (!isPlaying())
            showIdle();
    });
    // Winnings from another tab can make a warning untrue.
    connect(&care.wallet(), &Wallet::changed, this, [this] {
        if (m_risk && !m_care.endingAfter(m_risk->action))
            showIdle();
    });
    showIdle();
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
    m_toyInPlay = toy;
    MiniGamePanel *game = m_games[static_cast<std::size_t>(infoOf(toy).game)];
    game->start(*m_care.rat());
    m_panels->switchTo(game);
}

void ActivityTray::showIdle()
{
    m_risk.reset();
    refresh();
    const bool hasNewToy = m_care.rat() && m_care.rat()->newToy;
    m_panels->switchTo(hasNewToy ? static_cast<QWidget *>(m_playOffer) : m_actions);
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
