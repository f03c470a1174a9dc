#pragma once

#include "model/common/random.h"
#include "widgets/controls/view.h"
#include "widgets/pet/hint_targets.h"

class QPushButton;

namespace ratcade {
class Bubble;
class AnimationClock;
} // namespace ratcade

namespace ratcade::pet {

class ActivityTray;
class CageView;
class PlaySession;

/// Life with a rat: the cage, the tray of things to do, and how the rat is.
class Dashboard : public View
{
    Q_OBJECT

public:
    Dashboard(PlaySession &session, const AnimationClock &clock, Seed seed, QWidget *parent = nullptr);

    HintTargets hintTargets() const;

signals:
    void albumRequested();

protected:
    void refresh() final;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showTip();

    const PlaySession &m_session;
    CageView *m_cage;
    ActivityTray *m_tray;
    QPushButton *m_album;
    Bubble *m_tip;
};

} // namespace ratcade::pet
