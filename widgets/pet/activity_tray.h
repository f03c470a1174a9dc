#pragma once

#include "model/pet/breeds.h"
#include "widgets/controls/view.h"

namespace ratcade {
class QuestionPanel;
class Switcher;
} // namespace ratcade

namespace ratcade::pet {

class ActionPanel;
class Care;
class MiniGamePanel;
class PlaySession;
class Shelf;

/// The panel under the cage. It shows the actions, shelves, warning or mini-game that the session is at.
class ActivityTray : public Card
{
    Q_OBJECT

public:
    explicit ActivityTray(PlaySession &session, QWidget *parent = nullptr);

    const ActionPanel &actionPanel() const { return *m_actions; }
    const Shelf &toyShop() const { return *m_shop; }
    const QWidget *currentPanel() const { return m_current; }
    /// Idle is while the tray offers the day's actions and asks nothing.
    bool isIdle() const;

    void showIdle();
    /// Takes ownership of \a panel. It stays until showIdle(), or until the session needs the tray.
    void showPastime(QWidget *panel);

signals:
    void panelChanged();

protected:
    void refresh() final;

private:
    void connectShelves();
    void connectQuestions();
    void connectGames();
    void offerToys();
    void showGame();
    void wordVetOffer();
    void wordWarning();

    PlaySession &m_session;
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
    EnumMap<MiniGame, MiniGamePanel *> m_games;
    Switcher *m_panels;
    const QWidget *m_current;
};

} // namespace ratcade::pet
