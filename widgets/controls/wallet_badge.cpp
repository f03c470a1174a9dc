#include "widgets/controls/wallet_badge.h"

#include "model/common/wallet.h"
#include "widgets/art/painting.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QStyle>

namespace ratcade {
namespace {

constexpr int Height = 40;
constexpr int CoinInset = 6;
constexpr double GainSeconds = 3;

} // namespace

WalletBadge::WalletBadge(const Wallet &wallet, const AnimationClock &clock, QWidget *parent)
    : View(parent)
    , m_balance(wallet.balance())
    , m_ticker(new Ticker(clock, *this))
{
    setAccessibleRole(QAccessible::StaticText);
    setTextStyle(this, TextStyle::Heading);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const auto showGain = [this, &wallet](Money difference) {
        m_balance = wallet.balance();
        m_gain = std::max(difference, Money{});
        m_ticker->stop();
        if (m_gain > Money{})
            m_ticker->run(1 / GainSeconds);
        if (difference != Money{})
            announce(*this, tr("You have %1.").arg(text()));
        refresh();
    };
    connect(&wallet, &Wallet::changed, this, [this, &clock, showGain](Money difference) {
        clock.suspense().then(this, [showGain, difference] { showGain(difference); });
    });
    connect(m_ticker, &Ticker::ticked, this, [showGain] { showGain({}); });
    refresh();
}

QString WalletBadge::text() const
{
    return Format::money(m_balance);
}

QString WalletBadge::gainText() const
{
    return m_gain > Money{} ? Format::change(m_gain) : QString();
}

int WalletBadge::gainWidth() const
{
    return m_gain > Money{} ? fontMetrics().horizontalAdvance(gainText()) + scaled(Gap) : 0;
}

int WalletBadge::badgeHeight() const
{
    return std::max(scaled(Height), fontMetrics().height() + scaled(Gap));
}

QSize WalletBadge::sizeHint() const
{
    return {gainWidth() + badgeHeight() + fontMetrics().horizontalAdvance(text()) + scaled(2 * Gap), badgeHeight()};
}

void WalletBadge::refresh()
{
    setAccessibleName(tr("You have %1.").arg(text()));
    setAccessibleValue(m_balance.dollars);
    setToolTip(tr("Your wallet. What you win in any game pays for your rat."));
    updateGeometry();
    update();
}

void WalletBadge::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto mirrored = [this](const QRect &box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    const QRect badge = rect().adjusted(gainWidth(), 0, 0, 0);
    const QPainterPath pill =
        roundedBox(mirrored(badge).marginsRemoved(QMargins() + scaled(1)), height() / 2.0 - scaled(1));
    painter.fillPath(pill, mix(theme.card, Gold, m_gain > Money{} ? 0.35 : 0.14));
    painter.strokePath(pill, QPen(mix(theme.line, Gold, 0.6), scaled(2.0)));

    paintText(painter, mirrored({0, 0, gainWidth(), height()}), Qt::AlignCenter, gainText(), font(), theme.good);
    paintCoin(painter,
              mirrored(QRect(badge.left(), 0, height(), height()).marginsRemoved(QMargins() + scaled(CoinInset))));
    paintText(painter, mirrored(badge.adjusted(height() - scaled(CoinInset), 0, -scaled(Gap), 0)), Qt::AlignCenter,
              text(), font(), theme.ink);
}

} // namespace ratcade
