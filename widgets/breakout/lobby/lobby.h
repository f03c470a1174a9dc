#pragma once

#include "model/breakout/breakout_modes.h"
#include "model/editor/pack_document.h"
#include "widgets/breakout/play_controls.h"
#include "widgets/controls/view.h"

namespace ratcade {
class Overlay;
class PageRail;
class QuestionPanel;
class Switcher;
} // namespace ratcade

namespace ratcade::breakout {

class LobbyPage;
class PackBrowser;
class ScoresPage;

/// Where the next game is chosen and started. Each page is built when it is first shown.
class Lobby : public View
{
    Q_OBJECT

public:
    /// In the order of their buttons. Classic has a screen of its own, outside the lobby.
    enum class Page { Map, Classic, Packs, Runs, Bonus, Players, Controls };

    Lobby(BreakoutModes &modes, const editor::PackDocument &document, ControlChoices &controls);

    void showPage(Page page);
    /// Shows that page.
    PackBrowser &browser();
    void showScores(const PackPointer &pack);

signals:
    /// The run has been started, or is to go on.
    void runChosen();
    void classicRequested();
    void browserBuilt(ratcade::breakout::PackBrowser &browser);

protected:
    void refresh() final;

private:
    void unfoldPages();
    QWidget *build(Page page);
    LobbyPage *followed(LobbyPage *page) const;
    /// Asks first if that would end a game.
    void requestGame(const PackPointer &pack, int level);
    void startGame();
    void goOnWith(const PackPointer &pack);

    BreakoutModes &m_modes;
    const editor::PackDocument &m_document;
    ControlChoices &m_controls;
    Page m_page = Page::Map;
    EnumArray<Page, QWidget *> m_pages{};
    PageRail *m_rail;
    Switcher *m_switcher;
    PackBrowser *m_browser = nullptr;
    ScoresPage *m_scores = nullptr;
    QuestionPanel *m_question;
    Card *m_questionCard;
    Overlay *m_overlay;
    PackPointer m_wantedPack;
    int m_wantedLevel = 0;
};

} // namespace ratcade::breakout
