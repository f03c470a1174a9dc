#pragma once

#include "model/common/random.h"

#include <QWidget>

namespace ratcade {
class Achievements;
class Motion;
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
    PetPage(Care &care, MiniGames &games, const Achievements &achievements, const Motion &motion, Seed seed,
            QWidget *parent = nullptr);

    void showAlbum();

private:
    void showStage();

    const Care &m_care;
    const Achievements &m_achievements;
    StorePanel *m_store;
    Dashboard *m_dashboard;
    EndingPanel *m_ending;
    Album *m_album = nullptr; ///< Built when it is first opened.
    Switcher *m_screens;
};

} // namespace ratcade::pet
