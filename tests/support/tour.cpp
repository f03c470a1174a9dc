#include "tests/support/tour.h"

#include "tests/support/households.h"
#include "widgets/editor/level_canvas.h"

#include <QApplication>
#include <QTabBar>

namespace ratcade::test {
namespace {

class Tourist
{
public:
    Tourist(Player &player, const std::function<void(const char *, QWidget &)> &look)
        : m_player(player)
        , m_look(look)
    {
    }

    void visitTheRat() const
    {
        click({"nameSubmit"}, "store");
        click({"nameSuggestion4", "nameSubmit"}, "welcome");
        click({"moment"}, "dashboard");
        for (const auto &[open, leave] :
             {std::pair("treats", "treatLeave"), std::pair("tricks", "trickLeave"),
              std::pair("furnishings", "furnishingLeave"), std::pair("vet", "vetOfferDecline")}) {
            click({open}, open);
            click({leave});
        }
        click({"play"}, "no-toys");
        click({"shopOfferAccept"}, "shop");
        click({"buyToy0", "playOfferDecline", "shop", "buyToy1", "playOfferDecline", "shop", "buyToy2"}, "new-toy");
        click({"playOfferDecline"});
        playMiniGame(pet::MiniGame::GuessNumber, "guess");
        click({"feed"});
        playMiniGame(pet::MiniGame::RockPaperScissors, "duel");
        playMiniGame(pet::MiniGame::Story, "story");
        while (m_player.sees("rest"))
            click({"rest"});
        look("warning");
        click({"warningAccept"}, "ending");
        click({"endingAlbum"});
        const auto &tabs = m_player.find<QTabBar>("albumTabs");
        for (int index = 0; const char *page : {"diary", "scrapbook", "achievements", "earlier-rats", "no-photos"}) {
            m_player.clickAt(tabs, tabs.tabRect(index++).center());
            look(page);
        }
        click({"closeAlbum", "adoptAgain", "nameSuggestion4", "nameSubmit"});
    }

    void visitTheHousehold() const
    {
        save::SaveData household = fullHousehold();
        household.rat->age = pet::ElderFrom;
        household.petWorld.surprises = {.waiting = 2, .open = pet::Surprise::Magpie};
        m_player.arcade().replaceSave(household);
        m_player.openTab(Tab::Pet);
        m_player.watch(6);
        look("household");
        click({"surprise"}, "surprise");
        click({"firstAnswer"}, "surprise-gift");
        click({"surpriseLeave", "takePhoto", "arrange"}, "arrange");
        click({"arrangeMarket"}, "market");
        click({"trade"}, "market-sale");
        for (const char *stall : {"market-clothes", "market-cages"})
            lookAtNextTab("marketTabs", stall);
        click({"marketLeave", "arrangeLeave", "handPlay"}, "hand-play");
        click({"lessons"}, "lessons");
        click({"teach0"}, "lesson");
        click({"lessonLeave", "book"}, "book");
        lookAtNextTab("bookTabs", "book-surprises");
        click({"bookLeave", "course"}, "course");
        click({"runCourse", "runCourse"}, "course-run");
        click({"courseLeave", "shows", "enterShow2"}, "shows");
        click({"showsLeave", "family"}, "family");
        click({"retire"}, "retirement");
        click({"retirementAccept"}, "farewell");
        click({"family", "adoptMate"}, "mates");
        click({"mateSuggestion0", "mateNameSubmit", "letSniff"}, "introduction");
        click({"mateLeave", "album"});
        const auto &tabs = m_player.find<QTabBar>("albumTabs");
        m_player.clickAt(tabs, tabs.tabRect(tabs.count() - 1).center());
        look("photos");
    }

    void visitBreakout() const
    {
        m_player.openTab(Tab::Breakout);
        look("breakout");
        m_player.missBall();
        look("breakout-live");
        m_player.choose("newAction");
        look("breakout-setup");
        click({"cancelSetup"}, "breakout-paused");
        click({"pause"});
        m_player.missBall();
        m_player.missBall();
        look("breakout-lost");
        click({"levels"}, "packs");
        click({"showLegend"}, "legend");
        click({"closeLegend", "playPack"}, "arcade");
        click({"canvas", "pause", "levels"}, "packs-with-a-game");
        click({"playPack"}, "replace-game");
        click({"replaceRunDecline", "mapPage"}, "map");
        click({"mapScores"}, "top-ten");
        click({"moreBreakout", "runsPage"}, "runs");
        click({"bonusPage"}, "bonus-games");
        click({"playersPage", "morePlayers", "morePlayers", "morePlayers"}, "players");
        click({"solo", "controlsPage"}, "controls");
        click({"runsPage", "midnightRun"}, "run");
        offerAnUpgrade();
        look("upgrades");
        click({"upgrade0", "pause", "levels", "playPack"}, "replace-parked-game");
        click({"replaceRunDecline"});
    }

