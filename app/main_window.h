#pragma once

#include "app/menu_bar.h"

#include <QMainWindow>

namespace ratcade {

namespace save {
struct Recovery;
struct SaveData;
} // namespace save
class Arcade;
class GameTabs;
class WindowScaler;

/// Connects the menus and dropped files to the games, and saves before it closes.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    static constexpr QSize DefaultSize{960, 720};
    static constexpr QSize SmallestSize{800, 450};

    /// A window that opens at once is placed by the window manager while its pages are built.
    enum class Opening { WhenShown, AtOnce };

    /// \a arcade and the \a preferences must outlive the window. Without a \a tab, it opens the last one used.
    MainWindow(Arcade &arcade, Preferences preferences, std::optional<Tab> tab = {},
               Opening opening = Opening::WhenShown);

    Tab currentTab() const;
    void showTab(Tab tab);
    void openPack(const QString &path);
    /// Stores what closing would, but asks nothing and stays open. Unsaved levels are offered again at the next start.
    /// Returns whether the game is on disk.
    bool saveEverything();
    /// Shows the window in front of the others, even if it is minimised.
    void bringToFront();

protected:
    bool event(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void buildGames(Tab tab);
    void connectMenus();
    void warnOfFiles(const std::optional<save::Recovery> &recovery);
    void replaceSave(const save::SaveData &next);
    void showHelp();
    void showAbout();
    bool confirmsLosingProgress();

    Arcade &m_arcade;
    Preferences m_preferences;
    MenuBar *m_menus;
    WindowScaler *m_scaler;
    GameTabs *m_games = nullptr;
};

} // namespace ratcade
