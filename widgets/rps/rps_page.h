#pragma once

#include <QWidget>

#include <functional>

namespace ratcade {
class AnimationClock;
class Switcher;
} // namespace ratcade

namespace ratcade::rps {

class NamingPage;
struct Parlour;
class ParlourLobby;
class ReadingPage;
class SeriesScreen;

/// The Rock Paper Scissors tab: the lobby, or a series. All but its first screen is built when it is first shown.
class RpsPage : public QWidget
{
    Q_OBJECT

public:
    /// \a makeCompanion makes the widget that sits beside a series.
    RpsPage(Parlour &parlour, const AnimationClock &clock, std::function<QWidget *()> makeCompanion,
            QWidget *parent = nullptr);

    /// Asks first if that would give up a match in progress.
    void requestNewSeries();

private:
    void showPhase();
    void showReading();
    void showNaming();

    Parlour &m_parlour;
    const AnimationClock &m_clock;
    std::function<QWidget *()> m_makeCompanion;
    ParlourLobby *m_lobby;
    Switcher *m_screens;
    SeriesScreen *m_play = nullptr;
    ReadingPage *m_reading = nullptr;
    NamingPage *m_naming = nullptr;
};

} // namespace ratcade::rps
