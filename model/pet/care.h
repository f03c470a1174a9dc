#pragma once

#include "model/pet/day.h"

#include <QObject>

namespace ratcade {
class Wallet;
}

namespace ratcade::pet {

/// Why an action cannot be taken.
enum class Refusal { NoRat, NewToyWaiting, Full, TooExpensive, AlreadyOwned, WrongBreed, NotOwned };

/// The life of the player's rat, from adoption to an ending. An action that is refused changes nothing.
class Care : public QObject
{
    Q_OBJECT

public:
    /// \a wallet must outlive this object.
    explicit Care(Wallet &wallet, QObject *parent = nullptr);

    /// The present rat, or the last one if its game has ended.
    const std::optional<Rat> &rat() const { return m_rat; }
    bool hasLivingRat() const { return m_rat && !m_rat->ending; }
    const Wallet &wallet() const { return m_wallet; }
    /// The last day that ended since the rat was adopted or restored.
    const std::optional<DayReport> &lastDay() const { return m_lastDay; }

    std::optional<Refusal> refusalToFeed() const;
    std::optional<Refusal> refusalToBuy(Toy toy) const;
    std::optional<Refusal> refusalToPlay(Toy toy) const;
    /// The ending that \a action would bring today, if a mini-game is not won. Requires a living rat.
    std::optional<Ending> endingAfter(Action action) const;

    void restore(const std::optional<Rat> &rat);
    /// Tops the wallet up to its starting balance. Does nothing while a rat lives, or if checkName() finds a fault.
    void adopt(Breed breed, const QString &name);

    void feed();
    void rest();
    /// Pays for \a toy and leaves the day open: finishPlay() or declineNewToy() ends it.
    void buyToy(Toy toy);
    void declineNewToy();
    void finishPlay(Toy toy, PlayResult result);

signals:
    void adopted();
    void dayEnded(const ratcade::pet::DayReport &day);
    /// Follows every change of rat().
    void changed();

private:
    std::optional<Refusal> refusalToStartDay() const;
    Money balanceAtDawn() const;
    void endDay(Action action, PlayResult result = PlayResult::Finished);

    Wallet &m_wallet;
    std::optional<Rat> m_rat;
    std::optional<DayReport> m_lastDay;
};

} // namespace ratcade::pet
