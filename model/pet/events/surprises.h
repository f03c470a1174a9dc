#pragma once

#include "model/pet/events/calendar.h"
#include "model/pet/events/guests.h"

namespace ratcade::pet {

struct SurprisesState
{
    static constexpr int MaxWaiting = 9999;

    Calendar calendar;
    int waiting = 0;              ///< Those that have arrived and are not answered yet.
    std::optional<Surprise> open; ///< The first of them, once it has been looked at.
    QList<Surprise> seen;         ///< The longest ago first.
    QList<Surprise> wishes;       ///< Those that are still to be granted.

    friend bool operator==(const SurprisesState &, const SurprisesState &) = default;
};

/// One surprise arrives on each real day on which the player comes. It waits for ever, and so does a wish.
class Surprises : public QObject
{
    Q_OBJECT

public:
    enum class Answer { First, Second };

    /// In place of a gift that the player has, or cannot use.
    static constexpr Money Consolation{40};

    /// The first four must outlive this object.
    Surprises(Care &care, Home &home, Guests &guests, Wallet &wallet, Seed seed, QObject *parent = nullptr);

    const SurprisesState &state() const { return m_state; }
    bool canCome(Surprise surprise) const;
    /// The rat that \a surprise comes to: the chosen one, unless only a mate fits it. Requires a rat.
    const Rat &starOf(Surprise surprise) const;
    /// What \a gift would turn out to be now.
    Gift usable(const Gift &gift) const;

    void restore(const SurprisesState &state);
    void comeOn(QDate today, Season season);
    /// Decides what the first waiting surprise is, from how things stand now, and one that is new if it can.
    /// Does nothing unless one waits and a rat lives.
    void open();
    /// Closes the open surprise, and returns what it gave. A wish gives nothing yet.
    std::optional<Gift> answer(Answer answer = Answer::First);
    /// Grants any wish for \a deed.
    void note(Deed deed);

signals:
    void wishGranted(ratcade::pet::Surprise wish);
    void changed();

private:
    bool holds(const Occasion &occasion) const;
    Gift give(const Gift &gift);

    Care &m_care;
    Home &m_home;
    Guests &m_guests;
    Wallet &m_wallet;
    Random m_random;
    SurprisesState m_state;
    Season m_season = Season::Spring;
};

} // namespace ratcade::pet
