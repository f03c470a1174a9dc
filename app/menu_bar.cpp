#include "app/menu_bar.h"

#include "app/language.h"
#include "app/settings.h"
#include "app/sound/speaker.h"
#include "app/tab_labels.h"
#include "widgets/controls/controls.h"
#include "widgets/theme/animation_clock.h"

#include <QActionGroup>
#include <QApplication>
#include <QEvent>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

void addChoice(QActionGroup *group, QAction *action, bool isChecked)
{
    action->setCheckable(true);
    group->addAction(action);
    action->setChecked(isChecked);
}

} // namespace

MenuBar::MenuBar(Preferences preferences, QWidget *parent)
    : QMenuBar(parent)
    , m_preferences(preferences)
    , m_tabs(new QActionGroup(this))
{
    addGameMenu();
    addViewMenu();
    addSoundMenu();
    addLanguageMenu();
    addHelpMenu();
}

void MenuBar::setCurrentTab(Tab tab)
{
    m_tabs->actions().at(static_cast<int>(tab))->setChecked(true);
    m_newGame->setVisible(tab != Tab::Pet); // a rat is not a game to restart
}

void MenuBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        for (const auto &[action, text] : std::as_const(m_texts))
            action->setText(text());
    }
    QMenuBar::changeEvent(event);
}

QMenu *MenuBar::addTitledMenu(const char *name, const Text &title)
{
    QMenu *menu = named(name, addMenu(title()));
    m_texts.append({menu->menuAction(), title});
    return menu;
}

QAction *MenuBar::addItem(QMenu *menu, const QString &name, const Text &text, const QList<QKeySequence> &keys)
{
    QAction *action = menu->addAction(text());
    action->setObjectName(name);
    action->setShortcuts(keys);
    m_texts.append({action, text});
    return action;
}

void MenuBar::addGameMenu()
{
    QMenu *menu = addTitledMenu("gameMenu", [] { return tr("&Game"); });
    m_newGame = addItem(menu, u"newAction"_s, [] { return tr("&New Game…"); }, {QKeySequence::New});
    connect(m_newGame, &QAction::triggered, this, &MenuBar::newGameRequested);
    QAction *open = addItem(menu, u"openAction"_s, [] { return tr("&Open Level Pack…"); }, {QKeySequence::Open});
    connect(open, &QAction::triggered, this, &MenuBar::packRequested);
    QAction *editor = addItem(menu, u"editorAction"_s, [] { return tr("Level &Editor"); }, {Qt::CTRL | Qt::Key_E});
    connect(editor, &QAction::triggered, this, &MenuBar::editorRequested);
    menu->addSeparator();

    for (std::size_t index = 0; index < TabKeys.size(); ++index) {
        const auto tab = static_cast<Tab>(index);
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + index);
        QAction *action = addItem(menu, TabKeys[index].toString() + u"TabAction"_s,
                                  [tab] { return TabLabels::title(tab); }, {Qt::CTRL | digit});
        addChoice(m_tabs, action, false);
        connect(action, &QAction::triggered, this, [this, tab] { emit tabRequested(tab); });
    }
    menu->addSeparator();

    QAction *album = addItem(menu, u"albumAction"_s, [] { return tr("&Album"); });
    connect(album, &QAction::triggered, this, &MenuBar::albumRequested);
    menu->addSeparator();

    QAction *exportSave = addItem(menu, u"exportAction"_s, [] { return tr("E&xport Your Save…"); });
    connect(exportSave, &QAction::triggered, this, &MenuBar::exportRequested);
    QAction *importSave = addItem(menu, u"importAction"_s, [] { return tr("&Import a Save…"); });
    connect(importSave, &QAction::triggered, this, &MenuBar::importRequested);
    QAction *restore = addItem(menu, u"restoreAction"_s, [] { return tr("&Restore a Backup…"); });
    connect(restore, &QAction::triggered, this, &MenuBar::restoreRequested);
    menu->addSeparator();

    QAction *quit = addItem(
        menu, u"quitAction"_s, [] { return tr("&Quit"); }, keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q));
    quit->setMenuRole(QAction::QuitRole);
    connect(quit, &QAction::triggered, window(), &QWidget::close);
}

