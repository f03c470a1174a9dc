#pragma once

#include "model/breakout/breakout_modes.h"
#include "model/editor/pack_document.h"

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
class Legend;
class PackBrowser;

/// The Breakout tab. All but the classic game is built when it is first needed, and so costs nothing at the start.
class BreakoutPage : public QWidget
{
    Q_OBJECT

public:
    /// Makes the widget that sits beside a game.
    using CompanionMaker = std::function<QWidget *(const Match &)>;

    BreakoutPage(BreakoutModes &modes, editor::PackDocument &document, const AnimationClock &clock,
                 CompanionMaker makeCompanion, QWidget *parent = nullptr);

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

private:
    PackBrowser &browser();
    editor::EditorPage &editorPage();
    void showGame(ArcadeGame &game);
    void switchTo(QWidget *screen);

    BreakoutModes &m_modes;
    editor::PackDocument &m_document;
    const AnimationClock &m_clock;
    CompanionMaker m_makeCompanion;
    ClassicScreen *m_classic;
    Switcher *m_screens;
    QHash<const ArcadeGame *, ArcadeScreen *> m_gameScreens;
    editor::EditorPage *m_editor = nullptr;
    PackBrowser *m_browser = nullptr;
    Legend *m_legend = nullptr;
    QWidget *m_beforeLegend;
};

} // namespace ratcade::breakout
