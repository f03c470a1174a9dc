#pragma once

#include "model/pet/life/spectator.h"
#include "widgets/controls/view.h"
#include "widgets/pet/scene/rat_animator.h"

namespace ratcade {
class Label;
class AnimationClock;
class Ticker;
} // namespace ratcade

namespace ratcade::pet {

class Care;

/// The rat on a cushion beside an arcade game. It sits still, at no cost, until there is something to react to.
/// Without a rat, it says that the winnings will wait.
class Companion : public View
{
    Q_OBJECT

public:
    Companion(const Care &care, const AnimationClock &clock, QWidget *parent = nullptr);

    /// Ignored while there is no rat, or it cannot be seen.
    void react(Spectator::Reaction reaction);
    const Spectator &spectator() const { return m_spectator; }

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

signals:
    void stroked();

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void updateSpectator();
    void sitStill();
    void startFrames();
    void showFrame(double seconds);

    const Care &m_care;
    const AnimationClock &m_clock;
    Ticker *m_ticker;
    Label *m_waitingNote;
    Spectator m_spectator;
    RatAnimator m_animator;
};

} // namespace ratcade::pet
