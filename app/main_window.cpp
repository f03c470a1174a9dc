#include "app/main_window.h"

#include "app/arcade.h"
#include "app/breakout_page.h"
#include "app/game_tabs.h"
#include "app/help_dialog.h"
#include "app/save_notice.h"
#include "app/save_transfer.h"
#include "app/save_words.h"
#include "app/settings.h"
#include "app/tab_labels.h"
#include "app/window_scaler.h"
#include "widgets/art/painting.h"
#include "widgets/controls/double_click_filter.h"
#include "widgets/controls/held_key_filter.h"
#include "widgets/controls/shortcut_filter.h"
#include "widgets/pet/pet_page.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace ratcade {

MainWindow::MainWindow(Arcade &arcade, Preferences preferences, std::optional<Tab> tab, Opening opening)
    : m_arcade(arcade)
    , m_preferences(preferences)
    , m_menus(new MenuBar(preferences, this))
    , m_scaler(new WindowScaler(*this, preferences.settings))
{
    preferences.followChanges(this);
    new DoubleClickFilter(this);
    new ShortcutFilter(this);
    new HeldKeyFilter(this); // the last filter runs first, so the others see its corrections
    setWindowTitle(u"Ratcade"_s);
    setWindowIcon(iconOf(TabLabels::paintApplicationIcon));
    setMenuBar(m_menus);
    setAcceptDrops(true);
    // Before the pages, so that they are built at their scale.
    setMinimumSize(SmallestSize);
    if (!restoreGeometry(preferences.settings.geometry()))
        m_scaler->resizeWindow(DefaultSize);
    m_scaler->rescale();
    if (opening == Opening::AtOnce)
        show();
    connectMenus();
    buildGames(tab.value_or(preferences.settings.tab()));
    warnOfFiles(arcade.recovery());
    connect(&preferences.settings, &Settings::obstacleAppeared, this, [this] { warnOfFiles(std::nullopt); });
    connect(&arcade, &Arcade::limitReached, this,
            [this](Limit limit) { m_games->notice().warn([limit] { return SaveWords::of(limit); }); });

    // The pages are rebuilt, so that none keeps state from the save that was replaced.
    connect(&arcade, &Arcade::aboutToBeReplaced, this, [this] {
        m_preferences.settings.setTab(currentTab());
        delete takeCentralWidget();
    });
    connect(&arcade, &Arcade::replaced, this, [this] { buildGames(m_preferences.settings.tab()); });
    connect(&arcade, &Arcade::caughtUp, this, [this](bool keptBackup) {
        m_games->notice().tell([keptBackup] {
            const QString news = tr("The other window has closed, and its newer progress is now here.");
            return keptBackup ? news + u' ' + tr("What you played here meanwhile is among the backups.") : news;
        });
    });
}

Tab MainWindow::currentTab() const
{
    return m_games->currentTab();
}

void MainWindow::showTab(Tab tab)
{
    m_games->showTab(tab);
}

void MainWindow::openPack(const QString &path)
{
    m_games->showBreakout().openPack(path);
}

bool MainWindow::saveEverything()
{
    m_preferences.settings.setGeometry(saveGeometry());
    m_preferences.settings.setTab(currentTab());
    m_preferences.settings.sync();
    return m_arcade.saveWithTurnInPlay();
}

void MainWindow::bringToFront()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        setLocale(QLocale());
    else if (event->type() == QEvent::WindowActivate) // an instance that was killed frees the save without a trace
        m_arcade.reclaimSave();
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            openPack(url.toLocalFile());
    }
    event->setDropAction(Qt::CopyAction); // the file stays where it is
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_arcade.packDocument().hasUnsavedWork()) {
        event->ignore();
        setWindowState(windowState() & ~Qt::WindowMinimized);
        m_games->showBreakout().whenWorkIsSafe([this] { close(); });
        return;
    }
    if (m_arcade.breakoutModes().run.hasGame())
        m_arcade.breakoutModes().run.pause(); // which saves it
    // Only a failed write asks first. Of any other save problem, a notice has warned since the start.
    const bool writeFailed = !saveEverything() && m_arcade.saveProblem()->isFromWriting();
    event->setAccepted(!writeFailed || confirmsLosingProgress());
}

