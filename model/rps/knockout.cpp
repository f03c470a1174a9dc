#include "model/rps/knockout.h"

#include "model/common/typed_text.h"

namespace ratcade::rps {
namespace {

/// An Opponent takes itself for the Far side.
Round asSeenBy(Side side, Round round)
{
    return side == Side::Far ? round : Round{round.opponent, round.player};
}

} // namespace

std::optional<Side> KnockoutState::winnerOf(int bout) const
{
    if (bout >= bouts.size())
        return std::nullopt;
    const Score score = Score::of(bouts[bout]);
    if (std::max(score.wins, score.losses) < winsNeeded && bouts[bout].size() < MaxRounds)
        return std::nullopt;
    return score.outcome() == Outcome::Loss ? Side::Far : Side::Near;
}

std::optional<Entrant> KnockoutState::at(int place) const // NOLINT(misc-no-recursion): a bracket is three deep
{
    if (place < entrants.size())
        return entrants[place];
    const int bout = place - static_cast<int>(entrants.size());
    const std::optional<Side> winner = winnerOf(bout);
    return winner ? std::optional(seatsOf(bout)[*winner]) : std::nullopt;
}

EnumArray<Side, Entrant> KnockoutState::seatsOf(int bout) const // NOLINT(misc-no-recursion)
{
    EnumArray<Side, Entrant> seats{{at(2 * bout).value_or(Entrant()), at(2 * bout + 1).value_or(Entrant())}};
    if (seats[Side::Near].character && !seats[Side::Far].character)
        std::swap(seats[Side::Near], seats[Side::Far]);
    return seats;
}

Knockout::Knockout(Seed seed, QObject *parent)
    : QObject(parent)
    , m_random(seed)
{
}

std::optional<Throw> Knockout::sign() const
{
    return m_characters[Side::Far] && !winner() ? m_characters[Side::Far]->sign() : std::nullopt;
}

void Knockout::start(const QStringList &names, int size, int winsNeeded)
{
    QList<Entrant> hat;
    for (int number = 0; const QString &name : names)
        hat.append({.name = typed::tidy(name), .number = number++});
    while (hat.size() < size) {
        if (const Entrant guest{m_random.pick(Characters).id}; !hat.contains(guest))
            hat.append(guest);
    }
    QList<Entrant> drawn;
    while (!hat.isEmpty()) // two keep their seats, and with them their keys
        drawn.append(hat.takeAt(size == 2 ? 0 : m_random.between(0, static_cast<int>(hat.size()) - 1)));
    restore({drawn, winsNeeded, {{}}});
}

void Knockout::restore(const KnockoutState &state)
{
    m_state = state;
    if (hasStarted()) {
        seatCharacters();
        skipToPeople();
    }
    emit changed();
}

void Knockout::throwFor(Side side, Throw shape)
{
    if (!hasStarted() || winner() || hasThrown(side))
        return;
    m_hidden[side] = shape;
    if (const auto [nearThrow, farThrow] = std::pair(m_hidden[Side::Near], m_hidden[Side::Far]);
        nearThrow && farThrow) {
        const Round round{*nearThrow, *farThrow};
        m_hidden[side].reset();
        emit aboutToPlay(round);
        record(round);
        emit roundPlayed(round);
    }
    emit changed();
}

void Knockout::advance()
{
    if (!hasStarted() || !winner() || m_state.champion())
        return;
    m_state.bouts.emplace_back();
    seatCharacters();
    skipToPeople();
    emit changed();
}

void Knockout::seatCharacters()
{
    for (const Side side : EnumValues<Side>) {
        m_characters[side].reset();
        if (const auto character = seats()[side].character) {
            m_characters[side] = makeOpponent(*character, Random(m_random.fork()));
            for (const Round round : rounds())
                m_characters[side]->observe(asSeenBy(side, round));
        }
    }
    letCharactersThrow();
}

void Knockout::letCharactersThrow()
{
    for (const Side side : EnumValues<Side>)
        m_hidden[side] = m_characters[side] ? std::optional(m_characters[side]->choose()) : std::nullopt;
}

void Knockout::record(Round round)
{
    m_state.bouts.last().append(round);
    for (const Side side : EnumValues<Side>) {
        if (m_characters[side])
            m_characters[side]->observe(asSeenBy(side, round));
    }
    letCharactersThrow();
}

void Knockout::skipToPeople()
{
    while (m_characters[Side::Near] && !m_state.champion()) {
        if (winner()) {
            m_state.bouts.emplace_back();
            seatCharacters();
        } else {
            record({m_hidden[Side::Near].value_or(Throw::Rock), m_hidden[Side::Far].value_or(Throw::Rock)});
        }
    }
}

QList<Round> fromTheOtherSide(QList<Round> rounds)
{
    for (Round &round : rounds)
        std::swap(round.player, round.opponent);
    return rounds;
}

} // namespace ratcade::rps
