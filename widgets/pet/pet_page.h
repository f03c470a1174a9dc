#pragma once

#include "model/pet/play/play_session.h"
#include "widgets/pet/hint_targets.h"
#include "widgets/pet/pastime_rail.h"

#include <QWidget>

#include <optional>

namespace ratcade {
class AnimationClock;
class Switcher;
} // namespace ratcade

namespace ratcade::pet {

class Album;
class BookPage;
class CoursePage;
class Dashboard;
class EndingPanel;
class FamilyPage;
class MarketPage;
class MatePage;
class ShowsPage;
class StorePanel;
class SurprisePage;

/// The My Rat tab: the store, the dashboard, the page of a pastime, an ending or the album.
class PetPage : public QWidget
{
    Q_OBJECT

public:
    using PageMaker = std::function<QWidget *()>;

    /// \a makeAchievementPage is called when the album is first opened, for the page that Album asks for.
    PetPage(PetWorld &world, MiniGames &games, PageMaker makeAchievementPage, const AnimationClock &clock, Seed seed,
            QWidget *parent = nullptr);
    ~PetPage() override;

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
    void showPage(Pastime pastime);
    void showMates();
    /// Builds \a page from the world and \a arguments, unless it is there already.
    template <typename Page, typename... Arguments>
    Page *built(Page *&page, Arguments &...arguments);

    PetWorld &m_world;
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
    SurprisePage *m_surprise = nullptr;
    FamilyPage *m_family = nullptr;
    MatePage *m_mates = nullptr;
    MarketPage *m_market = nullptr;
    BookPage *m_book = nullptr;
    CoursePage *m_course = nullptr;
    ShowsPage *m_shows = nullptr;
};

} // namespace ratcade::pet
