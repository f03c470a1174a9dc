#pragma once

#include "model/rps/ladder.h"
#include "widgets/controls/closable_card.h"

class QPushButton;

namespace ratcade {
class Label;
class PictureButton;
class PictureView;
} // namespace ratcade

namespace ratcade::rps {

/// Asks which of a few habits the opponent has, and says what came of the answer.
class NamingPage : public ClosableCard
{
    Q_OBJECT

public:
    explicit NamingPage(Ladder &ladder, QWidget *parent = nullptr);

    /// Requires that the ladder canNameHabit(), which is that of the opponent in \a series.
    void askAbout(const SeriesState &series);

protected:
    void refresh() final;

private:
    void answer(int choice);

    Ladder &m_ladder;
    Character m_character = Character::Clockwork;
    std::optional<Ladder::Naming> m_naming;
    PictureView *m_figure;
    Label *m_title;
    Label *m_advice;
    Label *m_historyTitle;
    PictureView *m_history;
    QWidget *m_choices;
    std::array<PictureButton *, Ladder::ChoiceCount> m_buttons{};
    QPushButton *m_close;
};

} // namespace ratcade::rps
