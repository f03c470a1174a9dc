#pragma once

#include "model/common/random.h"
#include "model/pet/day.h"
#include "model/pet/household.h"

#include <QObject>

namespace ratcade {
class Wallet;
}

namespace ratcade::pet {

/// Why an action cannot be taken.
enum class Refusal {
    NoRat,
    NewToyWaiting,
    Full,
    TooExpensive,
    AlreadyOwned,
    WrongBreed,
    NotOwned,
    NeededForBedding,
    HadTreatToday,
    NotIll,
    TooIll,
    NotLearned
};

/// The life of the player's rat, from adoption to an ending. An action that is refused changes nothing.
class Care : public QObject
{
    Q_OBJECT

public:
    /// \a wallet must outlive this object.
    Care(Wallet &wallet, Seed seed, QObject *parent = nullptr);

    /// The present rat, or the last one if its game has ended.
    const std::optional<Rat> &rat() const { return m_rat; }
    bool hasLivingRat() const { return m_rat && !m_rat->ending; }
    const Household &household() const { return m_household; }
    const Wallet &wallet() const { return m_wallet; }
    /// The last day that ended since the rat was adopted or restored.
    const std::optional<DayReport> &lastDay() const { return m_lastDay; }

    /// What the last day changed, or the last treat if that came later.
    Stats lastChange() const { return m_lastChange; }

    std::optional<Refusal> refusalToFeed() const;
    std::optional<Refusal> refusalToBuy(Toy toy) const;
    std::optional<Refusal> refusalToPlay(Toy toy) const;
    std::optional<Refusal> refusalToVisitVet() const;
    std::optional<Refusal> refusalToTreat() const;
    std::optional<Refusal> refusalToBuy(Furnishing furnishing) const;
    std::optional<Refusal> refusalToPerform(Trick trick) const;
    /// The ending that \a action would bring today, if a mini-game is not won. Requires a living rat.
    std::optional<Ending> endingAfter(Action action) const;

    void restore(const std::optional<Rat> &rat, const Household &household = {});
    /// Tops the wallet up to its starting balance. Does nothing while a rat lives, or if checkName() finds a fault.
    void adopt(Breed breed, const QString &name);

    void feed();
    void rest();
    /// Pays for \a toy and leaves the day open: finishPlay() or declineNewToy() ends it.
    void buyToy(Toy toy);
    void declineNewToy();
    void finishPlay(Toy toy, PlayResult result);
    void visitVet();

    // These take no day.
    void giveTreat(Treat treat);
    void buyFurnishing(Furnishing furnishing);
    void performTrick(Trick trick);
    void stroke();
    void keepStory(const KeptStory &story);

signals:
    void adopted();
    void dayEnded(const ratcade::pet::DayReport &day);
    void toyBought(ratcade::pet::Toy toy);
    void treatGiven(ratcade::pet::Treat treat);
    void furnished();
    void stroked();
    void trickPerformed(ratcade::pet::Trick trick);
    /// Follows every change of rat() or household().
    void changed();

private:
    std::optional<Refusal> refusalToStartDay() const;
    Money balanceAtDawn() const;
    std::optional<Refusal> refusalToSplurge(Money price) const;
    int bondGainAfter(Stats stats) const;
    void endDay(Action action, std::optional<Toy> toy = {}, PlayResult result = PlayResult::Finished);

    Wallet &m_wallet;
    Random m_random;
    std::optional<Rat> m_rat;
    Household m_household;
    std::optional<DayReport> m_lastDay;
    Stats m_lastChange;
};

} // namespace ratcade::pet
