#pragma once

#include "model/rps/knockout.h"
#include "model/rps/reading.h"
#include "model/rps/reading_diary.h"
#include "widgets/controls/closable_card.h"

class QPushButton;

namespace ratcade {
class FittedLabel;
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

    /// \a diary must outlive it.
    void setSeries(const SeriesState &series, const ReadingDiary &diary);
    /// One side of a match between people.
    void setPerson(const Entrant &person, const QList<Round> &rounds);

protected:
    void refresh() final;

private:
    struct Chart
    {
        FittedLabel *title;
        PictureView *picture;
    };

    void showTrend();
    static Chart makeChart();
    static QString sentenceFor(const Habit &habit);

    Reading m_reading{.leads = {0}};
    Character m_character = Character::Random;
    Entrant m_person;
    const ReadingDiary *m_diary = nullptr;
    PictureView *m_opponent;
    FittedLabel *m_title;
    QPushButton *m_close;
    Label *m_foreseen;
    Label *m_habits;
    Chart m_lead;
    Chart m_trend;
    std::array<Chart, 4> m_tallies;
    Label *m_key;
};

} // namespace ratcade::rps
