#include "app/breakout_page.h"

#include "widgets/breakout/arcade_screen.h"
#include "widgets/breakout/classic_screen.h"
#include "widgets/breakout/legend.h"
#include "widgets/breakout/lobby/pack_browser.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/switcher.h"
#include "widgets/editor/editor_page.h"

#include <QFileInfo>

namespace ratcade::breakout {

BreakoutPage::BreakoutPage(BreakoutModes &modes, editor::PackDocument &document, ControlChoices &controls,
                           const AnimationClock &clock, CompanionMaker makeCompanion, Rider rider)
    : m_modes(modes)
    , m_document(document)
    , m_controls(controls)
    , m_clock(clock)
    , m_makeCompanion(std::move(makeCompanion))
    , m_rider(std::move(rider))
    , m_classic(new ClassicScreen(modes.classic, clock, m_makeCompanion(modes.classic)))
    , m_screens(new Switcher({m_classic}))
    , m_beforeLegend(m_classic)
{
    setLayout(column({m_screens}));
    setFirstFocus(this, m_screens);
    connectScreen(*m_classic);
    connect(m_classic, &GameScreen::levelsRequested, this, &BreakoutPage::showBrowser);
    if (document.hasUnsavedWork() || document.recoveryError())
        showEditor();
    else if (modes.run.hasGame())
        showGame(modes.run);
    else if (modes.strandedRun)
        showBrowser();
}

void BreakoutPage::requestNewGame()
{
    if (m_classic->isVisible())
        m_classic->requestNewGame();
    else if (m_editor && m_editor->isVisible())
        m_editor->startNewPack();
    else
        showBrowser();
}

void BreakoutPage::showBrowser()
{
    lobby().browser();
}

void BreakoutPage::showLegend()
{
    if (!m_legend) {
        m_legend = new Legend;
        connect(m_legend, &Legend::closed, this, [this] { switchTo(m_beforeLegend); });
    }
    m_screens->switchTo(m_legend);
}

void BreakoutPage::showEditor()
{
    switchTo(&editorPage());
}

void BreakoutPage::whenWorkIsSafe(const std::function<void()> &action)
{
    showEditor();
    m_editor->whenWorkIsSafe(action);
}

void BreakoutPage::choosePackFile()
{
    chooseFileToOpen(this, tr("Open a Level Pack"), [this](const QString &path) { openPack(path); });
}

void BreakoutPage::openPack(const QString &path)
{
    if (m_editor && m_editor->isVisible()) {
        m_editor->openFile(path);
        return;
    }
    PackBrowser &browser = lobby().browser();
    const PackResult result = readPackFile(QFileInfo(path).absoluteFilePath());
    if (const auto *error = std::get_if<PackError>(&result)) {
        browser.showError(*error);
        return;
    }
    const auto &pack = std::get<Pack>(result);
    browser.select(m_modes.library.add(pack));
    m_modes.resumeWith(std::make_shared<const Pack>(pack)); // as opened: a twin may be listed under another path
}

void BreakoutPage::showFind(const Wording &find)
{
    if (ArcadeScreen *screen = m_gameScreens.value(&m_modes.run))
        screen->showFind(find);
}

Lobby &BreakoutPage::lobby()
{
    if (!m_lobby) {
        m_lobby = new Lobby(m_modes, m_document, m_controls);
        connect(m_lobby, &Lobby::runChosen, this, [this] { showGame(m_modes.run); });
        connect(m_lobby, &Lobby::classicRequested, this, [this] { switchTo(m_classic); });
        connect(m_lobby, &Lobby::browserBuilt, this, &BreakoutPage::connectBrowser);
    }
    switchTo(m_lobby);
    return *m_lobby;
}

void BreakoutPage::connectBrowser(PackBrowser &browser)
{
    connect(&browser, &PackBrowser::practiceRequested, this, [this](const PackPointer &pack, int level) {
        m_modes.startPractice(pack, m_modes.choices.setup().difficulty, level);
        showGame(m_modes.practice);
    });
    connect(&browser, &PackBrowser::editRequested, this, [this](const PackPointer &pack, int level) {
        showEditor();
        m_editor->edit(*pack, level);
    });
    connect(&browser, &PackBrowser::newPackRequested, this, [this] {
        showEditor();
        if (!m_document.hasUnsavedWork())
            m_editor->startNewPack();
    });
    connect(&browser, &PackBrowser::legendRequested, this, &BreakoutPage::showLegend);
    connect(&browser, &PackBrowser::openRequested, this, &BreakoutPage::choosePackFile);
}

void BreakoutPage::connectScreen(GameScreen &screen)
{
    screen.setControls(m_controls);
    connect(&screen, &GameScreen::mapRequested, this, [this] { lobby().showPage(Lobby::Page::Map); });
    connect(&screen, &GameScreen::fieldAloneChanged, this, &BreakoutPage::fieldAloneChanged);
}

editor::EditorPage &BreakoutPage::editorPage()
{
    if (m_editor)
        return *m_editor;
    m_modes.discoverPacks(); // a new pack gets a title that no other has
    m_editor = new editor::EditorPage(m_document, m_clock);
    connect(m_editor, &editor::EditorPage::closed, this, [this] {
        showBrowser();
        if (const PackPointer saved = m_document.savedPack())
            m_lobby->browser().select(saved);
    });
    connect(m_editor, &editor::EditorPage::trialRequested, this, [this, &draft = m_document.draft()] {
        m_modes.startTrial(draft.pack(), draft.current());
        showGame(m_modes.trial);
    });
    return *m_editor;
}

void BreakoutPage::showGame(ArcadeGame &game)
{
    ArcadeScreen *&screen = m_gameScreens[&game];
    if (!screen) {
        screen = new ArcadeScreen(game, m_modes.records, m_clock, m_makeCompanion(game));
        screen->setRider(m_rider);
        connectScreen(*screen);
        connect(screen, &ArcadeScreen::scoresRequested, this, [this, &game] {
            const bool isOfARun = idOf(MadeIds, game.pack()->id).has_value();
            lobby().showPage(isOfARun ? Lobby::Page::Runs : Lobby::Page::Map);
            m_lobby->showScores(game.pack());
        });
        const bool isTrial = &game == &m_modes.trial;
        connect(screen, &GameScreen::levelsRequested, this,
                isTrial ? &BreakoutPage::showEditor : &BreakoutPage::showBrowser);
        if (isTrial)
            screen->setExitWording([] { return tr("Back to the editor"); });
    }
    switchTo(screen);
}

void BreakoutPage::switchTo(QWidget *screen)
{
    m_beforeLegend = screen;
    m_screens->switchTo(screen);
}

} // namespace ratcade::breakout
