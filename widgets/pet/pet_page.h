#pragma once

#include "model/common/random.h"

#include <QWidget>

namespace ratcade {
class Achievements;
class AnimationClock;
class Switcher;
} // namespace ratcade

namespace ratcade::pet {

class Album;
class Care;
class Dashboard;
class EndingPanel;
struct MiniGames;
class StorePanel;

/// The My Rat tab: the store, the dashboard, an ending or the album.
class PetPage : public QWidget
{
    Q_OBJECT

public:
    PetPage(Care &care, MiniGames &games, const Achievements &achievements, const AnimationClock &clock, Seed seed,
            QWidget *parent = nullptr);

    void showAlbum();

private:
    void showStage();
    void showStore();
    void showDashboard();
    void showEnding();

    Care &m_care;
    const Achievements &m_achievements;
    MiniGames &m_games;
    const AnimationClock &m_clock;
    Seed m_seed;
    Switcher *m_screens;
    // Each is built when it is first shown.
    StorePanel *m_store = nullptr;
    Dashboard *m_dashboard = nullptr;
    EndingPanel *m_ending = nullptr;
    Album *m_album = nullptr;
};

} // namespace ratcade::pet
