#pragma once

#include <QWidget>

#include <functional>

namespace ratcade {
class AnimationClock;
class Switcher;
} // namespace ratcade

namespace ratcade::rps {

class ReadingPage;
class Series;
class SeriesScreen;
class SeriesSetup;

/// The Rock Paper Scissors tab. All but its first screen is built when it is first shown.
class RpsPage : public QWidget
{
    Q_OBJECT

public:
    /// \a makeCompanion makes the widget that sits beside a series.
    RpsPage(Series &series, const AnimationClock &clock, std::function<QWidget *()> makeCompanion,
            QWidget *parent = nullptr);

    /// Asks first if that would give up a series in progress.
    void requestNewSeries();

private:
    void showPhase();
    void showReading();

    Series &m_series;
    const AnimationClock &m_clock;
    std::function<QWidget *()> m_makeCompanion;
    SeriesSetup *m_setup;
    Switcher *m_screens;
    SeriesScreen *m_play = nullptr;
    ReadingPage *m_reading = nullptr;
};

} // namespace ratcade::rps
