#pragma once

#include "widgets/pet/events/cage_cover.h"
#include "widgets/pet/pictures/vignette.h"

namespace ratcade {
class AnimationClock;
class FittedLabel;
class Label;
class PictureView;
class Ticker;
} // namespace ratcade

namespace ratcade::pet {

/// A short scene.
struct Moment
{
    Wording title;
    Wording text;
    /// Paints a vignette, \a time seconds into the scene.
    std::function<void(const Sketch &sketch, double time)> paint;
};

/// Plays moments one after another. A click, a key or a few seconds end each one,
/// and all else in the window goes on working.
class MomentCard : public CageCover
{
    Q_OBJECT

public:
    MomentCard(const AnimationClock &clock, QWidget &covered);

    void add(const Moment &moment);
    /// While it is held, moments wait. One that was on show is over.
    void setHeld(bool isHeld);
    void clear();

protected:
    void refresh() final;
    void mousePressEvent(QMouseEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showFirst();
    void finishFirst();

    const AnimationClock &m_clock;
    Ticker *m_ticker;
    PictureView *m_picture;
    Label *m_title;
    FittedLabel *m_text;
    QList<Moment> m_moments;
    double m_seconds = 0;
    bool m_isHeld = false;
};

} // namespace ratcade::pet
