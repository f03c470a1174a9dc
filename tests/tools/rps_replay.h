#pragma once

#include "model/rps/network.h"
#include "tests/tools/recorded_games.h"

#include <QMap>

namespace ratcade::rps {

/// Wins less losses. They are kept by game, because throws within a game are not independent and games are.
class NetScore
{
public:
    void addThrow(int game, int gain);

    qsizetype games() const { return m_games.size(); }
    qint64 throws() const { return m_total.throws; }
    /// Requires a throw.
    double per100() const;
    /// Of per100(), as a measure of how other people's games would go. It is 0 for a single game.
    double standardError() const;

private:
    struct Sum
    {
        qint64 gain = 0;
        qint64 throws = 0;
    };

    QMap<int, Sum> m_games;
    Sum m_total;
};

/// How well the Mind Reader predicts recorded games.
struct ReplayScore
{
    static constexpr int OpeningLength = 30;

    NetScore whole;
    NetScore opening;

    /// Lets a fresh Mind Reader pick a throw before each of the person's.
    void replay(const Recording &recording, const Weights &weights);
};

} // namespace ratcade::rps
