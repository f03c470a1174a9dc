#pragma once

#include "model/breakout/breakout_modes.h"
#include "model/editor/pack_document.h"
#include "widgets/breakout/lobby/lobby.h"
#include "widgets/breakout/rider.h"

#include <QHash>
#include <QWidget>

#include <functional>

namespace ratcade {
class AnimationClock;
class Switcher;
} // namespace ratcade

namespace ratcade::editor {
class EditorPage;
}

namespace ratcade::breakout {

class ArcadeScreen;
class ClassicScreen;
class GameScreen;
class Legend;
class PackBrowser;

/// The Breakout tab. All but the classic game is built when it is first needed, and so costs nothing at the start.
class BreakoutPage : public QWidget
{
    Q_OBJECT

public:
    /// Makes the widget that sits beside a game.
    using CompanionMaker = std::function<QWidget *(const Match &)>;

    BreakoutPage(BreakoutModes &modes, editor::PackDocument &document, ControlChoices &controls,
                 const AnimationClock &clock, CompanionMaker makeCompanion, Rider rider);

    /// Offers the choice of a new game of the kind on show.
    void requestNewGame();
    void showBrowser();
    void showLegend();
    void showEditor();
    /// Shows the editor and its question, if there is unsaved work. Runs \a action once there is none.
    void whenWorkIsSafe(const std::function<void()> &action);
    void choosePackFile();
    /// Shows the pack in the browser, or in the editor if that is on show, or what is wrong with it. It starts no game.
    void openPack(const QString &path);

    /// Tells of what the rat takes home from the level that the run has just cleared.
    void showFind(const Wording &find);

signals:
    /// In a full screen, live play has the field alone on show.
    void fieldAloneChanged(bool isAlone);

private:
    /// Shows it.
    Lobby &lobby();
    void connectBrowser(PackBrowser &browser);
    void connectScreen(GameScreen &screen);
    editor::EditorPage &editorPage();
    void showGame(ArcadeGame &game);
    void switchTo(QWidget *screen);

    BreakoutModes &m_modes;
    editor::PackDocument &m_document;
    ControlChoices &m_controls;
    const AnimationClock &m_clock;
    CompanionMaker m_makeCompanion;
    Rider m_rider;
    ClassicScreen *m_classic;
    Switcher *m_screens;
    QHash<const ArcadeGame *, ArcadeScreen *> m_gameScreens;
    editor::EditorPage *m_editor = nullptr;
    Lobby *m_lobby = nullptr;
    Legend *m_legend = nullptr;
    QWidget *m_beforeLegend;
};

} // namespace ratcade::breakout
