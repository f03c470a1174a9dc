#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "widgets/breakout/canvas.h"
#include "widgets/breakout/rider.h"

namespace ratcade::breakout {

/// The field of the arcade game. It turns the game's events into sparks, unless motion is reduced.
class ArcadeCanvas : public Canvas
{
    Q_OBJECT

public:
    /// Requires a \a game that has been started.
    ArcadeCanvas(ArcadeGame &game, const AnimationClock &clock);

    void setRider(const Rider &rider);
    /// It stands under the present tally.
    void showFind(const Wording &find);
    QString banner() const final;

protected:
    Scene scene() const final;
    int score() const final { return m_game.score(); }
    QString hint() const final;
    void paintNotes(QPainter &painter) const final;
    void showEvent(QShowEvent *event) override;

private:
    RiderMood riderMood() const;
    void react(RiderMood mood);
    void dressRider();
    void showLevelEvent(const LevelEvent &event);
    void addSparks(const LevelEvent &event);

    const ArcadeGame &m_game;
    Rider m_rider;
    EnumArray<RiderMood, Picture> m_riderPictures;
    RiderMood m_reaction = RiderMood::Cheering;
    double m_reactsUntil = 0;
    Upgrade m_firedUpgrade = Upgrade::LongPaddle;
    double m_upgradeLitUntil = 0;
    Wording m_find;
    std::optional<std::chrono::milliseconds> m_gnawedAt;
};

} // namespace ratcade::breakout
