#pragma once

#include "widgets/breakout/game_screen.h"
#include "widgets/breakout/rider.h"

namespace ratcade {
class AnimationClock;
}

namespace ratcade::breakout {

class ArcadeCanvas;
class ArcadeGame;
class Records;

/// A game through a pack, or a practice game.
class ArcadeScreen : public GameScreen
{
    Q_OBJECT

public:
    /// Requires a \a game that has been started. Takes ownership of \a companion.
    ArcadeScreen(ArcadeGame &game, const Records &records, const AnimationClock &clock, QWidget *companion);

    void setRider(const Rider &rider);
    /// Tells of what the rat takes home from the level that has just been cleared.
    void showFind(const Wording &find);

signals:
    void scoresRequested();

protected:
    QWidget *cardToShow() const final;
    QString pauseAdvice() const final;
    void refresh() final;

private:
    ArcadeScreen(ArcadeGame &game, const Records &records, QWidget *companion, QPushButton *skip,
                 ArcadeCanvas *arcadeCanvas);

    QString resultTitle() const;
    QString resultDetail() const;

    const ArcadeGame &m_game;
    const Records &m_records;
    ArcadeCanvas *m_arcadeCanvas;
    QWidget *m_upgrades;
    QPushButton *m_skip;
    bool m_couldSkip = false; ///< At the last refresh().
};

} // namespace ratcade::breakout
