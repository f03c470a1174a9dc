#pragma once

#include "model/common/limit.h"
#include "model/common/money.h"

#include <QObject>

namespace ratcade {

/// The player's money, always from 0 to MaxBalance.
class Wallet : public QObject
{
    Q_OBJECT

public:
    static constexpr Money StartingBalance{150};
    static constexpr Money MaxBalance{999'999'999};

    explicit Wallet(Money balance = StartingBalance, QObject *parent = nullptr);

    Money balance() const { return m_balance; }
    bool canAfford(Money price) const { return price <= m_balance; }

    /// Clamps to the allowed range.
    void setBalance(Money balance);
    void deposit(Money amount);

signals:
    void changed(ratcade::Money difference);
    void limitReached(ratcade::Limit limit);

private:
    Money m_balance;
};

} // namespace ratcade
