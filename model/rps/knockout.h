#pragma once

#include "model/rps/series.h"

namespace ratcade::rps {

/// A character, or else a person.
struct Entrant
{
    static constexpr int MaxNameLength = 24;

    std::optional<Character> character;
    QString name;   ///< May be empty.
    int number = 0; ///< Tells people without names apart. It counts from 0.

    friend bool operator==(const Entrant &, const Entrant &) = default;
};

/// A bout's rounds are seen from the Near side: there Round::player is thrown, and Outcome::Win is won.
enum class Side { Near, Far };

/// A bracket. Its places are the entrants and then the winner of each bout, and bout n is between places 2n and 2n + 1.
struct KnockoutState
{
    static constexpr int MaxEntrants = 8;
    static constexpr int MaxWinsNeeded = 10;
    /// Two people could tie for ever. A bout that gets this long goes to the Far side only if that leads.
    static constexpr int MaxRounds = 999;

    QList<Entrant> entrants; ///< Two, four or eight. With none, nothing has been started.
    int winsNeeded = 3;
    QList<QList<Round>> bouts; ///< Those that have begun. All but the last are decided.

    int boutCount() const { return static_cast<int>(entrants.size()) - 1; }
    /// Empty for a bout that is not decided or has not begun.
    std::optional<Side> winnerOf(int bout) const;
    /// Empty while it is not known.
    std::optional<Entrant> at(int place) const;
    /// Requires that both are known. A person who meets a character sits Near.
    EnumArray<Side, Entrant> seatsOf(int bout) const;
    std::optional<Entrant> champion() const { return entrants.isEmpty() ? std::nullopt : at(2 * boutCount()); }

    friend bool operator==(const KnockoutState &, const KnockoutState &) = default;
};

/// People and characters who play until one is left. With two people, it is a duel. It pays nothing.
class Knockout : public QObject
{
    Q_OBJECT

public:
    explicit Knockout(Seed seed, QObject *parent = nullptr);

    const KnockoutState &state() const { return m_state; }
    bool hasStarted() const { return !m_state.entrants.isEmpty(); }
    /// These require hasStarted(), and are about the latest bout.
    int bout() const { return static_cast<int>(m_state.bouts.size()) - 1; }
    const QList<Round> &rounds() const { return m_state.bouts.constLast(); }
    EnumArray<Side, Entrant> seats() const { return m_state.seatsOf(bout()); }
    std::optional<Side> winner() const { return m_state.winnerOf(bout()); }
    /// Whether that side's next throw lies hidden on the table.
    bool hasThrown(Side side) const { return m_hidden[side].has_value(); }
    /// What a character on the Far side shows of its next throw.
    std::optional<Throw> sign() const;

    /// Fills \a size places with the people of these \a names and with characters, and draws who meets whom. Requires a
    /// size of 2, 4 or 8, and from one name to that many.
    void start(const QStringList &names, int size, int winsNeeded);
    void restore(const KnockoutState &state);
    void clear() { restore({}); }
    /// A game is played once both sides have thrown. Does nothing if this one has, or the bout is decided.
    void throwFor(Side side, Throw shape);
    /// Goes on from a decided bout to the next one with a person in it, or to the end.
    void advance();

signals:
    /// Nothing has changed yet. These two are only for games with a person in them.
    void aboutToPlay(ratcade::rps::Round round);
    void roundPlayed(ratcade::rps::Round round);
    void changed();

private:
    void seatCharacters();
    void letCharactersThrow();
    void record(Round round);
    void skipToPeople();

    Random m_random;
    KnockoutState m_state;
    EnumArray<Side, std::unique_ptr<Opponent>> m_characters;
    EnumArray<Side, std::optional<Throw>> m_hidden;
};

/// \a rounds as the other side saw them.
QList<Round> fromTheOtherSide(QList<Round> rounds);

} // namespace ratcade::rps
