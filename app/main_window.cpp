#include "app/main_window.h"

#include "app/arcade.h"
#include "app/companions.h"
#include "app/guide.h"
#include "app/help_dialog.h"
#include "app/save_notice.h"
#include "app/settings.h"
#include "app/sound_cues.h"
#include "app/tab_faces.h"
#include "widgets/achievements/achievement_toast.h"
#include "widgets/breakout/breakout_page.h"
#include "widgets/common/coin_flight.h"
#include "widgets/common/controls.h"
#include "widgets/common/focus.h"
#include "widgets/common/theme.h"
#include "widgets/common/wallet_badge.h"
#include "widgets/pet/pet_page.h"
#include "widgets/rps/rps_page.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace ratcade {

MainWindow::MainWindow(Arcade &arcade, Preferences preferences)
    : m_arcade(arcade)
    , m_settings(preferences.settings)
    , m_menus(new MenuBar(preferences, this))
    , m_tabs(named("tabs", new QTabBar))
    , m_pages(new QStackedWidget)
    , m_petPage(new pet::PetPage(arcade.care(), arcade.miniGames(), arcade.achievements(), preferences.motion,
                                 arcade.freshSeed()))
    , m_breakoutPage(new breakout::BreakoutPage(arcade.hall(), preferences.motion,
                                                [&arcade, &motion = preferences.motion](const breakout::Match &match) {
                                                    return makeBreakoutCompanion(arcade, motion, match);
                                                }))
    , m_rpsPage(new rps::RpsPage(arcade.series(), preferences.motion, makeSeriesCompanion(arcade, preferences.motion)))
{
    setWindowTitle(u"Ratcade"_s);
    setWindowIcon(TabFaces::applicationIcon());
    setMenuBar(m_menus);
    setAcceptDrops(true);
    buildContent(preferences.motion);
    connectSounds(arcade, preferences.speaker);

    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::showPage);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            showTab(static_cast<Tab>(index));
    });
    connect(m_menus, &MenuBar::tabRequested, this, &MainWindow::showTab);
    connect(m_menus, &MenuBar::newGameRequested, this, &MainWindow::startNewGame);
    connect(m_menus, &MenuBar::packRequested, this, [this] {
        showTab(Tab::Breakout);
        m_breakoutPage->choosePackFile();
    });
    connect(m_menus, &MenuBar::editorRequested, this, [this] {
        showTab(Tab::Breakout);
        m_breakoutPage->showEditor();
    });
    connect(m_menus, &MenuBar::legendRequested, this, [this] {
        showTab(Tab::Breakout);
        m_breakoutPage->showLegend();
    });
    connect(m_menus, &MenuBar::albumRequested, this, [this] {
        showTab(Tab::Pet);
        m_petPage->showAlbum();
    });
    connect(m_menus, &MenuBar::helpRequested, this, &MainWindow::showHelp);
    connect(m_menus, &MenuBar::aboutRequested, this, &MainWindow::showAbout);
    for (const auto &[key, step] :
         {std::pair(QKeySequence::NextChild, 1), std::pair(QKeySequence::PreviousChild, -1)}) {
        new QShortcut(key, this, this, [this, step = step] {
            showTab(static_cast<Tab>((m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count()));
        });
    }

    setMinimumSize(SmallestSize);
    if (!restoreGeometry(m_settings.geometry()))
        resize(DefaultSize);
    retranslate();
    showTab(m_settings.tab());
    showPage(m_tabs->currentIndex());
}

Tab MainWindow::currentTab() const
{
    return static_cast<Tab>(m_tabs->currentIndex());
}

void MainWindow::showTab(Tab tab)
{
    m_tabs->setCurrentIndex(static_cast<int>(tab));
    giveFocus(m_pages->currentWidget());
}

void MainWindow::openPack(const QString &path)
{
    m_breakoutPage->openPack(path);
    showTab(Tab::Breakout);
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

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_arcade.hall().workshop.hasUnsavedWork()) {
        event->ignore();
        setWindowState(windowState() & ~Qt::WindowMinimized);
        showTab(Tab::Breakout);
        m_breakoutPage->whenWorkIsSafe([this] { close(); });
        return;
    }
    if (m_arcade.hall().run.hasGame())
        m_arcade.hall().run.pause(); // which saves it
    m_settings.setGeometry(saveGeometry());
    m_settings.setTab(currentTab());
    // The other problems have been on show from the start: nothing was ever going to be saved.
    const bool writeFailed =
        !m_arcade.saveNow() && m_arcade.saveProblem()->kind == save::SaveProblem::Kind::WriteFailed;
    event->setAccepted(!writeFailed || confirmsLosingProgress());
}

void MainWindow::buildContent(const Motion &motion)
{
    for (QWidget *page : std::initializer_list<QWidget *>{m_petPage, m_breakoutPage, m_rpsPage})
        m_tabs->addTab(TabFaces::icon(static_cast<Tab>(m_pages->addWidget(page))), {});
    m_tabs->setFont(fontFor(TextStyle::Strong));
    m_tabs->setExpanding(false);
    m_tabs->setCursor(Qt::PointingHandCursor);

    auto *content = new QWidget;
    auto *wallet = named("wallet", new WalletBadge(m_arcade.wallet(), motion));
    auto *toast = named("toast", new AchievementToast(m_arcade.achievements(), motion));
    content->setContentsMargins(PageMargin, Gap - 2, PageMargin, PageMargin);
    content->setLayout(
        column({row({m_tabs, {toast, 1}, wallet}), new SaveNotice(m_arcade, content), {m_pages, 1}}, Gap - 2));
    setCentralWidget(content);

    auto *coins = named("coins", new CoinFlight(motion, content));
    connect(&m_arcade.wallet(), &Wallet::changed, coins, [this, coins, wallet](Money difference) {
        if (difference > Money{})
            coins->launch(difference.dollars, m_pages->geometry().center(), wallet->geometry().center());
    });
    auto *guide = new Guide(m_arcade, *content, *m_tabs);
    guide->setEnabled(m_settings.showsHints());
    connect(m_menus, &MenuBar::hintsToggled, guide, &Guide::setEnabled);
}

void MainWindow::retranslate()
{
    setLocale(QLocale());
    for (int index = 0; index < m_tabs->count(); ++index)
        m_tabs->setTabText(index, TabFaces::title(static_cast<Tab>(index)));
}

void MainWindow::showPage(int index)
{
    // Someone who walks along the tabs with the arrow keys keeps the focus there. Every other way leads through
    // showTab().
    m_pages->setCurrentIndex(index);
    m_menus->setCurrentTab(currentTab());
}

void MainWindow::startNewGame()
{
    if (currentTab() == Tab::Breakout)
        m_breakoutPage->requestNewGame();
    else if (currentTab() == Tab::Rps)
        m_rpsPage->requestNewSeries();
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
