#include "model/rps/panel.h"

#include <numeric>

namespace ratcade::rps {
namespace {

constexpr std::array StepFadings{0.85F, 0.995F};
/// What a cue's counts start from. It is low, because a program that follows a cue tends to follow it always.
constexpr float FirstStepCount = 0.5F;
/// The chance, before the first game, that the player is better described by any other expert than the predictor.
constexpr float ChanceOfProgram = 0.1F;
/// The chance, at each game, that the player changes ways. So no expert is ever written off.
constexpr float ChanceOfChange = 0.003F;

PerThrow chancesFromCounts(const PerThrow &counts)
{
    const float total = totalOf(counts) + 3 * FirstStepCount;
    return {(counts[0] + FirstStepCount) / total, (counts[1] + FirstStepCount) / total,
            (counts[2] + FirstStepCount) / total};
}

} // namespace

Panel::Panel(const Weights &weights)
    : m_predictor(weights)
{
    gatherCues();
    m_steps.resize(m_cues.size());
    gatherOpinions();
    for (std::size_t expert = 0; expert < m_opinions.size(); ++expert)
        m_trust.push_back(firstTrust(expert));
}

PerThrow Panel::chances() const
{
    PerThrow chances{};
    for (std::size_t expert = 0; expert < m_opinions.size(); ++expert) {
        for (const Throw next : AllThrows)
            chances[next] += m_trust[expert] * m_opinions[expert][next];
    }
    return chances;
}

void Panel::observe(Round round)
{
    shiftTrust(round.player);
    for (std::size_t index = 0; index < m_cues.size(); ++index) {
        for (std::size_t memory = 0; memory < StepFadings.size(); ++memory)
            m_steps[index][memory].add(m_cues[index], round.player, StepFadings[memory]);
    }
    m_predictor.observe(round);
    m_hunches.observe(round);
    gatherCues();
    gatherOpinions();
}

void Panel::gatherCues()
{
    m_cues = m_hunches.cues();
    // The player may know what the predictor advises.
    m_cues.push_back({true, bestAnswerTo(m_predictor.chances())});
}

void Panel::gatherOpinions()
{
    m_opinions = {m_predictor.chances(), m_hunches.sequenceChances()};
    for (std::size_t index = 0; index < m_cues.size(); ++index) {
        for (const StepCounts &memory : m_steps[index])
            m_opinions.push_back(chancesFromCounts(memory.at(m_cues[index])));
    }
}

void Panel::shiftTrust(Throw thrown)
{
    const float expected = chances()[thrown];
    for (std::size_t expert = 0; expert < m_opinions.size(); ++expert) {
        const float earned = m_trust[expert] * m_opinions[expert][thrown] / expected;
        m_trust[expert] = (1 - ChanceOfChange) * earned + ChanceOfChange * firstTrust(expert);
    }
}

float Panel::firstTrust(std::size_t expert) const
{
    return expert == 0 ? 1 - ChanceOfProgram : ChanceOfProgram / float(m_opinions.size() - 1);
}

} // namespace ratcade::rps
