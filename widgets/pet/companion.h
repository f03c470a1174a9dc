#pragma once

#include "widgets/controls/view.h"
#include "widgets/pet/life/actor.h"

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
    enum class Reaction { Watch, Cheer, Wince, Celebrate, Commiserate };

    Companion(const Care &care, const AnimationClock &clock, QWidget *parent = nullptr);

    /// Watching never cuts another reaction short.
    void react(Reaction reaction);
    const Actor &actor() const { return m_actor; }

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
    void perform(Act act);
    void sitStill();
    void advance(double seconds);
    Act dressed(Act act) const;

    const Care &m_care;
    const AnimationClock &m_clock;
    Ticker *m_ticker;
    Label *m_waitingNote;
    Actor m_actor;
    std::optional<Reaction> m_reaction;
    double m_secondsLeft = 0;
};

} // namespace ratcade::pet
