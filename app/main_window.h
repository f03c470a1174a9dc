#pragma once

#include "app/menu_bar.h"

#include <QMainWindow>

class QStackedWidget;
class QTabBar;

namespace ratcade {

namespace breakout {
class BreakoutPage;
}
namespace pet {
class PetPage;
}
namespace rps {
class RpsPage;
}
class Arcade;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    static constexpr QSize DefaultSize{960, 720};
    static constexpr QSize SmallestSize{800, 600};

    /// \a arcade and the \a preferences must outlive the window.
    MainWindow(Arcade &arcade, Preferences preferences);

    Tab currentTab() const;
    void showTab(Tab tab);
    void openPack(const QString &path);

protected:
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void buildContent(const Motion &motion);
    void retranslate();
    void showPage(int index);
    void startNewGame();
    void showHelp();
    void showAbout();
    bool confirmsLosingProgress();

    Arcade &m_arcade;
    Settings &m_settings;
    MenuBar *m_menus;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    pet::PetPage *m_petPage;
    breakout::BreakoutPage *m_breakoutPage;
    rps::RpsPage *m_rpsPage;
};

} // namespace ratcade
