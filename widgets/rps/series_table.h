#pragma once

#include "widgets/controls/view.h"

namespace ratcade {
class Figure;
class Label;
class AnimationClock;
class PictureView;
} // namespace ratcade

namespace ratcade::rps {

class Series;

/// The running score, both throws, and who won the last game and why.
class SeriesTable : public Card
{
    Q_OBJECT

public:
    SeriesTable(const Series &series, const AnimationClock &clock, QWidget *parent = nullptr);

protected:
    void refresh() final;

private:
    const Series &m_series;
    Figure *m_playerScore;
    Figure *m_computerScore;
    PictureView *m_portrait;
    Label *m_progress;
    Label *m_ties;
    Label *m_verdict;
    Label *m_reason;
};

} // namespace ratcade::rps
