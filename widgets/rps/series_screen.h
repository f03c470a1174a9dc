#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class AnimationClock;
class QuestionPanel;
class Switcher;
} // namespace ratcade

namespace ratcade::rps {

class HistoryCard;
class MatchTable;
struct Parlour;
struct TableScene;
class Series;
class SeriesSummary;
class ThrowPanel;

/// A series from its first throw to its summary.
class SeriesScreen : public View
{
    Q_OBJECT

public:
    /// Takes ownership of \a companion.
    SeriesScreen(Parlour &parlour, const AnimationClock &clock, QWidget *companion);

    /// Asks first if that would give up a series in progress.
    void requestNewSeries();

signals:
    void readingRequested();
    void namingRequested();

protected:
    void refresh() final;

private:
    void showPhase();
    TableScene scene() const;

    Series &m_series;
    MatchTable *m_table;
    HistoryCard *m_history;
    ThrowPanel *m_throws;
    SeriesSummary *m_summary;
    QuestionPanel *m_giveUp;
    Switcher *m_controls;
    QPushButton *m_newSeries;
};

} // namespace ratcade::rps
