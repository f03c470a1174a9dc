#pragma once

#include "model/common/random.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Bubble;
class AnimationClock;
} // namespace ratcade

namespace ratcade::pet {

class ActivityTray;
class CageView;
class Care;
struct MiniGames;

/// Life with a rat: the cage, the tray of things to do, and how the rat is.
class Dashboard : public View
{
    Q_OBJECT

public:
    Dashboard(Care &care, MiniGames &games, const AnimationClock &clock, Seed seed, QWidget *parent = nullptr);

    /// Whether a mini-game or its result is on show.
    bool isPlaying() const;

signals:
    void playEnded();
    void albumRequested();

protected:
    void refresh() final;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showTip();

    const Care &m_care;
    CageView *m_cage;
    ActivityTray *m_tray;
    QPushButton *m_album;
    Bubble *m_tip;
};

} // namespace ratcade::pet
