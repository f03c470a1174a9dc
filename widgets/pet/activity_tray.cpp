#include "widgets/pet/activity_tray.h"

#include "model/common/wallet.h"
#include "model/pet/play/play_session.h"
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
#include "widgets/pet/pet_words.h"
#include "widgets/pet/pictures/people.h"
#include "widgets/pet/shelves.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

/// Most panels fit in these two together, so that the cage above does not jump as they take turns.
constexpr int UsualTextHeight = 70;
constexpr int UsualArtHeight = 150;

} // namespace

ActivityTray::ActivityTray(PlaySession &session, QWidget *parent)
    : Card(parent)
    , m_session(session)
    , m_care(session.care())
    , m_actions(new ActionPanel(m_care))
    , m_shop(new ToyShop(m_care))
    , m_toyBox(new ToyBox(m_care))
    , m_treats(new TreatJar(m_care))
    , m_tricks(new TrickList(m_care))
    , m_furnishings(new FurnishingShop(m_care))
    , m_vetOffer(new QuestionPanel(u"vetOffer"_s, QuestionPanel::Advice::Decline, personPicture(Person::Vet)))
    , m_shopOffer(new QuestionPanel(u"shopOffer"_s, QuestionPanel::Advice::Accept, personPicture(Person::Randy)))
    , m_playOffer(new QuestionPanel(u"playOffer"_s, QuestionPanel::Advice::Accept))
    , m_warning(new QuestionPanel(u"warning"_s, QuestionPanel::Advice::Decline, paintWarningSign))
    , m_games{{MiniGame::GuessNumber, new GuessPanel(session.games().guess)},
              {MiniGame::RockPaperScissors, new PawDuelPanel(session.games().duel)},
              {MiniGame::Story, new StoryPanel(session.games().story)}}
    , m_panels(new Switcher({m_actions, m_shop, m_toyBox, m_treats, m_tricks, m_furnishings, m_vetOffer, m_shopOffer,
                             m_playOffer, m_warning, m_games[MiniGame::GuessNumber],
                             m_games[MiniGame::RockPaperScissors], m_games[MiniGame::Story]}))
    , m_current(m_actions)
{
    auto *strut = new QWidget;
    followScale(strut, [strut] { strut->setFixedSize(0, scaledWithText(UsualTextHeight) + scaled(UsualArtHeight)); });
    setLayout(row({m_panels, strut}, 0));
    setFirstFocus(this, m_panels);

    const auto opens = [this](auto request, QWidget *panel) {
        connect(m_actions, request, this, [this, panel] { m_panels->switchTo(panel); });
    };
    opens(&ActionPanel::shopRequested, m_shop);
    opens(&ActionPanel::treatsRequested, m_treats);
    opens(&ActionPanel::tricksRequested, m_tricks);
    opens(&ActionPanel::furnishingsRequested, m_furnishings);
    opens(&ActionPanel::vetRequested, m_vetOffer);
    connect(m_actions, &ActionPanel::feedRequested, &session, &PlaySession::requestFeed);
    connect(m_actions, &ActionPanel::restRequested, &session, &PlaySession::requestRest);
    connect(m_actions, &ActionPanel::playRequested, this, &ActivityTray::offerToys);
    connect(m_panels, &Switcher::switched, this, [this](const QWidget *panel) {
        m_current = panel;
        emit panelChanged();
    });
    connectShelves();
    connectQuestions();
    connectGames();

    connect(&m_care, &Care::adopted, this, &ActivityTray::showIdle);
    connect(&m_care, &Care::chosenChanged, this, &ActivityTray::refresh);
    connect(&m_care, &Care::toyBought, this, &ActivityTray::showIdle);
    connect(&m_care, &Care::dayEnded, this, [this] {
        if (!m_session.isPlaying())
            showIdle();
    });
    // Winnings from another tab can make the vet affordable.
    connect(&m_care.wallet(), &Wallet::changed, this, &ActivityTray::refresh);
    showIdle();
}

bool ActivityTray::isIdle() const
{
    return m_current == m_actions;
}

void ActivityTray::showPastime(QWidget *panel)
{
    m_panels->switchTo(panel);
}

void ActivityTray::connectShelves()
{
    const auto toyAt = [this](int index) { return toysOf(m_care.rat()->breed)[index]; };
    connect(m_shop, &Shelf::chosen, this, [this, toyAt](int index) { m_session.requestToy(toyAt(index)); });
    connect(m_toyBox, &Shelf::chosen, this,
            [this](int index) { m_session.requestPlay(m_care.toyFor(EnumValues<MiniGame>[index])); });
    connect(m_treats, &Shelf::chosen, this, [this](int index) { m_care.giveTreat(Treats[index].id); });
    connect(m_tricks, &Shelf::chosen, this, [this](int index) { m_care.performTrick(Tricks[index].id); });
    connect(m_furnishings, &Shelf::chosen, this, [this](int index) { m_care.buyFurnishing(Furnishings[index].id); });
    for (Shelf *shelf : {m_shop, m_toyBox, m_treats, m_tricks, m_furnishings})
        connect(shelf, &Shelf::leaveRequested, this, &ActivityTray::showIdle);
}

