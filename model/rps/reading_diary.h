#pragma once

#include "model/common/time_sources.h"
#include "model/rps/series.h"

#include <QDate>

namespace ratcade::rps {

/// How well the player's throws of one day could be predicted.
struct ReadingDay
{
    static constexpr int MaxThrows = 1'000'000;

    QDate date;
    int throws = 0;
    int predicted = 0;

    double share() const { return double(predicted) / throws; }

    friend bool operator==(const ReadingDay &, const ReadingDay &) = default;
};

/// Follows across visits whether the player is getting harder to read. Series against a habit do not count, since
/// the best play there is easy to predict.
class ReadingDiary : public QObject
{
    Q_OBJECT

public:
    enum class Trend { TooEarly, Harder, Same, Easier };

    static constexpr int MaxDays = 30;

    /// \a series must outlive it.
    explicit ReadingDiary(const Series &series, QObject *parent = nullptr);

    /// Without a calendar, all series fall on one day.
    void setCalendar(DateSource today) { m_today = std::move(today); }
    /// The latest visits, in the order in which they were made. Each has at least one throw.
    const QList<ReadingDay> &days() const { return m_days; }
    void restore(const QList<ReadingDay> &days) { m_days = days; }

    /// The later half of the days against the earlier one. A difference that luck explains is none.
    Trend trend() const;

private:
    void note(const SeriesState &series);

    DateSource m_today = [] { return QDate(); };
    QList<ReadingDay> m_days;
};

} // namespace ratcade::rps
