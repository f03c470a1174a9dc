#include "model/rps/reading_diary.h"

#include "model/rps/reading.h"

#include <cmath>

namespace ratcade::rps {
namespace {

ReadingDay totalOf(const QList<ReadingDay> &days)
{
    ReadingDay total;
    for (const ReadingDay &day : days) {
        total.throws += day.throws;
        total.predicted += day.predicted;
    }
    return total;
}

} // namespace

ReadingDiary::ReadingDiary(const Series &series, QObject *parent)
    : QObject(parent)
{
    connect(&series, &Series::finished, this, [this, &series] { note(series.state()); });
}

ReadingDiary::Trend ReadingDiary::trend() const
{
    if (m_days.size() < 2)
        return Trend::TooEarly;
    const ReadingDay earlier = totalOf(m_days.first(m_days.size() / 2));
    const ReadingDay later = totalOf(m_days.sliced(m_days.size() / 2));
    const double share = totalOf(m_days).share();
    const double luck = LuckInDeviations * std::sqrt(share * (1 - share) * (1.0 / earlier.throws + 1.0 / later.throws));
    if (std::abs(later.share() - earlier.share()) <= luck)
        return Trend::Same;
    return later.share() < earlier.share() ? Trend::Harder : Trend::Easier;
}

void ReadingDiary::note(const SeriesState &series)
{
    if (infoOf(series.character).hasHabit)
        return;
    if (const QDate today = m_today(); m_days.isEmpty() || m_days.constLast().date != today)
        m_days.append({today});
    if (m_days.size() > MaxDays)
        m_days.removeFirst();
    if (ReadingDay &day = m_days.last(); day.throws + series.rounds.size() <= ReadingDay::MaxThrows) {
        day.throws += static_cast<int>(series.rounds.size());
        day.predicted += Reading::of(series).predicted;
    }
}

} // namespace ratcade::rps
