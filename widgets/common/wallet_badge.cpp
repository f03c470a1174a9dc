#include "widgets/common/wallet_badge.h"

#include "model/common/wallet.h"
#include "widgets/common/format.h"
#include "widgets/common/painting.h"
#include "widgets/common/symbols.h"
#include "widgets/common/theme.h"

#include <QStyle>

namespace ratcade {
namespace {

constexpr int Height = 40;
constexpr int CoinInset = 6;

} // namespace

WalletBadge::WalletBadge(const Wallet &wallet, QWidget *parent)
    : View(parent)
    , m_wallet(wallet)
{
    setFont(fontFor(TextStyle::Heading));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&wallet, &Wallet::changed, this, &WalletBadge::refresh);
    refresh();
}

QString WalletBadge::text() const
{
    return Format::money(m_wallet.balance());
}

QSize WalletBadge::sizeHint() const
{
    return {Height + fontMetrics().horizontalAdvance(text()) + 2 * Gap, std::max(Height, fontMetrics().height())};
}

void WalletBadge::refresh()
{
    setAccessibleName(tr("You have %1.").arg(text()));
    setToolTip(tr("Your wallet. What you win in any game pays for your rat."));
    updateGeometry();
    update();
}

void WalletBadge::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPainterPath pill = roundedBox(QRectF(rect()).adjusted(1, 1, -1, -1), height() / 2.0 - 1);
    painter.fillPath(pill, mix(theme.card, Gold, 0.14));
    painter.strokePath(pill, QPen(mix(theme.line, Gold, 0.6), 2));

    const auto mirrored = [this](const QRect &box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    paintCoin(painter, mirrored(QRect(0, 0, Height, height()).adjusted(CoinInset, CoinInset, -CoinInset, -CoinInset)));
    paintText(painter, mirrored(rect().adjusted(Height - CoinInset, 0, -Gap, 0)), Qt::AlignCenter, text(), font(),
              theme.ink);
}

} // namespace ratcade
