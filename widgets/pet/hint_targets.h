#pragma once

class QWidget;

namespace ratcade::pet {

/// The parts of the dashboard that matter to the hints for beginners. They live as long as the dashboard.
struct HintTargets
{
    QWidget *shop;
    QWidget *play;
    QWidget *toyForSale;
    QWidget *careTip; ///< A hint keeps out of its way.
    QWidget *moment;  ///< And out of this one's.
    QWidget *cage;
};

} // namespace ratcade::pet
