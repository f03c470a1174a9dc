#pragma once

#include "model/common/enum_table.h"

#include <QList>
#include <QObject>

namespace ratcade {

enum class Achievement {
    NewFriend,
    FirstToy,
    ToyCollector,
    FavouriteFound,
    FirstTrick,
    BestFriends,
    PictureOfHealth,
    GoldenYears,
    Storyteller,
    LuckyGuess,
    Decorator,
    PocketMoney,
    BreakOut,
    ChainReaction,
    Demolition,
    Flawless,
    Lightning,
    SeriesWinner,
    HatTrick,
    Unbeaten,
    Marathon,
};

struct AchievementInfo
{
    Achievement id;
    QStringView key; ///< Saves hold it, so it never changes.
    int goal = 0;    ///< The number in its condition, if there is one.
};

inline constexpr Table<AchievementInfo> AllAchievements{
    {Achievement::NewFriend, u"new-friend"},
    {Achievement::FirstToy, u"first-toy"},
    {Achievement::ToyCollector, u"toy-collector"},
    {Achievement::FavouriteFound, u"favourite-found"},
    {Achievement::FirstTrick, u"first-trick"},
    {Achievement::BestFriends, u"best-friends"},
    {Achievement::PictureOfHealth, u"picture-of-health"},
    {Achievement::GoldenYears, u"golden-years"},
    {Achievement::Storyteller, u"storyteller", 6},
    {Achievement::LuckyGuess, u"lucky-guess", 4},
    {Achievement::Decorator, u"decorator"},
    {Achievement::PocketMoney, u"pocket-money"},
    {Achievement::BreakOut, u"break-out"},
    {Achievement::ChainReaction, u"chain-reaction", 8},
    {Achievement::Demolition, u"demolition"},
    {Achievement::Flawless, u"flawless"},
    {Achievement::Lightning, u"lightning", 30},
    {Achievement::SeriesWinner, u"series-winner"},
    {Achievement::HatTrick, u"hat-trick", 3},
    {Achievement::Unbeaten, u"unbeaten", 5},
    {Achievement::Marathon, u"marathon", 50},
};

constexpr int goalOf(Achievement achievement)
{
    return AllAchievements[achievement].goal;
}

/// The achievements that the player has earned, in the order earned.
class Achievements : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    const QList<Achievement> &earned() const { return m_earned; }
    bool has(Achievement achievement) const { return m_earned.contains(achievement); }

    void restore(const QList<Achievement> &earned) { m_earned = earned; }
    /// Each is awarded once.
    void awardIf(Achievement achievement, bool isMet);

signals:
    void awarded(ratcade::Achievement achievement);

private:
    QList<Achievement> m_earned;
};

} // namespace ratcade
