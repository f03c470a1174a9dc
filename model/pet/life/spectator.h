#pragma once

#include "model/pet/life/plan_runner.h"

namespace ratcade::pet {

/// A rat that watches an arcade game. It sits still until there is something to react to.
class Spectator
{
public:
    enum class Reaction { Watch, Cheer, Wince, Celebrate, Commiserate };

    const RatState &state() const { return m_runner.state(); }
    /// Whether advance() would change anything.
    bool isActive() const { return m_secondsLeft > 0; }

    // Each takes effect with the next reaction, or with sitStill().
    void setMood(Mood mood) { m_mood = mood; }
    /// 1 if the game is to its right, -1 if to its left.
    void setFacing(double facing) { m_facing = facing; }
    /// While still, a reaction is one held pose.
    void setStill(bool isStill) { m_isStill = isStill; }

    /// Returns whether it did. Watching never cuts a reaction short, nor does one cheer cut another.
    bool react(Reaction reaction);
    void stroke();
    void sitStill();
    void advance(double seconds);

private:
    void start(Plan plan);
    void showOnce(const PlanStep &step);

    PlanRunner m_runner;
    Mood m_mood = Mood::Content;
    double m_facing = -1;
    bool m_isStill = false;
    std::optional<Reaction> m_reaction;
    double m_secondsLeft = 0;
};

} // namespace ratcade::pet
