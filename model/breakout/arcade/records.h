#pragma once

#include "model/breakout/arcade/difficulty.h"
#include "model/common/limit.h"

#include <QMap>
#include <QObject>

namespace ratcade::breakout {

class ArcadeGame;
struct Pack;

struct HighScore
{
    int score = 0;
    int level = 0; ///< The index of the last level played.

    friend bool operator==(HighScore, HighScore) = default;
};

struct PackRecord
{
    static constexpr int MaxScores = 5;

    QString path;         ///< Where the pack was last played from.
    int levelReached = 0; ///< The highest index, at any difficulty.
    bool isCompleted = false;
    EnumArray<Difficulty, QList<HighScore>> scores; ///< The best first.

    friend bool operator==(const PackRecord &, const PackRecord &) = default;
};

/// Progress and high scores, by the id of each pack that has been played.
class Records : public QObject
{
    Q_OBJECT

public:
    using ByPack = QMap<QString, PackRecord>;
    using QObject::QObject;

    static constexpr int MaxPacks = 100'000;

    const ByPack &all() const { return m_records; }
    /// The best first.
    QList<HighScore> scores(const Pack &pack, Difficulty difficulty) const;
    /// Whether a game has come as far as \a level. The first playable level counts from the start.
    bool isReached(const Pack &pack, int level) const;
    /// Requires a \a level that \a pack has.
    bool canPractise(const Pack &pack, int level) const;
    /// The place, from 0, that the last game took among the high scores, if it took one.
    std::optional<int> lastPlace() const { return m_lastPlace; }

    void restore(const ByPack &records) { m_records = records; }
    /// Keeps the records of \a game from now on. A game that is given up counts with the score that it had.
    void follow(const ArcadeGame &game);
    void enter(const QString &packId, Difficulty difficulty, HighScore entry);

signals:
    void changed();
    void limitReached(ratcade::Limit limit);

private:
    /// Null, after a report, if the pack is new and there is no room for it.
    PackRecord *recordFor(const QString &packId);
    void enterScore(const ArcadeGame &game);

    ByPack m_records;
    std::optional<int> m_lastPlace;
};

} // namespace ratcade::breakout
