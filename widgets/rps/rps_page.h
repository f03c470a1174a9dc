#pragma once

#include "widgets/common/view.h"

class QPushButton;

namespace ratcade {
class Motion;
class QuestionPanel;
class Switcher;
} // namespace ratcade

namespace ratcade::rps {

class ReadingPage;
class Series;
class SeriesSetup;
class SeriesSummary;
class ThrowPanel;

/// The Rock Paper Scissors tab.
class RpsPage : public View
{
    Q_OBJECT

public:
    /// Takes ownership of \a companion, and seats it beside the series.
    RpsPage(Series &series, const Motion &motion, QWidget *companion, QWidget *parent = nullptr);

    /// Returns to the choice of length, asking first if games already played would be lost.
    void requestNewSeries();

protected:
    void refresh() final;

private:
    void showPhase();
    void showReading();

    Series &m_series;
    SeriesSetup *m_setup;
    ThrowPanel *m_throws;
    SeriesSummary *m_summary;
    QuestionPanel *m_giveUp;
    Switcher *m_controls;
    QPushButton *m_newSeries;
    QWidget *m_match;
    Switcher *m_screens;
    ReadingPage *m_reading = nullptr; ///< Built when it is first opened.
};

} // namespace ratcade::rps
