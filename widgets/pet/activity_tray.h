#pragma once

#include "model/pet/day.h"
#include "widgets/controls/view.h"

#include <functional>

namespace ratcade {
class QuestionPanel;
class Switcher;
} // namespace ratcade

namespace ratcade::pet {

class ActionPanel;
class Care;
class MiniGamePanel;
struct MiniGames;
class Shelf;

/// The panel under the cage. It leads from the choice of an action, through shop, warning and mini-game, to the end
/// of the day.
class ActivityTray : public Card
{
    Q_OBJECT

public:
    ActivityTray(Care &care, MiniGames &games, QWidget *parent = nullptr);

    /// Whether a mini-game or its result is on show.
    bool isPlaying() const { return m_toyInPlay.has_value(); }

    /// As the buttons do. Each is ignored during a mini-game, or if it would be refused.
    void requestFeed();
    void requestPlay(Toy toy);

signals:
    /// Idle is while the tray offers the day's actions and asks nothing.
    void idleChanged(bool isIdle);
    void toyInPlayChanged(std::optional<ratcade::pet::Toy> toy);

protected:
    void refresh() final;

private:
    /// An action that waits for the answer to a warning.
    struct Risk
    {
        Action action;
        std::function<void()> take;
    };

    void attempt(Action action, const std::function<void()> &take);
    void connectShelves();
    void connectQuestions();
    void connectGames(const MiniGames &games);
    void offerToys();
    void play(Toy toy);
    void showIdle();
    void wordVetOffer();
    void wordWarning();

    Care &m_care;
    ActionPanel *m_actions;
    Shelf *m_shop;
    Shelf *m_toyBox;
    Shelf *m_treats;
    Shelf *m_tricks;
    Shelf *m_furnishings;
    QuestionPanel *m_vetOffer;
    QuestionPanel *m_shopOffer;
    QuestionPanel *m_playOffer;
    QuestionPanel *m_warning;
    std::array<MiniGamePanel *, ToysPerBreed> m_games;
    Switcher *m_panels;
    std::optional<Toy> m_toyInPlay;
    std::optional<Risk> m_risk;
};

} // namespace ratcade::pet