void MainWindow::buildGames(Tab tab)
{
    m_games = new GameTabs(m_arcade, m_preferences.motion, m_preferences.settings.controls(), tab);
    m_games->setShowsHints(m_preferences.settings.showsHints());
    setCentralWidget(m_games);
    m_scaler->leaveRoomFor(m_games->notice());
    // Flattened, since the shortcuts of a hidden menu bar do not work.
    connect(m_games, &GameTabs::fieldAloneChanged, m_menus,
            [this](bool isAlone) { m_menus->setMaximumHeight(isAlone ? 0 : QWIDGETSIZE_MAX); });
    connect(m_games, &GameTabs::tabChanged, m_menus, &MenuBar::setCurrentTab);
    connect(&m_preferences.settings, &Settings::showsHintsChanged, m_games, &GameTabs::setShowsHints);
    connect(m_menus, &MenuBar::newGameRequested, m_games, &GameTabs::startNewGame);
    m_menus->setCurrentTab(tab);
    m_games->show();
    showTab(tab);
}

void MainWindow::warnOfFiles(const std::optional<save::Recovery> &recovery)
{
    QList<FileError> obstacles;
    for (const auto &obstacle : {m_preferences.settings.obstacle(), m_arcade.backups().obstacle()}) {
        if (obstacle)
            obstacles.append(*obstacle);
    }
    if (!recovery && obstacles.isEmpty())
        return;
    m_games->notice().warn([recovery, obstacles] {
        QStringList lines = recovery ? QStringList{SaveWords::of(*recovery)} : QStringList();
        for (const FileError &obstacle : obstacles)
            lines.append(SaveWords::ofObstacle(obstacle));
        return lines.join(u'\n');
    });
}

void MainWindow::connectMenus()
{
    connect(m_menus, &MenuBar::tabRequested, this, &MainWindow::showTab);
    connect(m_menus, &MenuBar::packRequested, this, [this] { m_games->showBreakout().choosePackFile(); });
    connect(m_menus, &MenuBar::editorRequested, this, [this] { m_games->showBreakout().showEditor(); });
    connect(m_menus, &MenuBar::legendRequested, this, [this] { m_games->showBreakout().showLegend(); });
    connect(m_menus, &MenuBar::albumRequested, this, [this] { m_games->showPet().showAlbum(); });
    connect(m_menus, &MenuBar::helpRequested, this, &MainWindow::showHelp);
    connect(m_menus, &MenuBar::aboutRequested, this, &MainWindow::showAbout);

    auto *transfer = new SaveTransfer(m_arcade, *this);
    connect(m_menus, &MenuBar::exportRequested, transfer, &SaveTransfer::exportSave);
    connect(m_menus, &MenuBar::importRequested, transfer, &SaveTransfer::importSave);
    connect(m_menus, &MenuBar::restoreRequested, transfer, &SaveTransfer::restoreBackup);
    connect(transfer, &SaveTransfer::chosen, this, &MainWindow::replaceSave);
    connect(transfer, &SaveTransfer::succeeded, this,
            [this](const Wording &message) { m_games->notice().tell(message); });
    connect(transfer, &SaveTransfer::failed, this, [this](const Wording &message) { m_games->notice().warn(message); });
}

void MainWindow::replaceSave(const save::SaveData &next)
{
    if (m_arcade.packDocument().hasUnsavedWork() && !m_arcade.saveProblem()) {
        // Queued, since the editor is about to be deleted.
        m_games->showBreakout().whenWorkIsSafe([this, next] {
            QMetaObject::invokeMethod(
                this, [this, next] { replaceSave(next); }, Qt::QueuedConnection);
        });
        return;
    }
    const auto problem = m_arcade.replaceSave(next);
    if (problem && m_arcade.saveProblem()) // which the notice already tells of
        m_games->notice().warn([] { return tr("The save was not replaced."); });
    else if (problem)
        m_games->notice().warn([problem] { return tr("The save was not replaced.") + u' ' + SaveWords::of(*problem); });
    else
        m_games->notice().tell(
            [] { return tr("The save is loaded. The game that it replaced is among the backups."); });
}

void MainWindow::showHelp()
{
    auto *dialog = new HelpDialog(currentTab(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::showAbout()
{
    const QStringList paragraphs{
        u"Ratcade "_s + QCoreApplication::applicationVersion(),
        tr("A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat."),
        tr("Free software under the MIT licence. The translations are model-translated.")};
    auto *box =
        new QMessageBox(QMessageBox::NoIcon, tr("About Ratcade"), paragraphs.join(u"\n\n"_s), QMessageBox::Close, this);
    box->setIconPixmap(windowIcon().pixmap({96, 96}, devicePixelRatioF()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool MainWindow::confirmsLosingProgress()
{
    QMessageBox box(QMessageBox::Warning, windowTitle(),
                    tr("Your latest progress could not be saved. If you quit now, it will be lost."),
                    QMessageBox::Discard | QMessageBox::Cancel, this);
    box.button(QMessageBox::Discard)->setText(tr("Quit anyway"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Discard;
}

} // namespace ratcade
