#pragma once

#include "model/breakout/arcade/made_packs.h"
#include "model/breakout/arcade/run_state.h"
#include "model/common/limit.h"
#include "model/common/time_sources.h"

#include <QMap>

namespace ratcade::breakout {

class ArcadeGame;

struct HighScore
{
    int score = 0;
    int level = 0; ///< The index of the last level played.
    QString name;

    friend bool operator==(const HighScore &, const HighScore &) = default;
};

struct PackRecord
{
    static constexpr int MaxScores = 10;

    /// For each difficulty, the best first.
    using Tables = EnumArray<Difficulty, QList<HighScore>>;

    QString path;         ///< Where the pack was last played from.
    int levelReached = 0; ///< The highest index, at any difficulty.
    bool isCompleted = false;
    Tables scores; ///< Of one player alone.
    Tables scoresInTurns;
    Tables scoresTogether;
    QMap<int, Stars> stars; ///< By level, in the campaign.

    static constexpr Tables PackRecord::*tablesOf(Party party)
    {
        return EnumMap<Party, Tables PackRecord::*>{{Party::Solo, &PackRecord::scores},
                                                    {Party::Turns, &PackRecord::scoresInTurns},
                                                    {Party::Together, &PackRecord::scoresTogether}}[party];
    }

    friend bool operator==(const PackRecord &, const PackRecord &) = default;
};

/// A run with upgrades that has ended.
struct PastRun
{
    Made kind = Made::Midnight;
    QDate date;
    QString name;
    Standing standing;

    friend bool operator==(const PastRun &, const PastRun &) = default;
};

/// Progress and high scores, by the id of each pack that has been played, and the history of runs.
class Records : public QObject
{
    Q_OBJECT

public:
    using ByPack = QMap<QString, PackRecord>;
    using QObject::QObject;

    static constexpr int MaxPacks = 100'000;
    static constexpr int MaxPastRuns = 200; ///< After that, the earliest makes room.

    const ByPack &all() const { return m_records; }
    /// The latest first.
    const QList<PastRun> &pastRuns() const { return m_pastRuns; }
    /// By id.
    const QStringList &favourites() const { return m_favourites; }
    /// The best first.
    QList<HighScore> scores(const Pack &pack, Difficulty difficulty) const
    {
        return scores(pack.id, difficulty, Party::Solo);
    }
    QList<HighScore> scores(const QString &packId, Difficulty difficulty, Party party) const;
    /// Whether a game has come as far as \a level. The first playable level counts from the start, and a side level of
    /// the campaign also needs its stars.
    bool isReached(const Pack &pack, int level) const;
    /// Requires a \a level that \a pack has.
    bool canPractise(const Pack &pack, int level) const;
    /// Of a level of the campaign.
    Stars starsOf(int level) const;
    int starsInWorld(int world) const;
    /// The place, from 0, that the best player of the last game took among the high scores, if any.
    std::optional<int> lastPlace() const { return m_lastPlace; }

    /// It dates the runs.
    void setCalendar(DateSource today) { m_today = std::move(today); }
    QDate today() const { return m_today ? m_today() : QDate(); }

    void restore(const ByPack &records, const QList<PastRun> &pastRuns = {}, const QStringList &favourites = {});
    /// Keeps the records of \a game from now on. A game that is given up counts with the scores that it had.
    void follow(const ArcadeGame &game);
    void enter(const QString &packId, Difficulty difficulty, const HighScore &entry, Party party = Party::Solo);
    /// Requires \a standings with the best first.
    void enter(const QString &packId, const GameSetup &setup, const QList<Standing> &standings);
    void setFavourite(const QString &packId, bool isFavourite);

signals:
    void changed();
    void favouritesChanged();
    /// For the first time. \a level is of the campaign.
    void bossBeaten(int level);
    void limitReached(ratcade::Limit limit);

private:
    /// Null, after a report, if the pack is new and there is no room for it.
    PackRecord *recordFor(const QString &packId);
    void addStars(const ArcadeGame &game);

    ByPack m_records;
    QList<PastRun> m_pastRuns;
    QStringList m_favourites;
    std::optional<int> m_lastPlace;
    DateSource m_today;
};

} // namespace ratcade::breakout