    void visitTheEditor() const
    {
        click({"makeLevels"}, "editor-empty");
        click({"leaveEditor", "editPack", "duplicateLevel"}, "editor");
        click({"dropsTab"}, "editor-drops");
        click({"partsTab"});
        drawInTheEditor({1, 1}, {1, 5});
        look("editor-parts");
        click({"selectTool"});
        drawInTheEditor({0, 0}, {4, 6});
        look("editor-selection");
        click({"settingsTab"}, "editor-settings");
        click({"fileMenuButton"});
        m_player.clickItem("exportKBreakoutAction");
        look("editor-export");
        click({"exportCancel", "testPlay"}, "editor-trial");
        click({"levels", "leaveEditor"}, "editor-unsaved");
        click({"unsavedAlternative"});
    }

    void offerAnUpgrade() const
    {
        breakout::ArcadeGame &run = m_player.arcade().breakoutModes().run;
        breakout::RunState state = *run.state();
        state.isChoosing = state.match.hasServed = true;
        state.level = 1;
        run.continueFrom(run.pack(), state);
    }

    void drawInTheEditor(breakout::Cell from, breakout::Cell to) const
    {
        const auto &canvas = m_player.find<editor::LevelCanvas>("levelCanvas");
        m_player.drag(canvas, canvas.centreOf(from), canvas.centreOf(to));
    }

    void visitTheSeries() const
    {
        m_player.openTab(Tab::Rps);
        look("series-setup");
        click({"mind-reader", "lengthSubmit", "throwRock", "throwSubmit"}, "series");
        click({"newSeries"}, "give-up");
        click({"giveUpDecline", "throwRock", "throwPaper", "throwScissors", "throwRock"}, "summary");
        click({"newSeries"}, "mind-reader");
        click({"forgetMe"}, "forget");
        click({"forgetDecline", "tortoise", "lengthPreset4", "lengthSubmit"});
        for (int round = 0; round < 25; ++round)
            click({std::array{"throwPaper", "throwRock", "throwScissors"}[round % 3]});
        look("habit-to-name");
        click({"showReading"}, "reading");
        click({"closeReading", "newSeries"});
    }

    void visitTheLadder() const
    {
        click({"ladderPage"}, "ladder");
        click({"challenge"}, "ladder-match");
        m_player.beatTheHabit();
        look("ladder-won");
        click({"nameHabit"}, "naming");
        m_player.nameHabit(rps::Rungs.front());
        look("habit-credited");
        click({"closeNaming", "newSeries", "rung12"}, "ladder-top");
        click({"notebookPage"}, "notebook");
        click({"moreRps", "practicePage"}, "practice");
        click({"practiceRock"}, "practice-proof");
    }

    void visitTheKnockouts() const
    {
        click({"duelPage"}, "two-players");
        click({"wins3", "startKnockout", "hiddenRock"}, "two-players-match");
        click({"newKnockout"}, "end-knockout");
        click({"endKnockoutDecline", "hiddenScissors"});
        m_player.type(QStringLiteral("1819391010"));
        look("two-players-result");
        click({"farReading"}, "person-reading");
        click({"tournamentPage", "places8"}, "tournament-setup");
        click({"startKnockout"}, "bracket");
        click({"playBout", "hiddenRock"}, "tournament-match");
    }

    void visitTheDialogs() const
    {
        m_player.choose("helpAction");
        look("help");
        click({"closeHelp"});
        m_player.openTab(Tab::Pet);
        m_player.choose("restoreAction");
        look("backups");
        click({"useSave"}, "notice");
    }

private:
    void look(const char *screen) const
    {
        m_player.awaitReveal();
        QWidget *dialog = QApplication::activeModalWidget();
        m_look(screen, dialog ? *dialog : m_player.window());
    }

    void click(std::initializer_list<const char *> buttons, const char *screen = nullptr) const
    {
        for (const char *button : buttons) {
            m_player.awaitReveal();
            m_player.click(button);
        }
        if (screen)
            look(screen);
    }

    void lookAtNextTab(const char *tabBar, const char *screen) const
    {
        const auto &tabs = m_player.find<QTabBar>(tabBar);
        m_player.clickAt(tabs, tabs.tabRect(tabs.currentIndex() + 1).center());
        look(screen);
    }

    void playMiniGame(pet::MiniGame game, const QByteArray &name) const
    {
        m_player.startMiniGame(game);
        look(name.constData());
        m_player.finishMiniGame(game);
        look((name + "-result").constData());
        m_player.leaveMiniGame(game);
    }

    Player &m_player;
    const std::function<void(const char *, QWidget &)> &m_look;
};

} // namespace

void tour(Player &player, const std::function<void(const char *, QWidget &)> &look)
{
    const Tourist tourist(player, look);
    tourist.visitTheRat();
    tourist.visitBreakout();
    tourist.visitTheEditor();
    tourist.visitTheSeries();
    tourist.visitTheLadder();
    tourist.visitTheKnockouts();
    tourist.visitTheDialogs();
    tourist.visitTheHousehold();
}

} // namespace ratcade::test
