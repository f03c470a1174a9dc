#pragma once

#include "app/preferences.h"
#include "app/tab.h"

#include <QMenuBar>

#include <functional>

namespace ratcade {

/// The menus. They set preferences in the Settings and show what those hold, and signal everything else.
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
    void helpRequested();
    void aboutRequested();

protected:
    void changeEvent(QEvent *event) override;

private:
    using Text = std::function<QString()>;

    /// What an item shows at first, how it sets a preference, and how it hears of a change.
    template <typename Value>
    struct Setting
    {
        std::decay_t<Value> initial;
        void (Settings::*set)(Value);
        void (Settings::*changed)(Value);
    };

    QMenu *addTitledMenu(const char *name, const Text &title);
    QAction *addItem(QMenu *menu, const QString &name, const Text &text, const QList<QKeySequence> &keys = {});
    /// Adds an item that turns a setting on and off.
    QAction *addSwitch(QMenu *menu, const QString &name, const Text &text, const Setting<bool> &setting);
    /// Adds one of a \a group of items, which gives a setting the \a value.
    template <typename Value>
    QAction *addChoice(QMenu *menu, QActionGroup *group, const QString &name, const Text &text,
                       const Setting<Value> &setting, std::type_identity_t<Value> value);
    void addGameMenu();
    void addViewMenu();
    void addSoundMenu();
    void addLanguageMenu();
    void addHelpMenu();

    Preferences m_preferences;
    QList<std::pair<QAction *, Text>> m_texts;
    QAction *m_newGame = nullptr;
    EnumArray<Tab, QAction *> m_tabActions{};
};

} // namespace ratcade
