// What an arcade game does between two balls: offering upgrades, and passing the paddle on.

#include "model/breakout/arcade/arcade_game.h"

namespace ratcade::breakout {

QList<Upgrade> ArcadeGame::offers() const
{
    if (!m_isChoosing)
        return {};
    // The order depends on nothing that the player did, so a daily run offers everyone the same.
    QList<Upgrade> left(EnumValues<Upgrade>.begin(), EnumValues<Upgrade>.end());
    Random random(Seed{static_cast<std::uint64_t>(m_pack->recipe.seed) - static_cast<std::uint64_t>(m_level)});
    QList<Upgrade> offered;
    while (offered.size() < OffersAtOnce && !left.isEmpty()) {
        const Upgrade upgrade = left.takeAt(random.between(0, static_cast<int>(left.size()) - 1));
        if (m_loadout[upgrade] < MaxCopies)
            offered.append(upgrade);
    }
    // An upgrade that the player has comes back often enough to be stacked.
    left.removeIf([this](Upgrade upgrade) { return m_loadout[upgrade] == 0 || m_loadout[upgrade] == MaxCopies; });
    if (m_level % 2 == 1 && !left.isEmpty())
        offered.last() = random.pick(left);
    return offered;
}

void ArcadeGame::choose(Upgrade upgrade)
{
    if (!offers().contains(upgrade))
        return;
    m_isChoosing = false;
    ++m_loadout[upgrade];
    if (upgrade == Upgrade::SpareTurn)
        m_lives = std::min(m_lives + TurnsPerSpare, MaxLives);
    m_simulation->setLoadout(m_loadout);
    m_tally.reset();
    awaitServe();
}

QList<Standing> ArcadeGame::standings() const
{
    return isOver() ? ranked(m_finished) : state()->standings();
}

void ArcadeGame::passThePaddle()
{
    m_simulation->beginTurn();
    if (!m_waiting.isEmpty()) {
        m_waiting.append({m_seat, m_level, m_score, m_lives, m_loadout, m_isChoosing, m_simulation->state()});
        takeSeat(m_waiting.takeFirst());
    }
    awaitServe();
}

void ArcadeGame::takeSeat(const Seat &seat)
{
    m_seat = seat.index;
    m_score = seat.score;
    m_lives = seat.lives;
    m_loadout = seat.loadout;
    m_isChoosing = seat.isChoosing;
    m_tally.reset();
    enter(seat.level, seat.levelState);
}

/// The game goes on for as long as anyone waits.
void ArcadeGame::leaveSeat(bool hasWon)
{
    m_finished.append({m_seat, m_level, m_score, hasWon, m_loadout});
    if (m_waiting.isEmpty()) {
        finish(std::ranges::any_of(m_finished, &Standing::hasWon) ? Phase::Won : Phase::Lost);
        return;
    }
    takeSeat(m_waiting.takeFirst());
    awaitServe();
}

} // namespace ratcade::breakout
