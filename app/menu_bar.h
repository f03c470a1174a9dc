#pragma once

#include "app/tab.h"

#include <QMenuBar>

#include <functional>

namespace ratcade {

class Appearance;
class Language;
class AnimationClock;
class Settings;
class Speaker;

/// What the player can choose in the menus, and where the choices are kept.
struct Preferences
{
    Settings &settings;
    Language &language;
    Appearance &appearance;
    AnimationClock &motion;
    Speaker &speaker;
};

/// The menus. It applies and remembers preferences itself, and signals everything else.
class MenuBar : public QMenuBar
{
    Q_OBJECT

public:
    MenuBar(Preferences preferences, QWidget *parent);

    void setCurrentTab(Tab tab);

signals:
    void newGameRequested();
    void tabRequested(ratcade::Tab tab);
    void packRequested();
    void editorRequested();
    void legendRequested();
    void albumRequested();
    void exportRequested();
    void importRequested();
    void restoreRequested();
    void hintsToggled(bool showsHints);
    void helpRequested();
    void aboutRequested();

protected:
    void changeEvent(QEvent *event) override;

private:
    using Text = std::function<QString()>;

    QMenu *addTitledMenu(const char *name, const Text &title);
    QAction *addItem(QMenu *menu, const QString &name, const Text &text, const QList<QKeySequence> &keys = {});
    void addGameMenu();
    void addViewMenu();
    void addSoundMenu();
    void addLanguageMenu();
    void addHelpMenu();

    Preferences m_preferences;
    QList<std::pair<QAction *, Text>> m_texts;
    QAction *m_newGame = nullptr;
    QActionGroup *m_tabs;
};

} // namespace ratcade
