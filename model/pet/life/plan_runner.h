#pragma once

#include "model/pet/life/plan.h"

namespace ratcade::pet {

/// Where a rat is and what it is doing, at one instant.
struct RatState
{
    Spot spot;
    double facing = 1;
    PlanStep step;
    double stepSeconds = 0; ///< Since the step began.
    int stepNumber = 0;     ///< Changes whenever a step begins.
    bool isHeld = false;    ///< From PlanRunner::holdStill() until the rat moves again.
};

/// Takes one rat through a plan, step by step. It goes straight to each goal, so routes must be in the plan already.
class PlanRunner
{
public:
    PlanRunner() = default;
    explicit PlanRunner(const RatState &state)
        : m_state(state)
    {
    }

    const RatState &state() const { return m_state; }
    /// Whether the plan has run out. Its last step then goes on.
    bool isDone() const;
    /// The items in the present step and those to come.
    QList<Item> itemsNeeded() const;

    /// Drops the present plan. Requires at least one step.
    void start(const Plan &plan);
    void jumpTo(const Spot &spot) { m_state.spot = spot; }
    /// Skips all travel, to a typical instant of the first step that goes nowhere, and drops the steps after it.
    void holdStill();
    void advance(double seconds);
    /// Goes on to the next step at once, if there is one.
    void skipStep();

private:
    bool isStepOver() const;
    void begin(const PlanStep &step);

    RatState m_state;
    Plan m_stepsLeft;
};

} // namespace ratcade::pet
