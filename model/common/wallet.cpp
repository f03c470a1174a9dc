#include "model/common/wallet.h"

#include <algorithm>

namespace ratcade {

Wallet::Wallet(Money balance, QObject *parent)
    : QObject(parent)
    , m_balance(balance)
{
}

void Wallet::setBalance(Money balance)
{
    const Money before = m_balance;
    m_balance = std::clamp(balance, Money{}, MaxBalance);
    if (m_balance != before)
        emit changed(m_balance - before);
    if (balance > MaxBalance)
        emit limitReached(Limit::Money);
}

void Wallet::deposit(Money amount)
{
    setBalance(m_balance + amount);
}

} // namespace ratcade
