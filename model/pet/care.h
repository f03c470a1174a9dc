#pragma once

#include "model/common/limit.h"
#include "model/common/random.h"
#include "model/pet/day.h"
#include "model/pet/household.h"
#include "model/pet/rat_id.h"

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

/// The lives of the player's rats, from adoption to an ending. Every action is for the chosen rat, and one that is
/// refused changes nothing. Only one rat can be adopted at a time.
class Care : public QObject
{
    Q_OBJECT

public:
    /// \a wallet must outlive this object.
    Care(Wallet &wallet, Seed seed, QObject *parent = nullptr);

    /// The chosen rat. One whose game has ended stays until the next adoption.
    const std::optional<Rat> &rat() const { return m_places[m_chosenPlace].rat; }
    /// The id of rat(). Adopting and restoring each give a new one.
    RatId chosenId() const { return m_places[m_chosenPlace].id; }
    QList<RatId> ratIds() const;
    /// Null unless \a id is one of ratIds().
    const Rat *findRat(RatId id) const;
    bool hasLivingRat() const { return rat() && !rat()->ending; }
    const Household &household() const { return m_household; }
    const Wallet &wallet() const { return m_wallet; }
    /// The last day that ended since the rat was adopted or restored.
    const std::optional<DayReport> &lastDay() const { return m_lastDay; }

    /// What the last day changed, or the last treat if that came later.
    Stats lastChange() const { return m_lastChange; }

    /// Holds for every action that takes the day, and is the only reason to refuse a rest.
    std::optional<Refusal> refusalToStartDay() const;
    /// What furnishings have cost since the last day ended, or since the rat was adopted or restored.
    Money furnishingCostToday() const { return m_furnishingCostToday; }

    std::optional<Refusal> refusalToFeed() const;
    std::optional<Refusal> refusalToBuy(Toy toy) const;
    std::optional<Refusal> refusalToPlay(Toy toy) const;
    std::optional<Refusal> refusalToVisitVet() const;
    std::optional<Refusal> refusalToTreat() const;
    std::optional<Refusal> refusalToBuy(Furnishing furnishing) const;
    std::optional<Refusal> refusalToPerform(Trick trick) const;
    /// The day that \a action would bring, night included, if a mini-game is not won. Requires a living rat.
    DayReport forecast(Action action) const;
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
    /// A full scrapbook takes no more. Requires a text of at most KeptStory::MaxLength.
    void keepStory(const KeptStory &story);

signals:
    void adopted();
    void dayEnded(const ratcade::pet::DayReport &day);
    void toyBought(ratcade::pet::Toy toy);
    void treatGiven(ratcade::pet::Treat treat);
    void furnished();
    void stroked();
    void trickPerformed(ratcade::pet::Trick trick);
    void limitReached(ratcade::Limit limit);
    /// Follows every change of rat() or household().
    void changed();

private:
    /// Room for one rat. It is an optional because rat() hands out a reference to one.
    struct Place
    {
        RatId id{};
        std::optional<Rat> rat;
    };

    /// Requires a rat.
    Rat &chosenRat() { return *m_places[m_chosenPlace].rat; }
    void replaceChosenRat(const std::optional<Rat> &rat);
    Money balanceAtDawn() const;
    std::optional<Refusal> refusalToSplurge(Money price) const;
    int bondGainAfter(Stats stats) const;
    void endDay(Action action, std::optional<Toy> toy = {}, PlayResult result = PlayResult::Finished);

    Wallet &m_wallet;
    Random m_random;
    QList<Place> m_places{Place{}}; ///< Never empty.
    qsizetype m_chosenPlace = 0;
    int m_ratsSeen = 0;
    Household m_household;
    std::optional<DayReport> m_lastDay;
    Stats m_lastChange;
    Money m_furnishingCostToday;
};

} // namespace ratcade::pet
