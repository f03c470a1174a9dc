#include "model/rps/series.h"

#include <algorithm>

namespace ratcade::rps {

Outcome Score::outcome() const
{
    if (wins == losses)
        return Outcome::Tie;
    return wins > losses ? Outcome::Win : Outcome::Loss;
}

Series::Series(Seed seed, QObject *parent)
    : QObject(parent)
    , m_random(seed)
{
}

Series::Phase Series::phase() const
{
    if (m_state.length == 0)
        return Phase::NotStarted;
    return m_state.rounds.size() < m_state.length ? Phase::Playing : Phase::Finished;
}

Score Series::score() const
{
    const auto count = [this](Outcome outcome) {
        return static_cast<int>(std::ranges::count(m_state.rounds, outcome, &Round::outcome));
    };
    return {count(Outcome::Win), count(Outcome::Loss), count(Outcome::Tie)};
}

Money Series::winnings() const
{
    const Score now = score();
    return PrizePerWin * now.wins * (now.outcome() == Outcome::Win ? SeriesWinMultiplier : 1);
}

void Series::start(int length)
{
    if (length >= MinLength && length <= MaxLength)
        restore({.length = length});
}

void Series::restore(const SeriesState &state)
{
    m_state = state;
    m_faceDownThrow = m_random.pick(AllThrows);
    emit wasReset();
    emit changed();
}

void Series::clear()
{
    restore({});
}

void Series::play(Throw playerThrow)
{
    if (phase() != Phase::Playing)
        return;
    const Round round{playerThrow, m_faceDownThrow};
    m_state.rounds.append(round);
    m_faceDownThrow = m_random.pick(AllThrows);

    emit roundPlayed(round);
    if (phase() == Phase::Finished)
        emit finished(winnings());
    emit changed();
}

} // namespace ratcade::rps
