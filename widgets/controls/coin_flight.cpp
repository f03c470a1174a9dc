#include "widgets/controls/coin_flight.h"

#include "widgets/art/painting.h"
#include "widgets/art/symbols.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/easing.h"
#include "widgets/theme/scale.h"

namespace ratcade {
namespace {

constexpr int MaxCoins = 8;
constexpr double FlightSeconds = 0.7;
constexpr double SecondsBetweenCoins = 0.07;
constexpr double CoinRadius = 15;
constexpr double FramesPerSecond = 50;

} // namespace

CoinFlight::CoinFlight(const AnimationClock &clock, QWidget *parent)
    : QWidget(parent)
    , m_clock(clock)
    , m_ticker(new Ticker(clock, *this))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(m_ticker, &Ticker::ticked, this, &CoinFlight::advance);
    m_ticker->run(FramesPerSecond);
}

void CoinFlight::launch(int coins, QPoint from, QPoint to)
{
    if (m_clock.isReduced())
        return;
    update(coinsRegion());
    m_coins = std::min(coins, MaxCoins);
    m_from = from;
    m_to = to;
    m_time = 0;
    setGeometry(parentWidget()->rect());
    raise();
    show();
}

void CoinFlight::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    for (int coin = 0; coin < m_coins; ++coin) {
        if (const QRect box = boxOf(coin); !box.isEmpty())
            paintCoin(painter, box);
    }
}

void CoinFlight::advance(double seconds)
{
    const QRegion before = coinsRegion();
    m_time += seconds;
    update(before + coinsRegion());
    if (m_time > FlightSeconds + m_coins * SecondsBetweenCoins)
        hide();
}

QRect CoinFlight::boxOf(int coin) const
{
    const double time = m_time - coin * SecondsBetweenCoins;
    if (time <= 0 || time >= FlightSeconds)
        return {};
    const QPointF swerve =
        QPointF(wave(coin, 0.38), wave(coin, 0.38, 0.25)) * scaled(55.0) * leap(time, 0, FlightSeconds);
    return squareAround(m_from + (m_to - m_from) * ramp(time, 0, FlightSeconds) + swerve, scaled(CoinRadius)).toRect();
}

QRegion CoinFlight::coinsRegion() const
{
    QRegion region;
    for (int coin = 0; coin < m_coins; ++coin)
        region += boxOf(coin);
    return region;
}

} // namespace ratcade
