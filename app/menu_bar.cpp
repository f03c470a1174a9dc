#include "app/menu_bar.h"

#include "app/language.h"
#include "app/settings.h"
#include "app/sound/speaker.h"
#include "app/tab_labels.h"
#include "widgets/controls/controls.h"

#include <QActionGroup>
#include <QApplication>
#include <QEvent>

using namespace Qt::StringLiterals;

namespace ratcade {

MenuBar::MenuBar(Preferences preferences, QWidget *parent)
    : QMenuBar(parent)
    , m_preferences(preferences)
{
    addGameMenu();
    addViewMenu();
    addSoundMenu();
    addLanguageMenu();
    addHelpMenu();
}

void MenuBar::setCurrentTab(Tab tab)
{
    m_tabActions[tab]->setChecked(true);
    m_newGame->setVisible(tab != Tab::Pet); // the pet has no "new game"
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
    action->setAutoRepeat(false);
    m_texts.append({action, text});
    return action;
}

QAction *MenuBar::addSwitch(QMenu *menu, const QString &name, const Text &text, const Setting<bool> &setting)
{
    QAction *action = addItem(menu, name, text);
    action->setCheckable(true);
    action->setChecked(setting.initial);
    connect(action, &QAction::toggled, &m_preferences.settings, setting.set);
    connect(&m_preferences.settings, setting.changed, action, &QAction::setChecked);
    return action;
}

template <typename Value>
QAction *MenuBar::addChoice(QMenu *menu, QActionGroup *group, const QString &name, const Text &text,
                            const Setting<Value> &setting, std::type_identity_t<Value> value)
{
    QAction *action = group->addAction(addItem(menu, name, text));
    action->setCheckable(true);
    action->setChecked(setting.initial == value);
    // With sanitizers on, GCC 12 miscompiles a ".*" call on a captured object.
    connect(action, &QAction::triggered, this,
            [this, set = setting.set, value] { std::invoke(set, m_preferences.settings, value); });
    connect(&m_preferences.settings, setting.changed, action,
            [action, value](Value now) { action->setChecked(now == value); });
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

    auto *tabs = new QActionGroup(this);
    for (const Tab tab : EnumValues<Tab>) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + positionOf(tab));
        QAction *action = addItem(menu, TabKeys[tab].toString() + u"TabAction"_s,
                                  [tab] { return TabLabels::title(tab); }, {Qt::CTRL | digit});
        tabs->addAction(action)->setCheckable(true);
        m_tabActions[tab] = action;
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
    const Settings &settings = m_preferences.settings;
    auto *themes = new QActionGroup(this);
    const Setting<ThemeChoice> theme{settings.theme(), &Settings::setTheme, &Settings::themeChanged};
    addChoice(
        menu, themes, u"systemThemeAction"_s, [] { return tr("&System Colours"); }, theme, ThemeChoice::System);
    addChoice(
        menu, themes, u"lightThemeAction"_s, [] { return tr("&Light"); }, theme, ThemeChoice::Light);
    addChoice(
        menu, themes, u"darkThemeAction"_s, [] { return tr("&Dark"); }, theme, ThemeChoice::Dark);
    menu->addSeparator();

    auto *textSizes = new QActionGroup(this);
    const Setting<int> textSize{settings.textSize(), &Settings::setTextSize, &Settings::textSizeChanged};
    for (const int percent : Settings::TextSizes)
        addChoice(
            menu, textSizes, u"textSizeAction"_s + QString::number(percent),
            [percent] { return tr("Text Size %L1%").arg(percent); }, textSize, percent);
    menu->addSeparator();

    addSwitch(menu, u"reducedMotionAction"_s, [] { return tr("&Reduced Motion"); },
              {settings.isMotionReduced(), &Settings::setMotionReduced, &Settings::motionReducedChanged});
    addSwitch(menu, u"hintsAction"_s, [] { return tr("&Hints for Beginners"); },
              {settings.showsHints(), &Settings::setShowsHints, &Settings::showsHintsChanged});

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
    const Settings &settings = m_preferences.settings;
    if (!m_preferences.speaker.isAvailable())
        addItem(menu, u"noSoundAction"_s, [] {
            return tr("This copy of Ratcade was built without sound");
        })->setEnabled(false);

    QAction *mute = addSwitch(menu, u"muteAction"_s, [] { return tr("&Mute"); },
                              {settings.isMuted(), &Settings::setMuted, &Settings::mutedChanged});
    mute->setShortcut(Qt::CTRL | Qt::Key_M);
    menu->addSeparator();

    auto *volumes = new QActionGroup(this);
    const Setting<int> volume{settings.volume(), &Settings::setVolume, &Settings::volumeChanged};
    for (int percent = VolumeStep; percent <= Speaker::MaxVolume; percent += VolumeStep) {
        QAction *action = addChoice(
            menu, volumes, u"volumeAction"_s + QString::number(percent),
            [percent] { return tr("Volume %L1%").arg(percent); }, volume, percent);
        connect(action, &QAction::triggered, this, [this] { // let the player hear the new volume
            m_preferences.settings.setMuted(false);
            m_preferences.speaker.play(Sound::Squeak);
        });
    }
}

void MenuBar::addLanguageMenu()
{
    QMenu *menu = addTitledMenu("languageMenu", [] { return tr("&Language"); });
    auto *languages = new QActionGroup(this);
    const Language &inUse = m_preferences.language; // after --lang, it is not the stored one
    const Setting<const QString &> language{inUse.followsSystem() ? QString() : inUse.code(), &Settings::setLanguage,
                                            &Settings::languageChosen};
    addChoice(
        menu, languages, u"languageAction_"_s, [] { return tr("&System Language"); }, language, QString());
    menu->addSeparator();
    for (const Language::Shipped &shipped : Language::All) {
        const QString code = shipped.code.toString();
        addChoice(
            menu, languages, u"languageAction_"_s + code, [shipped] { return shipped.ownName.toString(); }, language,
            code);
    }
    menu->addSeparator();
    //: A note under the list of languages: the translations were made by a language model, and not by people.
    addItem(menu, u"translationNote"_s, [] { return tr("Model-translated from English"); })->setEnabled(false);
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
