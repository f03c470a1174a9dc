#pragma once

#include <QWidget>

namespace ratcade {

class AnimationClock;
class Ticker;

/// Coins that fly across its parent into the wallet. Clicks go through it, and it is hidden between flights.
class CoinFlight : public QWidget
{
    Q_OBJECT

public:
    CoinFlight(const AnimationClock &clock, QWidget *parent);

    /// The points are in the parent's coordinates. With reduced motion, nothing flies.
    void launch(int coins, QPoint from, QPoint to);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void advance(double seconds);
    /// Empty before \a coin sets off and after it lands.
    QRect boxOf(int coin) const;
    QRegion coinsRegion() const;

    const AnimationClock &m_clock;
    Ticker *m_ticker;
    QPointF m_from;
    QPointF m_to;
    int m_coins = 0;
    double m_time = 0;
};

} // namespace ratcade
