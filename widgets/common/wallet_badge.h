#pragma once

#include "widgets/common/view.h"

namespace ratcade {

class Wallet;

/// The player's money beside a coin.
class WalletBadge : public View
{
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    explicit WalletBadge(const Wallet &wallet, QWidget *parent = nullptr);

    QString text() const;
    QSize sizeHint() const override;

protected:
    void refresh() final;
    void paintEvent(QPaintEvent *event) override;

private:
    const Wallet &m_wallet;
};

} // namespace ratcade
