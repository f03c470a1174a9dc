#pragma once

#include "model/rps/step_counts.h"

#include <vector>

namespace ratcade::rps {

/// How often each throw has followed each short sequence of one side's throws.
class SequenceCounts
{
public:
    static constexpr int LongestSequence = 5;

    SequenceCounts();

    /// What has followed the latest \a length throws.
    const PerThrow &after(int length) const { return m_counts[placeOf(length)]; }
    /// The same with the older throws faded, so that the least is for the one that has been missing longest.
    const PerThrow &latelyAfter(int length) const { return m_fadedCounts[placeOf(length)]; }
    /// The chances of the next throw. Each length corrects the one below it, as far as its own counts can be trusted.
    PerThrow chances() const;
    void observe(Throw thrown);

private:
    std::size_t placeOf(int length) const;

    /// A tree in which the children of a sequence are those that begin one throw earlier.
    std::vector<PerThrow> m_counts;
    std::vector<PerThrow> m_fadedCounts;
    /// The latest first.
    std::array<Throw, LongestSequence> m_latest{};
};

} // namespace ratcade::rps
