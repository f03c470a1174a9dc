#pragma once

#include <QObject>

class QTabBar;

namespace ratcade {

class Arcade;
class Bubble;

/// Leads a first-time player from adoption to a first toy and a first arcade prize, with one hint at a time that
/// points at what to click. It keeps no state: the achievements tell how far the player has come.
class Guide : public QObject
{
    Q_OBJECT

public:
    /// Its hints float over \a content, which holds \a tabs and the pages.
    Guide(Arcade &arcade, QWidget &content, QTabBar &tabs);

    void setEnabled(bool isEnabled);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showHintSoon();
    bool findTargets();
    void showHint();

    Arcade &m_arcade;
    QWidget &m_content;
    QTabBar &m_tabs;
    QWidget *m_shop = nullptr;
    QWidget *m_middleToy = nullptr;
    QWidget *m_play = nullptr;
    QWidget *m_careTip = nullptr;
    Bubble *m_bubble;
    bool m_isEnabled = true;
};

} // namespace ratcade
