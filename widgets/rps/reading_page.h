#pragma once

#include "model/rps/reading.h"
#include "widgets/controls/closable_card.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::rps {

/// "How it read you": the player's own habits in a finished series.
class ReadingPage : public ClosableCard
{
    Q_OBJECT

public:
    explicit ReadingPage(QWidget *parent = nullptr);

    void setSeries(const SeriesState &series);

protected:
    void refresh() final;

private:
    struct Chart
    {
        Label *title;
        PictureView *picture;
    };

    static Chart makeChart();
    static QString sentenceFor(const Habit &habit);

    Reading m_reading{.leads = {0}};
    Character m_character = Character::Random;
    Label *m_title;
    QPushButton *m_close;
    Label *m_foreseen;
    Label *m_habits;
    Chart m_lead;
    std::array<Chart, 4> m_tallies;
    Label *m_key;
};

} // namespace ratcade::rps
