#pragma once

#include "model/pet/play/play_session.h"
#include "widgets/pet/hint_targets.h"

#include <QWidget>

#include <optional>

namespace ratcade {
class AnimationClock;
class Switcher;
} // namespace ratcade

namespace ratcade::pet {

class Album;
class Dashboard;
class EndingPanel;
class StorePanel;

/// The My Rat tab: the store, the dashboard, an ending or the album.
class PetPage : public QWidget
{
    Q_OBJECT

public:
    using PageMaker = std::function<QWidget *()>;

    /// \a makeAchievementPage is called when the album is first opened, for the page that Album asks for.
    PetPage(Care &care, MiniGames &games, PageMaker makeAchievementPage, const AnimationClock &clock, Seed seed,
            QWidget *parent = nullptr);

    void showAlbum();
    /// None until the dashboard has been built.
    std::optional<HintTargets> hintTargets() const;

signals:
    void hintTargetsChanged();

private:
    void showCurrentScreen();
    void showStore();
    void showDashboard();
    void showEnding();

    Care &m_care;
    PlaySession m_session;
    PageMaker m_makeAchievementPage;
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
