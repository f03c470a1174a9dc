#pragma once

#include "model/pet/life/rat_profile.h"
#include "model/pet/play/introduction.h"
#include "widgets/controls/view.h"
#include "widgets/pet/pictures/vignette.h"

class QPushButton;

namespace ratcade {
class AnimationClock;
class FittedLabel;
class PictureView;
class Ticker;
} // namespace ratcade

namespace ratcade::pet {

/// Two rats in an empty bathtub, and three ways to help them along.
class IntroductionView : public View
{
    Q_OBJECT

public:
    explicit IntroductionView(const AnimationClock &clock, QWidget *parent = nullptr);

    void start(const Rat &resident, const RatProfile &newcomer, Seed seed);

signals:
    void finished(int friendship);

protected:
    void refresh() final;

private:
    void respond(Response response);
    void paintTub(const Sketch &sketch) const;

    const AnimationClock &m_clock;
    Ticker *m_ticker;
    PictureView *m_tub;
    FittedLabel *m_sign;
    FittedLabel *m_advice;
    EnumArray<Response, QPushButton *> m_responses{};
    QPushButton *m_goHome;
    Introduction m_introduction{Seed{}};
    QString m_residentName;
    RatLook m_resident;
    RatLook m_newcomer;
    bool m_hasSlipped = false;
    double m_seconds = 0;
    double m_shownSteps = 0; ///< It follows the steps taken, at a walk.
};

} // namespace ratcade::pet
