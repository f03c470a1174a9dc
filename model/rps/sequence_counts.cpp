#include "model/rps/sequence_counts.h"

namespace ratcade::rps {

SequenceCounts::SequenceCounts()
{
    std::size_t sequences = 1;
    for (int length = 0; length < LongestSequence; ++length)
        sequences = sequences * AllThrows.size() + 1;
    m_counts.resize(sequences);
    m_fadedCounts.resize(sequences);
}

PerThrow SequenceCounts::chances() const
{
    // How many throws the shorter sequence's opinion is worth.
    constexpr float Doubt = 8;
    PerThrow chances = EvenChances;
    for (int length = 0; length <= LongestSequence; ++length) {
        const PerThrow &counts = after(length);
        for (const Throw next : AllThrows)
            chances[next] = (counts[next] + Doubt * chances[next]) / (totalOf(counts) + Doubt);
    }
    return chances;
}

void SequenceCounts::observe(Throw thrown)
{
    constexpr float Fading = 0.8F;
    for (int length = 0; length <= LongestSequence; ++length) {
        const std::size_t place = placeOf(length);
        ++m_counts[place][thrown];
        for (float &count : m_fadedCounts[place])
            count = fadedBy(Fading, count);
        ++m_fadedCounts[place][thrown];
    }
    std::shift_right(m_latest.begin(), m_latest.end(), 1);
    m_latest.front() = thrown;
}

std::size_t SequenceCounts::placeOf(int length) const
{
    std::size_t place = 0;
    for (int ago = 0; ago < length; ++ago)
        place = place * AllThrows.size() + 1 + static_cast<std::size_t>(m_latest[ago]);
    return place;
}

} // namespace ratcade::rps
