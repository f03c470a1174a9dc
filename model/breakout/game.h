#pragma once

#include "model/breakout/match.h"
#include "model/common/random.h"

#include <QVarLengthArray>

namespace ratcade::breakout {

struct BrokenBrick
{
    Cell cell;
    Brick brick = Brick::Red;
};

/// What happened in one step of a classic game.
struct StepEvents
{
    QVarLengthArray<BrokenBrick, 4> brokenBricks;
    bool hitPaddle = false;
    bool hitBottom = false;
};

/// Steps \a world by the classic rules: every brick that is hit disappears.
StepEvents stepClassic(World &world);

/// The classic game, or a custom one: one wall, one ball and three turns.
class Game : public Match
{
    Q_OBJECT

public:
    /// Starts with a classic game.
    explicit Game(Seed seed, QObject *parent = nullptr);

    const Setup &setup() const { return m_setup; }
    const World &world() const override { return m_world; }
    int score() const { return m_score; }
    int turnsLeft() const override { return m_turnsLeft; }
    int chain() const override { return m_chain; }
    bool isClassic() const { return m_setup == Setup(); }
    /// What the game pays if it ends now.
    Money winnings() const;

    /// Abandons the present game, paying nothing. Values out of range are clamped.
    void start(const Setup &setup);

signals:
    void brickBroken(ratcade::breakout::BrokenBrick brick);
    /// The ball has risen above the wall for the first time in this turn.
    void brokeOut();

protected:
    World &changeableWorld() override { return m_world; }
    void stepPlay() override;

private:
    void prepareServe();
    void endTurn();
    void finish(Phase result);

    Random m_random;
    Setup m_setup;
    World m_world;
    int m_score = 0;
    int m_chain = 0;
    int m_turnsLeft = TurnsPerGame;
    bool m_hasBrokenOut = false;
};

} // namespace ratcade::breakout
