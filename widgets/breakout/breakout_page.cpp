#include "widgets/breakout/breakout_page.h"

#include "widgets/breakout/arcade_screen.h"
#include "widgets/breakout/classic_screen.h"
#include "widgets/breakout/legend.h"
#include "widgets/breakout/pack_browser.h"
#include "widgets/common/controls.h"
#include "widgets/common/focus.h"
#include "widgets/common/switcher.h"

#include <QFileDialog>

namespace ratcade::breakout {

BreakoutPage::BreakoutPage(Hall &hall, const Motion &motion, CompanionMaker makeCompanion, QWidget *parent)
    : QWidget(parent)
    , m_hall(hall)
    , m_motion(motion)
    , m_makeCompanion(std::move(makeCompanion))
    , m_classic(new ClassicScreen(hall.classic, motion.clock(), m_makeCompanion(hall.classic)))
    , m_screens(new Switcher({m_classic}))
    , m_beforeLegend(m_classic)
{
    setLayout(column({m_screens}));
    setFirstFocus(this, m_screens);
    connect(m_classic, &GameScreen::levelsRequested, this, &BreakoutPage::showBrowser);
    if (hall.run.hasGame())
        showGame(hall.run);
    else if (hall.strandedRun)
        showBrowser();
}

void BreakoutPage::requestNewGame()
{
    if (m_classic->isVisible())
        m_classic->requestNewGame();
    else
        showBrowser();
}

void BreakoutPage::showBrowser()
{
    switchTo(&browser());
}

void BreakoutPage::showLegend()
{
    if (!m_legend) {
        m_legend = new Legend;
        m_screens->addPage(m_legend);
        connect(m_legend, &Legend::closed, this, [this] { switchTo(m_beforeLegend); });
    }
    m_screens->switchTo(m_legend);
}

void BreakoutPage::choosePackFile()
{
    // LBreakout's packs have no suffix, so no filter could find them.
    auto *dialog = new QFileDialog(this, tr("Open a Level Pack"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &BreakoutPage::openPack);
    dialog->open();
}

void BreakoutPage::openPack(const QString &path)
{
    showBrowser();
    const PackResult result = readPackFile(QFileInfo(path).absoluteFilePath());
    if (const auto *pack = std::get_if<Pack>(&result))
        m_browser->select(m_hall.library.add(*pack));
    else
        m_browser->showError(std::get<PackError>(result));
}

PackBrowser &BreakoutPage::browser()
{
    if (m_browser)
        return *m_browser;
    QStringList playedFrom;
    for (const PackRecord &record : m_hall.records.all())
        playedFrom.append(record.path);
    m_hall.library.discover(playedFrom);

    m_browser = new PackBrowser(m_hall);
    m_screens->addPage(m_browser);
    if (m_hall.strandedRun)
        m_browser->showError({.cause = PackError::Cause::SavedGameLostIt, .path = m_hall.strandedRun->packPath});
    connect(m_browser, &PackBrowser::playRequested, this, [this](const PackPointer &pack, Difficulty difficulty) {
        m_hall.startRun(pack, difficulty);
        showGame(m_hall.run);
    });
    connect(m_browser, &PackBrowser::practiceRequested, this,
            [this](const PackPointer &pack, Difficulty difficulty, int level) {
                m_hall.practice.start(pack, difficulty, level);
                showGame(m_hall.practice);
            });
    connect(m_browser, &PackBrowser::continueRequested, this, [this] { showGame(m_hall.run); });
    connect(m_browser, &PackBrowser::classicRequested, this, [this] { switchTo(m_classic); });
    connect(m_browser, &PackBrowser::legendRequested, this, &BreakoutPage::showLegend);
    connect(m_browser, &PackBrowser::openRequested, this, &BreakoutPage::choosePackFile);
    return *m_browser;
}

void BreakoutPage::showGame(ArcadeGame &game)
{
    ArcadeScreen *&screen = game.isPractice() ? m_practice : m_run;
    if (!screen) {
        screen = new ArcadeScreen(game, m_hall.records, m_motion, m_makeCompanion(game));
        m_screens->addPage(screen);
        connect(screen, &GameScreen::levelsRequested, this, &BreakoutPage::showBrowser);
    }
    switchTo(screen);
}

void BreakoutPage::switchTo(QWidget *screen)
{
    m_beforeLegend = screen;
    m_screens->switchTo(screen);
}

} // namespace ratcade::breakout
