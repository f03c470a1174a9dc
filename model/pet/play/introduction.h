#pragma once

#include "model/common/enum_table.h"
#include "model/common/random.h"

namespace ratcade::pet {

/// What the resident rat's body says.
enum class Sign { Bristling, Shy, Curious };
enum class Response { GiveSpace, OfferTreat, LetSniff };

/// A newcomer's first meeting with the household, on neutral ground. Each sign that the player answers rightly brings
/// the rats a step nearer. It cannot fail, but a smooth one gives the friendship a better start.
class Introduction
{
public:
    static constexpr int Steps = 4;

    explicit Introduction(Seed seed);

    static constexpr Response responseTo(Sign sign)
    {
        return EnumMap<Sign, Response>{{Sign::Bristling, Response::GiveSpace},
                                       {Sign::Shy, Response::OfferTreat},
                                       {Sign::Curious, Response::LetSniff}}[sign];
    }

    Sign sign() const { return m_sign; }
    int stepsTaken() const { return m_stepsTaken; }
    bool isOver() const { return m_stepsTaken == Steps; }
    int friendship() const;

    /// Returns whether it was right. Requires that it is not over.
    bool respond(Response response);

private:
    Random m_random;
    Sign m_sign;
    int m_stepsTaken = 0;
    int m_slips = 0;
};

} // namespace ratcade::pet