void MenuBar::addViewMenu()
{
    QMenu *menu = addTitledMenu("viewMenu", [] { return tr("&View"); });
    auto *themes = new QActionGroup(this);
    const auto addTheme = [&](const QString &name, ThemeChoice theme, const Text &text) {
        QAction *action = addItem(menu, name, text);
        addChoice(themes, action, m_preferences.appearance.choice() == theme);
        connect(action, &QAction::triggered, this, [this, theme] {
            m_preferences.appearance.use(theme);
            m_preferences.settings.setTheme(theme);
        });
    };
    addTheme(u"systemThemeAction"_s, ThemeChoice::System, [] { return tr("&System Colours"); });
    addTheme(u"lightThemeAction"_s, ThemeChoice::Light, [] { return tr("&Light"); });
    addTheme(u"darkThemeAction"_s, ThemeChoice::Dark, [] { return tr("&Dark"); });
    menu->addSeparator();

    const auto addSwitch = [&](const QString &name, const Text &text, bool isOn) {
        QAction *action = addItem(menu, name, text);
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    };
    QAction *stillness = addSwitch(
        u"reducedMotionAction"_s, [] { return tr("&Reduced Motion"); }, m_preferences.motion.isReduced());
    connect(stillness, &QAction::triggered, this, [this](bool isReduced) {
        m_preferences.motion.setReduced(isReduced);
        m_preferences.settings.setMotionReduced(isReduced);
    });
    QAction *hints = addSwitch(
        u"hintsAction"_s, [] { return tr("&Hints for Beginners"); }, m_preferences.settings.showsHints());
    connect(hints, &QAction::triggered, this, [this](bool showsHints) {
        m_preferences.settings.setShowsHints(showsHints);
        emit hintsToggled(showsHints);
    });

    QAction *fullScreen = addItem(
        menu, u"fullScreenAction"_s, [] { return tr("&Full Screen"); }, keysFor(QKeySequence::FullScreen, Qt::Key_F11));
    fullScreen->setCheckable(true);
    connect(fullScreen, &QAction::triggered, this,
            [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
    connect(menu, &QMenu::aboutToShow, this, [this, fullScreen] { fullScreen->setChecked(window()->isFullScreen()); });
}

void MenuBar::addSoundMenu()
{
    constexpr int VolumeStep = 25;
    QMenu *menu = addTitledMenu("soundMenu", [] { return tr("&Sound"); });
    Speaker &speaker = m_preferences.speaker;
    if (!speaker.isAvailable())
        addItem(menu, u"noSoundAction"_s, [] {
            return tr("This copy of Ratcade was built without sound");
        })->setEnabled(false);

    QAction *mute = addItem(menu, u"muteAction"_s, [] { return tr("&Mute"); }, {Qt::CTRL | Qt::Key_M});
    mute->setCheckable(true);
    mute->setChecked(speaker.isMuted());
    connect(mute, &QAction::toggled, this, [this, &speaker](bool isMuted) {
        speaker.setMuted(isMuted);
        m_preferences.settings.setMuted(isMuted);
    });
    menu->addSeparator();

    auto *volumes = new QActionGroup(this);
    for (int percent = VolumeStep; percent <= Speaker::MaxVolume; percent += VolumeStep) {
        QAction *action = addItem(menu, u"volumeAction"_s + QString::number(percent),
                                  [percent] { return tr("Volume %L1%").arg(percent); });
        addChoice(volumes, action, speaker.volume() == percent);
        connect(action, &QAction::triggered, this, [this, &speaker, mute, percent] {
            mute->setChecked(false);
            speaker.setVolume(percent);
            speaker.play(Sound::Squeak);
            m_preferences.settings.setVolume(percent);
        });
    }
}

void MenuBar::addLanguageMenu()
{
    QMenu *menu = addTitledMenu("languageMenu", [] { return tr("&Language"); });
    auto *languages = new QActionGroup(this);
    const Language &current = m_preferences.language;
    const auto addLanguage = [&](const QString &code, const Text &text) {
        QAction *action = addItem(menu, u"languageAction_"_s + code, text);
        addChoice(languages, action, code == (current.followsSystem() ? QString() : current.code()));
        connect(action, &QAction::triggered, this, [this, code] {
            m_preferences.language.use(code);
            m_preferences.settings.setLanguage(code);
        });
    };
    addLanguage({}, [] { return tr("&System Language"); });
    menu->addSeparator();
    for (const Language::Shipped &shipped : Language::All)
        addLanguage(shipped.code.toString(), [shipped] { return shipped.ownName.toString(); });
}

void MenuBar::addHelpMenu()
{
    QMenu *menu = addTitledMenu("helpMenu", [] { return tr("&Help"); });
    QAction *help = addItem(
        menu, u"helpAction"_s, [] { return tr("&How to Play"); }, keysFor(QKeySequence::HelpContents, Qt::Key_F1));
    connect(help, &QAction::triggered, this, &MenuBar::helpRequested);
    QAction *legend = addItem(menu, u"legendAction"_s, [] { return tr("&Bricks and Drops"); });
    connect(legend, &QAction::triggered, this, &MenuBar::legendRequested);
    menu->addSeparator();

    QAction *about = addItem(menu, u"aboutAction"_s, [] { return tr("&About Ratcade"); });
    about->setMenuRole(QAction::AboutRole);
    connect(about, &QAction::triggered, this, &MenuBar::aboutRequested);
    QAction *aboutQt = addItem(menu, u"aboutQtAction"_s, [] { return tr("About &Qt"); });
    aboutQt->setMenuRole(QAction::AboutQtRole);
    connect(aboutQt, &QAction::triggered, qApp, &QApplication::aboutQt);
}

} // namespace ratcade
