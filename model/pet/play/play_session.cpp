#include "model/pet/play/play_session.h"

#include "model/common/wallet.h"

#include <utility>

namespace ratcade::pet {

PlaySession::PlaySession(Care &care, MiniGames &games, StoryTeller tellStory, QObject *parent)
    : QObject(parent)
    , m_care(care)
    , m_games(games)
    , m_tellStory(std::move(tellStory))
{
    connect(&games.guess, &NumberGuess::solved, this,
            [this](PlayResult result) { finishGame(MiniGame::GuessNumber, result); });
    connect(&games.duel, &rps::Series::finished, this,
            [this] { finishGame(MiniGame::RockPaperScissors, resultOf(m_games.duel)); });
    connect(&games.story, &StoryGame::completed, this, [this] { finishGame(MiniGame::Story, PlayResult::Finished); });

    // A held action belongs to one day, and winnings from another game can make it harmless.
    connect(&care, &Care::dayEnded, this, &PlaySession::cancel);
    connect(&care, &Care::chosenChanged, this, &PlaySession::cancel);
    connect(&care.wallet(), &Wallet::changed, this, [this] {
        if (m_held && !isHarmful(m_held->action))
            cancel();
    });
}

std::optional<MiniGame> PlaySession::game() const
{
    return m_toyInPlay ? std::optional(infoOf(*m_toyInPlay).game) : std::nullopt;
}

std::optional<Action> PlaySession::heldAction() const
{
    return m_held ? std::optional(m_held->action) : std::nullopt;
}

bool PlaySession::wouldPlayAvoidEnding() const
{
    return heldAction() == Action::BuyToy && !isHarmful(Action::BuyAndPlay);
}

void PlaySession::choose(RatId id)
{
    if (!isPlaying())
        m_care.choose(id);
}

void PlaySession::requestFeed()
{
    if (!m_care.refusalToFeed())
        attempt(Action::Feed, [this] { m_care.feed(); });
}

void PlaySession::requestRest()
{
    if (!m_care.refusalToStartDay())
        attempt(Action::Rest, [this] { m_care.rest(); });
}

void PlaySession::requestVet()
{
    if (!m_care.refusalToVisitVet())
        attempt(Action::VisitVet, [this] { m_care.visitVet(); });
}

void PlaySession::requestToy(Toy toy)
{
    if (!m_care.refusalToBuy(toy))
        attempt(Action::BuyToy, [this, toy] { m_care.buyToy(toy); });
}

void PlaySession::requestPlay(Toy toy)
{
    if (!m_care.refusalToPlay(toy))
        attempt(m_care.rat()->newToy ? Action::BuyAndPlay : Action::Play, [this, toy] { startGame(toy); });
}

void PlaySession::declineNewToy()
{
    if (m_care.hasLivingRat() && m_care.rat()->newToy)
        attempt(Action::BuyToy, [this] { m_care.declineNewToy(); });
}

void PlaySession::confirm()
{
    if (const auto request = std::exchange(m_held, std::nullopt))
        request->take();
}

void PlaySession::cancel()
{
    if (std::exchange(m_held, std::nullopt))
        emit heldActionDropped();
}

void PlaySession::leaveGame()
{
    if (std::exchange(m_toyInPlay, std::nullopt))
        emit toyInPlayChanged(std::nullopt);
}

bool PlaySession::isHarmful(Action action) const
{
    const DayReport day = m_care.forecast(action);
    return day.ending || !day.leaving.isEmpty();
}

/// Takes \a action by calling \a take, or holds it back if it is harmful.
void PlaySession::attempt(Action action, const std::function<void()> &take)
{
    if (isPlaying())
        return;
    m_held = Request{action, take};
    if (isHarmful(action))
        emit actionHeld();
    else
        confirm();
}

void PlaySession::startGame(Toy toy)
{
    switch (infoOf(toy).game) {
    case MiniGame::GuessNumber:
        m_games.guess.start();
        break;
    case MiniGame::RockPaperScissors:
        m_games.duel.start(MiniGames::DuelLength);
        break;
    case MiniGame::Story:
        m_games.story.start(m_care.household().plotsTold);
        break;
    }
    m_toyInPlay = toy;
    emit toyInPlayChanged(toy);
}

void PlaySession::finishGame(MiniGame finished, PlayResult result)
{
    if (game() != finished)
        return;
    const Toy toy = *m_toyInPlay;
    const QString name = m_care.rat()->name; // another rat may be chosen by the morning
    emit gameFinished(result);
    m_care.finishPlay(toy, result);
    if (finished == MiniGame::Story) {
        const Story &story = m_games.story.story();
        m_care.keepStory({story.plot, m_tellStory(story, name)});
    }
}

} // namespace ratcade::pet
