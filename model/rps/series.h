#pragma once

#include "model/common/money.h"
#include "model/common/random.h"
#include "model/rps/throw.h"

#include <QList>
#include <QObject>

namespace ratcade::rps {

struct Score
{
    int wins = 0;
    int losses = 0;
    int ties = 0;

    /// Who leads, or who took a finished series.
    Outcome outcome() const;

    friend bool operator==(const Score &, const Score &) = default;
};

/// All that is saved of a series. A length of 0 means that none has been started.
struct SeriesState
{
    int length = 0;
    QList<Round> rounds;

    friend bool operator==(const SeriesState &, const SeriesState &) = default;
};

/// A series of games against an opponent who throws uniformly at random.
class Series : public QObject
{
    Q_OBJECT

public:
    enum class Phase { NotStarted, Playing, Finished };

    static constexpr int MinLength = 1;
    static constexpr int MaxLength = 999;
    static constexpr Money PrizePerWin{1};
    static constexpr int SeriesWinMultiplier = 2;

    explicit Series(Seed seed, QObject *parent = nullptr);

    Phase phase() const;
    const SeriesState &state() const { return m_state; }
    int length() const { return m_state.length; }
    const QList<Round> &rounds() const { return m_state.rounds; }
    Score score() const;
    /// What the series pays if it ends with the present score.
    Money winnings() const;

    /// Replaces any series in progress. Does nothing if \a length is out of range.
    void start(int length);
    /// Continues a saved series. A finished one is not paid again.
    void restore(const SeriesState &state);
    /// Returns to NotStarted, paying nothing.
    void clear();
    /// Plays one game against the throw that the opponent has already fixed. Does nothing unless Playing.
    void play(Throw playerThrow);

signals:
    /// The whole series was replaced.
    void wasReset();
    void roundPlayed(ratcade::rps::Round round);
    /// Follows the last roundPlayed().
    void finished(ratcade::Money winnings);
    /// Follows every change of state().
    void changed();

private:
    Random m_random;
    SeriesState m_state;
    Throw m_faceDownThrow = Throw::Rock;
};

} // namespace ratcade::rps
