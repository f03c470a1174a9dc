#pragma once

#include "model/breakout/arcade/arcade_game.h"
#include "model/breakout/bot.h"
#include "model/common/wallet.h"
#include "model/pet/pet_world.h"
#include "model/rps/series.h"

#include <QSet>

namespace ratcade::test {

struct PlayStyle
{
    QStringView name;
    double minutesPerDay;
    double secondsPerClick;
    double arcadeShare;   ///< Of the time played.
    double winChance;     ///< In a mini-game that has a winner.
    double pastimeChance; ///< That a day with the rats also has a lesson, a run or some hands-on play.
    bool looksAway;       ///< In Breakout, so that balls are lost. Such a player chooses Easy.
};

inline constexpr PlayStyle Casual{u"Casual", 15, 2.5, 0.35, 0.3, 0.3, true};
inline constexpr PlayStyle Keen{u"Keen", 60, 1, 0.6, 0.8, 0.6, false};

struct PacingResult
{
    double longestWait = 0; ///< In seconds, for something new on the rat's tab, during the first three hours.
    double secondsToBuyAll = 0;
    int daysToBuyAll = 0;
    int daysToMeetAll = 0; ///< Stays 0 if that never happens.
    int ratsLost = 0;
};

/// Plays the real models, and keeps a clock of how long that would take a person. Breakout is played by the bot.
/// It spends its money on the cheapest new thing as soon as it can, and heeds the game's warnings.
class PacingPlayer
{
public:
    PacingPlayer(const PlayStyle &style, Seed seed);

    double seconds() const { return m_seconds; }
    Money balance() const { return m_wallet.balance(); }
    PacingResult playUntilDone();

    void careForOneDay();
    /// One day of the round of two games and a meal, at two clicks a second.
    void farmPrizes(pet::MiniGame game);
    void playCampaignLevel();
    void replayFirstLevel();
    void playHomeMadeLevel();
    void playClassic();
    void playSeries(rps::Character opponent, int games, double secondsPerThrow);

private:
    void click(double times) { m_seconds += times * m_style.secondsPerClick; }
    void playOneCalendarDay();
    void playLevel();
    void answerSurprises();
    void playWithToy();
    void enjoyPastimes();
    void shop();
    void putOutWhatIsWanted();
    void makeWayForAKitten();
    void adoptIfThereIsRoom();
    QList<pet::ItemKind> wantedItems() const;
    bool hasBoughtAll() const;
    bool hasMetAll() const;
    void noteWhatIsNew();

    PlayStyle m_style;
    Random m_random;
    double m_seconds = 0;
    double m_arcadeSeconds = 0;
    QDate m_today{2027, 1, 15};
    Wallet m_wallet;
    PrizeFund m_fund;
    pet::Care m_care;
    mutable pet::PetWorld m_world; // it hands out its models only for changing
    pet::StoryGame m_stories;
    breakout::Library m_library{{}};
    breakout::PackPointer m_campaign;
    breakout::ArcadeGame m_run;
    breakout::Bot m_bot;
    rps::Series m_series;
    QSet<QString> m_known;
    qsizetype m_knownCount = 0;
    double m_lastNews = 0;
    PacingResult m_result;
};

} // namespace ratcade::test
