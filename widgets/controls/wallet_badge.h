#pragma once

#include "model/common/money.h"
#include "widgets/controls/view.h"

namespace ratcade {

class AnimationClock;
class Ticker;
class Wallet;

/// The player's money beside a coin, and for a few seconds what has just landed in it.
class WalletBadge : public View
{
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    WalletBadge(const Wallet &wallet, const AnimationClock &clock, QWidget *parent = nullptr);

    QString text() const;
    /// Empty unless money has just come in.
    QString gainText() const;
    QSize sizeHint() const override;

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;

private:
    int gainWidth() const;
    int badgeHeight() const;

    Money m_balance; ///< As last told, which is behind the wallet during a Suspense.
    Ticker *m_ticker;
    Money m_gain;
};

} // namespace ratcade
