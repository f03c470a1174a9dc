#pragma once

#include <QWidget>

namespace ratcade {
class Switcher;
}

namespace ratcade::pet {

class ActivityTray;
class Care;
class EndingPanel;
struct MiniGames;
class StorePanel;

/// The My Rat tab: the store, the dashboard or an ending.
class PetPage : public QWidget
{
    Q_OBJECT

public:
    PetPage(Care &care, MiniGames &games, QWidget *parent = nullptr);

private:
    void showStage();

    const Care &m_care;
    StorePanel *m_store;
    ActivityTray *m_tray;
    QWidget *m_dashboard;
    EndingPanel *m_ending;
    Switcher *m_screens;
};

} // namespace ratcade::pet
