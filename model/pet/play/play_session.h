#pragma once

#include "model/pet/care.h"
#include "model/pet/mini_games.h"

#include <functional>

namespace ratcade::pet {

/// Leads from the player's choice of an action to the end of the day. It holds back an action that would end the game
/// or drive a rat away until that is confirmed, and runs the mini-game of a toy. None of this is saved.
class PlaySession : public QObject
{
    Q_OBJECT

public:
    /// Puts a complete story into words.
    using StoryTeller = std::function<QString(const Story &story, const QString &ratName)>;

    /// \a care and \a games must outlive this object.
    PlaySession(Care &care, MiniGames &games, StoryTeller tellStory, QObject *parent = nullptr);

    Care &care() { return m_care; }
    const Care &care() const { return m_care; }
    MiniGames &games() { return m_games; }
    const MiniGames &games() const { return m_games; }

    /// Play lasts until leaveGame(), so that the result of a finished game stays on show.
    std::optional<Toy> toyInPlay() const { return m_toyInPlay; }
    std::optional<MiniGame> game() const;
    bool isPlaying() const { return m_toyInPlay.has_value(); }

    /// The action that would do such harm, and waits for confirm() or cancel().
    std::optional<Action> heldAction() const;
    /// Whether the held action is about a new toy, and playing with that toy today would avoid the ending.
    bool wouldPlayAvoidEnding() const;

    // Each is ignored during play, or if Care would refuse it.
    void choose(RatId id);
    void requestFeed();
    void requestRest();
    void requestVet();
    void requestToy(Toy toy);
    void requestPlay(Toy toy);
    void declineNewToy();

    /// Takes the held action, if there is one.
    void confirm();
    void cancel();
    /// Leaving a game that is not finished costs nothing, not even the day.
    void leaveGame();

signals:
    void actionHeld();
    /// The held action was cancelled, or would no longer do harm.
    void heldActionDropped();
    void toyInPlayChanged(std::optional<ratcade::pet::Toy> toy);
    /// Comes just before the day ends.
    void gameFinished(ratcade::pet::PlayResult result);

private:
    struct Request
    {
        Action action;
        std::function<void()> take;
    };

    bool isHarmful(Action action) const;
    void attempt(Action action, const std::function<void()> &take);
    void startGame(Toy toy);
    void finishGame(MiniGame finished, PlayResult result);

    Care &m_care;
    MiniGames &m_games;
    StoryTeller m_tellStory;
    std::optional<Toy> m_toyInPlay;
    std::optional<Request> m_held;
};

} // namespace ratcade::pet
