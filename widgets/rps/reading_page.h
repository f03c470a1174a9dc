#pragma once

#include "model/rps/reading.h"
#include "widgets/common/view.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureView;
} // namespace ratcade

namespace ratcade::rps {

/// "How it read you": the player's own habits in a finished series. Esc closes it.
class ReadingPage : public Card
{
    Q_OBJECT

public:
    explicit ReadingPage(QWidget *parent = nullptr);

    void setSeries(const SeriesState &series);

signals:
    void closed();

protected:
    void refresh() final;
    void keyPressEvent(QKeyEvent *event) override;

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
