#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Figure;
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::rps {

class Ladder;
struct Parlour;
class Series;

/// How a finished series went, and the offer of another.
class SeriesSummary : public Card
{
    Q_OBJECT

public:
    explicit SeriesSummary(Parlour &parlour, QWidget *parent = nullptr);

signals:
    void namingRequested();
    void readingRequested();

protected:
    void refresh() final;
    /// It is worded when it appears, which is after the last game has been revealed.
    void showEvent(QShowEvent *event) override;

private:
    /// Whether this series was won just below the next rung.
    bool climbs() const;
    void playOn();
    QString news() const;

    Series &m_series;
    Ladder &m_ladder;
    bool m_hasWonTrophy = false;
    PictureView *m_trophy;
    Label *m_verdict;
    Label *m_winnings;
    Figure *m_games;
    Figure *m_computerWins;
    Figure *m_playerWins;
    Figure *m_ties;
    QPushButton *m_playAgain;
    QPushButton *m_naming;
    QPushButton *m_reading;
};

} // namespace ratcade::rps
