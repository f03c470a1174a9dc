#pragma once

#include "model/common/limit.h"
#include "model/common/random.h"
#include "model/pet/day.h"
#include "model/pet/household.h"
#include "model/pet/milestone.h"

#include <QObject>

#include <map>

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
    NotLearned,
    NotYet,
    NoRoom,
    TooYoung,
    Mastered,
    HadLessonToday,
};

/// The lives of the player's rats, from adoption to an ending. An action is for the chosen rat, but a day passes for
/// all of them. An action that is refused changes nothing.
class Care : public QObject
{
    Q_OBJECT

public:
    /// \a wallet must outlive this object.
    Care(Wallet &wallet, Seed seed, QObject *parent = nullptr);

    /// The chosen rat. The last one of a game that has ended stays until the next adoption.
    const std::optional<Rat> &rat() const { return m_rat; }
    RatId chosenId() const { return m_rat ? m_rat->id : RatId{}; }
    /// Of rat() and its mates, in the order in which they came.
    QList<RatId> ratIds() const;
    int ratCount() const { return static_cast<int>(m_household.mates.size()) + int{m_rat.has_value()}; }
    /// Null unless \a id is one of ratIds().
    const Rat *findRat(RatId id) const;
    bool hasLivingRat() const { return m_rat && !m_rat->ending; }
    const Household &household() const { return m_household; }
    const Wallet &wallet() const { return m_wallet; }
    /// The days that have passed with any rat.
    int daysKept() const { return std::max(m_household.days, m_rat ? m_rat->age : 0); }
    bool isUnlocked(Unlock unlock) const { return daysKept() >= UnlockDays[unlock]; }

    /// The chosen rat's last day since it was adopted or restored.
    const std::optional<DayReport> &lastDay() const { return recent().day; }
    /// What the last day changed, or the last treat if that came later.
    Stats lastChange() const { return recent().change; }
    /// What things for the cage have cost, less what was sold, since the last day ended.
    Money furnishingCostToday() const { return m_furnishingCostToday; }

    /// The rats of a household share their toys.
    QList<Toy> toys() const;
    /// Whether the toys of the chosen rat's breed are all there. Requires a rat, as does toyFor().
    bool hasEveryToy() const;
    /// The chosen rat's own kind of toy for \a game, unless the household has only another.
    Toy toyFor(MiniGame game) const;
    Money mealPrice() const { return FoodPrice * ratCount(); }
    /// Requires fewer than Household::MaxRats.
    Money matePrice() const;

    /// Holds for every action that takes the day, and is the only reason to refuse a rest.
    std::optional<Refusal> refusalToStartDay() const;
    std::optional<Refusal> refusalToFeed() const;
    std::optional<Refusal> refusalToBuy(Toy toy) const;
    std::optional<Refusal> refusalToPlay(Toy toy) const;
    std::optional<Refusal> refusalToVisitVet() const;
    std::optional<Refusal> refusalToTreat() const;
    std::optional<Refusal> refusalToBuy(Furnishing furnishing) const;
    std::optional<Refusal> refusalToPerform(Trick trick) const;
    std::optional<Refusal> refusalToTeach(Trick trick) const;
    std::optional<Refusal> refusalToAdoptMate() const;
    std::optional<Refusal> refusalToRetire() const;
    /// A purchase that takes no day must leave more than tonight's bedding, so that it can never end the game.
    std::optional<Refusal> refusalToSplurge(Money price) const;
    /// The day that \a action would bring, night included, if a mini-game is not won. Requires a living rat.
    DayReport forecast(Action action) const;
    /// The ending that \a action would bring today, if a mini-game is not won. Requires a living rat.
    std::optional<Ending> endingAfter(Action action) const;

    /// Requires a living \a rat if the \a household has mates, and a different id for each.
    void restore(const std::optional<Rat> &rat, const Household &household = {});
    /// Tops the wallet up to its starting balance. Does nothing while a rat lives, or if checkName() finds a fault.
    void adopt(Breed breed, const QString &name);
    /// The newcomer becomes the chosen rat, and starts with \a friendship toward each of the others.
    void adoptMate(Breed breed, const QString &name, std::optional<Variety> variety, int friendship);
    /// Does nothing while a new toy waits.
    void choose(RatId id);
    void rename(const QString &name);
    /// Without mates, this ends the game. The rat's toys stay.
    void retire();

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
    /// Pays \a price for something for the cage. A negative one is what a sale brings.
    void payForCage(Money price);
    /// Requires that no new toy waits.
    void giveUp(Toy toy);
    void giveUp(Furnishing furnishing);
    void giveUp(Garment garment);
    void performTrick(Trick trick);
    /// Adds a star to \a trick.
    void passLesson(Trick trick);
    /// Keeps what a run over \a obstacles has taught. \a points are 0 unless it was without a fault.
    void finishRun(const QList<Tile> &obstacles, int points);
    void stroke();
    /// The same for any rat, which need not be the chosen one.
    void strokeRat(RatId id);
    /// Counts as a stroke for every rat.
    void playByHand();
    /// Adds \a points to every friendship.
    void bringCloser(int points);
    void dress(const Outfit &outfit);
    /// A full scrapbook takes no more. Requires a text of at most KeptStory::MaxLength.
    void keepStory(const KeptStory &story);

signals:
    /// The first rat of a game.
    void adopted();
    void chosenChanged();
    /// \a day is that of the rat that was chosen in the morning, which may have left since.
    void dayEnded(const ratcade::pet::DayReport &day);
    void milestoneReached(const ratcade::pet::Milestone &milestone);
    /// A rat has gone, and the game goes on with the others.
    void ratLeft(const ratcade::pet::EarlierRat &rat);
    void toyBought(ratcade::pet::Toy toy);
    void treatGiven(ratcade::pet::Treat treat);
    void furnished();
    void stroked();
    void dressed();
    void storyTold();
    void trickPerformed(ratcade::pet::Trick trick);
    void limitReached(ratcade::Limit limit);
    /// Follows every change of rat() or household().
    void changed();

private:
    struct Recent
    {
        std::optional<DayReport> day;
        Stats change;
    };

    /// What an action has brought about. It is told once all of the action is done.
    struct News
    {
        QList<Milestone> milestones;
        QList<EarlierRat> departures;
        QList<Limit> limits;
    };

    const Recent &recent() const;
    /// The chosen rat first. Requires a rat.
    QList<Rat *> everyRat();
    Rat newRat(Breed breed, const QString &name, std::optional<Variety> variety);
    Money balanceAtDawn() const;
    void endDay(Action action, std::optional<Toy> toy = {}, PlayResult result = PlayResult::Finished);
    void passNight(Rat &rat, DayReport &day, std::optional<Toy> toy, News &news);
    void befriend(Friendship &pair, int points, News &news);
    void sendAway(RatId id, Ending ending, News &news);
    void endGame(Ending ending, News &news);
    void remember(const Rat &rat, News &news);
    void tell(const News &news);

    Wallet &m_wallet;
    Random m_random;
    std::optional<Rat> m_rat;
    Household m_household;
    std::map<RatId, Recent> m_recent;
    Money m_furnishingCostToday;
};

} // namespace ratcade::pet
