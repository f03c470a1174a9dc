#pragma once

#include "model/common/money.h"

namespace ratcade {

/// Why a game paid less than it had won.
enum class PayCut { Repeated, Hurried, HomeMade };

/// A prize that was paid only in part.
struct ReducedPay
{
    Money paid;
    PayCut cause = PayCut::Repeated;

    friend bool operator==(const ReducedPay &, const ReducedPay &) = default;
};

} // namespace ratcade
