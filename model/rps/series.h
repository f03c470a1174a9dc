#pragma once

#include "model/common/limit.h"
#include "model/common/prize_fund.h"
#include "model/rps/opponent.h"

#include <QList>
#include <QObject>

namespace ratcade::rps {

/// How far luck reaches, in standard deviations: the normal distribution's 95th percentile.
inline constexpr double LuckInDeviations = 1.645;

struct Score
{
    int wins = 0;
    int losses = 0;
    int ties = 0;

    static Score of(const QList<Round> &rounds);
    /// Who leads, or who took a finished series.
    Outcome outcome() const;
    /// How much of the player's lead is more than luck gives in one series out of twenty.
    int leadBeyondLuck() const;

    friend bool operator==(const Score &, const Score &) = default;
};

/// What a series' length counts: games, or the wins that one side needs.
enum class Goal { Games, Wins };

/// All that is saved of a series. A length of 0 means that none has been started.
struct SeriesState
{
    int length = 0;
    QList<Round> rounds;
    Goal goal = Goal::Games;
    Character character = Character::Random;
    std::optional<ReducedPay> reducedPay; ///< Of a finished series that was not paid in full.
    QList<Throw> signs;                   ///< One for each round, if the character shows signs.
    bool isOnLadder = false;

    std::optional<Throw> signIn(qsizetype game) const
    {
        return game >= 0 && game < signs.size() ? std::optional(signs[game]) : std::nullopt;
    }

    friend bool operator==(const SeriesState &, const SeriesState &) = default;
};

/// The player's lifetime record against one character.
struct Rivalry
{
    static constexpr int MaxCount = 999'999'999;

    Score series;
    Score games;

    friend bool operator==(const Rivalry &, const Rivalry &) = default;
};

/// What outlasts a series.
struct Rivalries
{
    static constexpr int MaxRemembered = 600;

    EnumArray<Character, Rivalry> records;
    /// The latest games against the Mind Reader, from which it learns the player again.
    QList<Round> remembered;

    const Rivalry &with(Character character) const { return records[character]; }

    friend bool operator==(const Rivalries &, const Rivalries &) = default;
};

/// A series of games against one opponent, whose throw is always fixed before the player's.
class Series : public QObject
{
    Q_OBJECT

public:
    enum class Phase { NotStarted, Playing, Finished };

    static constexpr int MinLength = 1;
    static constexpr int MaxLength = 999;
    /// Ties could make a race to some wins go on for ever.
    static constexpr int MaxRounds = 9999;
    static constexpr Money PrizePerWin{1};
    static constexpr int SeriesWinMultiplier = 2;

    explicit Series(Seed seed, QObject *parent = nullptr);

    Phase phase() const;
    const SeriesState &state() const { return m_state; }
    int length() const { return m_state.length; }
    const QList<Round> &rounds() const { return m_state.rounds; }
    Score score() const { return Score::of(m_state.rounds); }
    /// What the series pays if it ends with the present score. The skill prize is part of it.
    Money winnings() const;
    Money skillPrize() const;
    const Rivalries &rivalries() const { return m_rivalries; }
    /// What the opponent shows of the throw that it has fixed.
    std::optional<Throw> sign() const { return phase() == Phase::Playing ? m_opponent->sign() : std::nullopt; }

    /// Has \a fund, which must outlive this object, decide how much of the winnings finished() pays.
    void payFrom(PrizeFund &fund) { m_fund = &fund; }

    /// Replaces any series in progress. Does nothing if \a length is out of range.
    void start(int length, Goal goal = Goal::Games, Character character = Character::Random);
    /// Continues a saved series. A finished one is not paid again.
    void restore(const SeriesState &state);
    /// Call it before restore().
    void restoreRivalries(const Rivalries &rivalries) { m_rivalries = rivalries; }
    /// Returns to NotStarted, paying nothing.
    void clear();
    /// Makes the Mind Reader forget the player. Does nothing while Playing, since a throw is already fixed.
    void forgetPlayer();
    /// Plays one game against the throw that the opponent has already fixed. Does nothing unless Playing.
    void play(Throw playerThrow);

signals:
    /// The whole series was replaced.
    void wasReset();
    /// Nothing has changed yet.
    void aboutToPlay(ratcade::rps::Round round);
    void roundPlayed(ratcade::rps::Round round);
    /// Follows the last roundPlayed().
    void finished(ratcade::Money winnings);
    void limitReached(ratcade::Limit limit);
    /// Follows every change of state() or rivalries().
    void changed();

private:
    void record(Round round);
    Money pay();

    Random m_random;
    PrizeFund *m_fund = nullptr;
    SeriesState m_state;
    Rivalries m_rivalries;
    std::unique_ptr<Opponent> m_opponent;
    Throw m_faceDownThrow = Throw::Rock;
};

} // namespace ratcade::rps
