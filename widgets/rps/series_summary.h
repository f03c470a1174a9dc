#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Figure;
class Label;
} // namespace ratcade

namespace ratcade::rps {

class Series;

/// How a finished series went, and the offer of another.
class SeriesSummary : public Card
{
    Q_OBJECT

public:
    explicit SeriesSummary(const Series &series, QWidget *parent = nullptr);

signals:
    void playAgainRequested();
    void readingRequested();

protected:
    void refresh() final;

private:
    const Series &m_series;
    Label *m_verdict;
    Label *m_winnings;
    Figure *m_games;
    Figure *m_computerWins;
    Figure *m_playerWins;
    Figure *m_ties;
    QPushButton *m_playAgain;
    QPushButton *m_reading;
};

} // namespace ratcade::rps
