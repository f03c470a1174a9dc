#pragma once

#include "model/breakout/arcade/level_simulation.h"
#include "model/breakout/arcade/run_state.h"
#include "model/breakout/match.h"
#include "model/common/prize_fund.h"
#include "model/levels/library.h"

namespace ratcade::breakout {

/// The arcade game: lives, score and winnings, through the levels of a pack.
class ArcadeGame : public Match
{
    Q_OBJECT

public:
    /// A practice game is of one level.
    enum class Length { WholePack, OneLevel };

    static constexpr int MaxLives = 10;
    static constexpr int MaxScore = 999'999'999;
    static constexpr int LevelPoints = 1000;
    /// A level pays BrickPrize for this many bricks, and twice that if it is cleared.
    static constexpr int BricksPerPrize = 8;
    /// Where a PrizeFund pays, clearing a level of the campaign adds this, and BonusPerLevel for each level before it.
    static constexpr Money CampaignBonus{40};
    static constexpr Money BonusPerLevel{2};
    /// The same for a level of a run with upgrades.
    static constexpr Money RunBonus{40};
    static constexpr int OffersAtOnce = 3;
    static constexpr int TurnsPerSpare = 2;
    /// A bonus level follows this many of a pack's own.
    static constexpr int LevelsPerBonus = 4;
    /// A level may be left once no more than this share of its bricks remains.
    static constexpr double SkippableShare = 0.2;

    ArcadeGame(Seed seed, Length length, QObject *parent = nullptr);

    /// Whether a game has been started or restored. All that tells of the game requires one.
    bool hasGame() const { return m_simulation != nullptr; }
    bool isInProgress() const { return hasGame() && !isOver(); }
    bool isPractice() const { return m_length == Length::OneLevel; }

    const World &world() const override { return m_simulation->world(); }
    const LevelSimulation &simulation() const { return *m_simulation; }
    const PackPointer &pack() const { return m_pack; }
    Difficulty difficulty() const { return m_setup.difficulty; }
    const GameSetup &setup() const { return m_setup; }
    /// Of the player who has the paddle, as are the level, the score and the turns.
    int seat() const { return m_seat; }
    const Loadout &loadout() const { return m_loadout; }
    /// Until one of them has been chosen, no ball can be served.
    QList<Upgrade> offers() const;
    /// Of every player, the best first.
    QList<Standing> standings() const;
    /// From the moment that a level is cleared until the next ball is served.
    const std::optional<Tally> &tally() const { return m_tally; }
    int levelIndex() const { return m_level; }
    int score() const { return m_score; }
    int turnsLeft() const override { return m_lives; }
    int chain() const override { return m_simulation->chain(); }
    /// What this game has paid so far.
    Money winnings() const { return m_winnings; }
    /// Why the last level of this game that ended was not paid in full.
    std::optional<PayCut> payCut() const { return m_payCut; }
    bool canSkipLevel() const;
    /// Empty if there is no game to go on with.
    std::optional<RunState> state() const;

    /// Has \a fund decide what each level pays. Home-made packs, such as those that are own to \a library, then pay
    /// nothing. Both must outlive this object.
    void payFrom(PrizeFund &fund, const Library &library);

    /// Begins at the first playable level from \a level on. Does nothing if there is none.
    void start(const PackPointer &pack, Difficulty difficulty, int level = 0, int paddleCount = 1);
    void start(const PackPointer &pack, const GameSetup &setup, int level = 0);
    /// Begins the same pack again, or the same level if it is practice. A run, but for the daily one, gets new levels.
    void restart();
    /// Whether the game was lost, and is not one that must be played from its start.
    bool canContinue() const;
    /// Begins anew at the furthest level of that game, with all turns and no score.
    void continueAfterLoss();
    /// Does nothing unless \a upgrade is among the offers.
    void choose(Upgrade upgrade);
    /// Goes on exactly as the game that \a state was taken from. Requires its \a pack, and a level that this has.
    void continueFrom(const PackPointer &pack, const RunState &state);
    /// The same, but as if that game had been paused at that moment.
    void restore(const PackPointer &pack, const RunState &state);
    /// Drops the game without a signal, a score or a prize. No widget may be showing it.
    void forget();
    /// Leaves the level without its bonus, if canSkipLevel().
    void skipLevel();

signals:
    /// The simulation is a new object.
    void levelBegan();
    void happened(const ratcade::breakout::LevelEvent &event);
    /// Whether the level was cleared, skipped, lost or given up. finished() itself pays nothing.
    void levelEnded(ratcade::Money winnings);
    /// Of the level's time.
    void secondPassed();
    /// There is a new tally().
    void tallied();
    /// A game with a score is about to be replaced before its end.
    void abandoned();

protected:
    World &changeableWorld() override { return m_simulation->world(); }
    void stepPlay() override;
    bool canServe() const override { return !m_isChoosing; }
    void handleBalls(PaddleInput input, int paddle) override;
    void releaseBalls() override;
    void leaveClearedLevel() override;

private:
    void load(const PackPointer &pack, const RunState &state);
    void enter(int level, const LevelState &state);
    std::optional<int> nextLevel() const;
    void addScore(int points);
    void account(const LevelEvent &event);
    Money payLevel(bool isCleared);
    void takeTally(Money prize);
    bool isBonusDue() const;
    Money drawFromFund(Money prize, bool isCleared);
    void leaveLevel(bool isCleared);
    void loseLife();
    void passThePaddle();
    void takeSeat(const Seat &seat);
    void leaveSeat(bool hasWon);
    void finish(Phase result);

    Random m_random;
    Length m_length;
    PackPointer m_pack;
    GameSetup m_setup;
    std::unique_ptr<LevelSimulation> m_simulation;
    int m_level = 0;
    int m_score = 0;
    int m_lives = 0;
    int m_seat = 0;
    Loadout m_loadout{};
    bool m_isChoosing = false;
    QList<Seat> m_waiting;
    QList<Standing> m_finished;
    std::optional<Tally> m_tally;
    Money m_winnings;
    PrizeFund *m_fund = nullptr;
    const Library *m_library = nullptr;
    std::optional<PayCut> m_payCut;
};

} // namespace ratcade::breakout
