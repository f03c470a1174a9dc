#pragma once

#include "model/rps/parlour.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class EntryField;
class Label;
class SuggestionRow;
} // namespace ratcade

namespace ratcade::rps {

class OpponentPicker;

/// Asks whom to play and for how long, and starts the series.
class SeriesSetup : public Card
{
    Q_OBJECT

public:
    explicit SeriesSetup(Parlour &parlour, QWidget *parent = nullptr);

    /// Offers the same again.
    void setChoices(const SeriesState &series);

protected:
    void refresh() final;

private:
    void setLength(int length);
    void submit(const QString &text);
    void nudge(int step);

    Series &m_series;
    Label *m_title;
    OpponentPicker *m_opponents;
    Label *m_rules;
    QPushButton *m_byGames;
    QPushButton *m_byWins;
    SuggestionRow *m_presets;
    QPushButton *m_fewer;
    QPushButton *m_more;
    EntryField *m_entry;
};

} // namespace ratcade::rps
