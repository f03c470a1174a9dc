#include "tests/support/layered_guesser.h"

#include "model/rps/step_counts.h"

namespace ratcade::test {

using namespace rps;

LayeredGuesser::LayeredGuesser(std::vector<int> spans, const std::vector<int> &horizons, Random random)
    : m_spans(std::move(spans))
    , m_random(random)
{
    makePlans();
    m_totals.emplace_back(m_plans.size());
    for (const int horizon : horizons)
        m_judges.push_back({.horizon = horizon, .pick = m_plans.front()});
}

Throw LayeredGuesser::choose()
{
    return std::ranges::max(m_judges, {}, &Judge::score).pick;
}

void LayeredGuesser::observe(Round round)
{
    EnumArray<Throw, int> gains{};
    for (const Throw own : AllThrows)
        gains[own] = -Round{round.player, own}.playersGain();
    std::vector<int> totals = m_totals.back();
    for (std::size_t plan = 0; plan < totals.size(); ++plan)
        totals[plan] += gains[m_plans[plan]];
    m_totals.push_back(totals);

    for (std::vector<int> &lengths : m_matchLengths)
        lengths.push_back(0);
    for (std::size_t next = m_games.size(); next > 0; --next) {
        const Round past = m_games[next - 1];
        const std::array matches{past.player == round.player, past.opponent == round.opponent, past == round};
        for (std::size_t way = 0; way < matches.size(); ++way)
            m_matchLengths[way][next] = matches[way] ? m_matchLengths[way][next - 1] + 1 : 0;
    }
    m_games.push_back(round);
    makePlans();

    for (Judge &judge : m_judges) {
        const std::vector<int> &before = m_totals[std::max(int(m_games.size()) - judge.horizon, 0)];
        std::vector<int> scores(totals.size());
        std::ranges::transform(totals, before, scores.begin(), std::minus());
        judge.score += gains[judge.pick];
        judge.pick = m_plans[std::ranges::max_element(scores) - scores.begin()];
    }
}

void LayeredGuesser::makePlans()
{
    m_plans.clear();
    addPlans(m_random.pick(AllThrows));
    for (const int span : m_spans) {
        for (const std::vector<int> &lengths : m_matchLengths)
            addHistoryPlans(lengths, span);
        addFrequencyPlans(&Round::player, span);
        addFrequencyPlans(&Round::opponent, span);
    }
}

void LayeredGuesser::addPlans(Throw guess)
{
    for (const int steps : {1, 2, 0})
        m_plans.push_back(steppedFrom(guess, steps));
}

void LayeredGuesser::addHistoryPlans(const std::vector<int> &matchLengths, int span)
{
    Round sequel{m_random.pick(AllThrows), m_random.pick(AllThrows)};
    int longest = 0;
    const int count = int(m_games.size());
    for (int next = count - 1; next > 0 && next >= count - span; --next) {
        if (matchLengths[next] > longest) {
            longest = matchLengths[next];
            sequel = m_games[next];
        }
    }
    addPlans(sequel.player);
    addPlans(sequel.opponent);
}

void LayeredGuesser::addFrequencyPlans(Throw Round::*seat, int span)
{
    EnumArray<Throw, int> counts{};
    for (auto game = m_games.end() - std::min(span, int(m_games.size())); game != m_games.end(); ++game)
        ++counts[(*game).*seat];
    addPlans(AllThrows[std::ranges::max_element(counts) - counts.begin()]);
}

} // namespace ratcade::test
