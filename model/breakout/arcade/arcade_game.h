#pragma once

#include "model/breakout/arcade/level_simulation.h"
#include "model/breakout/match.h"
#include "model/common/prize_fund.h"
#include "model/levels/library.h"

namespace ratcade::breakout {

/// A game through a pack between two steps, in full.
struct RunState
{
    QString packId;
    QString packPath;
    Difficulty difficulty = Difficulty::Normal;
    int level = 0; ///< Its index in the pack.
    int score = 0;
    int lives = 1;
    LevelState levelState;
    Match::State match;
    Money winnings;
    Seed seed{}; ///< Of the levels to come.

    friend bool operator==(const RunState &, const RunState &) = default;
};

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
    static constexpr Money CampaignBonus{45};
    static constexpr Money BonusPerLevel{6};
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
    Difficulty difficulty() const { return m_difficulty; }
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
    /// Begins the same pack again, or the same level if it is practice.
    void restart();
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
    /// A game with a score is about to be replaced before its end.
    void abandoned();

protected:
    World &changeableWorld() override { return m_simulation->world(); }
    void stepPlay() override;
    void releaseBalls() override;
    void leaveClearedLevel() override;

private:
    void load(const PackPointer &pack, const RunState &state);
    void enter(int level, const LevelState &state);
    std::optional<int> nextLevel() const;
    void addScore(int points);
    void account(const LevelEvent &event);
    void payLevel(bool isCleared);
    Money drawFromFund(Money prize, bool isCleared);
    void leaveLevel(bool isCleared);
    void loseLife();
    void finish(Phase result);

    Random m_random;
    Length m_length;
    PackPointer m_pack;
    Difficulty m_difficulty = Difficulty::Normal;
    std::unique_ptr<LevelSimulation> m_simulation;
    int m_level = 0;
    int m_score = 0;
    int m_lives = 0;
    Money m_winnings;
    PrizeFund *m_fund = nullptr;
    const Library *m_library = nullptr;
    std::optional<PayCut> m_payCut;
};

} // namespace ratcade::breakout