void ActivityTray::connectQuestions()
{
    connect(m_shopOffer, &QuestionPanel::accepted, this, [this] { m_panels->switchTo(m_shop); });
    connect(m_vetOffer, &QuestionPanel::accepted, &m_session, &PlaySession::requestVet);
    connect(m_playOffer, &QuestionPanel::accepted, this, [this] { m_session.requestPlay(*m_care.rat()->newToy); });
    connect(m_playOffer, &QuestionPanel::declined, &m_session, &PlaySession::declineNewToy);
    connect(m_warning, &QuestionPanel::accepted, &m_session, &PlaySession::confirm);
    connect(m_warning, &QuestionPanel::declined, &m_session, &PlaySession::cancel);
    connect(&m_session, &PlaySession::heldActionDropped, this, &ActivityTray::showIdle);
    connect(&m_session, &PlaySession::actionHeld, this, [this] {
        wordWarning();
        m_panels->switchTo(m_warning);
    });
    for (QuestionPanel *question : {m_shopOffer, m_vetOffer})
        connect(question, &QuestionPanel::declined, this, &ActivityTray::showIdle);
}

void ActivityTray::connectGames()
{
    for (MiniGamePanel *game : m_games)
        connect(game, &MiniGamePanel::leaveRequested, &m_session, &PlaySession::leaveGame);
    connect(&m_session, &PlaySession::toyInPlayChanged, this, [this] {
        if (m_session.isPlaying())
            showGame();
        else
            showIdle();
    });
    connect(&m_session, &PlaySession::gameFinished, this,
            [this](PlayResult result) { m_games[*m_session.game()]->finish(result); });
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
    if (m_session.heldAction())
        wordWarning();
}

void ActivityTray::offerToys()
{
    m_panels->switchTo(m_care.toys().isEmpty() ? static_cast<QWidget *>(m_shopOffer) : m_toyBox);
}

void ActivityTray::showGame()
{
    MiniGamePanel *game = m_games[*m_session.game()];
    game->start(*m_care.rat());
    m_panels->switchTo(game);
}

void ActivityTray::showIdle()
{
    refresh();
    const bool hasNewToy = m_care.rat() && m_care.rat()->newToy;
    m_panels->switchTo(hasNewToy ? static_cast<QWidget *>(m_playOffer) : m_actions);
}

void ActivityTray::wordVetOffer()
{
    const auto refusal = m_care.refusalToVisitVet();
    const DayReport visit = m_care.forecast(Action::VisitVet);
    const QString price = Format::money(VetPrice);
    QString text = tr("A visit costs %1, takes the day, and raises health by %2.")
                       .arg(price, Format::number(visit.change().health));
    if (refusal == Refusal::NotIll)
        text = tr("%1 is not ill. The vet sees rats whose health is %2 or less.")
                   .arg(Format::isolated(m_care.rat()->name), Format::number(IllUpTo));
    else if (refusal)
        text = tr("A visit costs %1. You can win the rest in the other tabs.").arg(price);
    m_vetOffer->setAdvice(refusal || visit.ending ? QuestionPanel::Advice::Decline : QuestionPanel::Advice::Accept);
    m_vetOffer->setQuestion(tr("The vet"), text);
    m_vetOffer->setAnswers(refusal ? QString() : tr("Go to the vet"), tr("Not now"));
}

void ActivityTray::wordWarning()
{
    const DayReport day = m_care.forecast(*m_session.heldAction());
    m_warning->setAnswers(tr("Do it anyway"), tr("Go back"));
    if (!day.ending && !day.leaving.isEmpty()) {
        m_warning->setQuestion(
            tr("A rat would leave you"),
            tr("%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.")
                .arg(Format::isolated(m_care.findRat(day.leaving.constFirst())->name)));
        return;
    }
    const QString name = Format::isolated(m_care.rat()->name);
    const bool isTooWeak = day.ending == Ending::OutOfHealth;
    QStringList lines{
        isTooWeak
            ? tr("%1 is too weak for this and would not live through the night.").arg(name)
            : tr("This would use up the last of your money, and %1 would go back to Randy. You can win more in the "
                 "other tabs.")
                  .arg(name)};
    if (m_session.wouldPlayAvoidEnding())
        lines.append(tr("Playing with the new toy today would prevent that."));
    else if (isTooWeak && !m_care.rat()->newToy)
        lines.append(tr("The vet can help."));
    m_warning->setQuestion(tr("This would end the game"), lines.join(u'\n'));
}

} // namespace ratcade::pet
