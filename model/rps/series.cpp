#include "model/rps/series.h"

#include <algorithm>
#include <cmath>

namespace ratcade::rps {
namespace {

void count(Score &score, Outcome outcome)
{
    constexpr EnumMap<Outcome, int Score::*> Tallies{
        {Outcome::Win, &Score::wins}, {Outcome::Loss, &Score::losses}, {Outcome::Tie, &Score::ties}};
    int &tally = score.*Tallies[outcome];
    tally = std::min(tally + 1, Rivalry::MaxCount);
}

} // namespace

Score Score::of(const QList<Round> &rounds)
{
    Score score;
    for (const Round round : rounds)
        count(score, round.outcome());
    return score;
}

Outcome Score::outcome() const
{
    if (wins == losses)
        return Outcome::Tie;
    return wins > losses ? Outcome::Win : Outcome::Loss;
}

int Score::leadBeyondLuck() const
{
    // By luck alone each decided game is a coin toss.
    return std::max(wins - losses - static_cast<int>(std::ceil(LuckInDeviations * std::sqrt(wins + losses))), 0);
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
    const Score now = score();
    const qsizetype progress = m_state.goal == Goal::Games ? m_state.rounds.size() : std::max(now.wins, now.losses);
    return progress < m_state.length && m_state.rounds.size() < MaxRounds ? Phase::Playing : Phase::Finished;
}

Money Series::winnings() const
{
    const Score now = score();
    return PrizePerWin * now.wins * (now.outcome() == Outcome::Win ? SeriesWinMultiplier : 1) + skillPrize();
}

Money Series::skillPrize() const
{
    return infoOf(m_state.character).skillPrize * score().leadBeyondLuck();
}

void Series::start(int length, Goal goal, Character character)
{
    if (length >= MinLength && length <= MaxLength)
        restore({.length = length, .goal = goal, .character = character});
}

void Series::restore(const SeriesState &state)
{
    m_state = state;
    m_opponent = makeOpponent(m_state.character, Random(m_random.fork()));
    for (const Round round :
         std::as_const(m_state.character == Character::MindReader ? m_rivalries.remembered : m_state.rounds))
        m_opponent->observe(round);
    m_faceDownThrow = m_opponent->choose();
    emit wasReset();
    emit changed();
}

void Series::clear()
{
    restore({});
}

void Series::forgetPlayer()
{
    if (phase() == Phase::Playing)
        return;
    m_rivalries.remembered.clear();
    emit changed();
}

void Series::play(Throw playerThrow)
{
    if (phase() != Phase::Playing)
        return;
    const Round round{playerThrow, m_faceDownThrow};
    emit aboutToPlay(round);
    record(round);
    m_opponent->observe(round);
    m_faceDownThrow = m_opponent->choose();

    if (m_fund)
        m_fund->countMove();
    const auto prize = phase() == Phase::Finished ? std::optional(pay()) : std::nullopt;
    emit roundPlayed(round);
    if (prize)
        emit finished(*prize);
    emit changed();
    if (m_state.rounds.size() == MaxRounds)
        emit limitReached(Limit::SeriesGames);
}

/// The plain series against the Computer never counts as a repeat.
Money Series::pay()
{
    const bool isPlain = m_state.character == Character::Random;
    if (m_fund)
        m_state.reducedPay = m_fund->pay(winnings(), isPlain ? QString() : infoOf(m_state.character).key.toString());
    return m_state.reducedPay ? m_state.reducedPay->paid : winnings();
}

void Series::record(Round round)
{
    m_state.rounds.append(round);
    if (const auto shown = m_opponent->sign())
        m_state.signs.append(*shown);
    Rivalry &rivalry = m_rivalries.records[m_state.character];
    count(rivalry.games, round.outcome());
    if (phase() == Phase::Finished)
        count(rivalry.series, score().outcome());
    if (m_state.character == Character::MindReader) {
        m_rivalries.remembered.append(round);
        if (m_rivalries.remembered.size() > Rivalries::MaxRemembered)
            m_rivalries.remembered.removeFirst();
    }
}

} // namespace ratcade::rps
