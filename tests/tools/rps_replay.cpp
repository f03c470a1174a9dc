#include "tests/tools/rps_replay.h"

#include "model/rps/mind_reader.h"

#include <cmath>

namespace ratcade::rps {

void NetScore::addThrow(int game, int gain)
{
    for (Sum *sum : {&m_games[game], &m_total}) {
        sum->gain += gain;
        ++sum->throws;
    }
}

double NetScore::per100() const
{
    return 100 * double(m_total.gain) / double(m_total.throws);
}

double NetScore::standardError() const
{
    if (games() < 2)
        return 0;
    double squares = 0;
    for (const Sum &game : m_games) {
        const double excess = 100 * double(game.gain) - per100() * double(game.throws);
        squares += excess * excess;
    }
    return std::sqrt(squares * double(games()) / double(games() - 1)) / double(throws());
}

void ReplayScore::replay(const Recording &recording, const Weights &weights)
{
    MindReader reader(Random(Seed{static_cast<quint64>(recording.game)}), weights);
    for (qsizetype index = 0; index < recording.rounds.size(); ++index) {
        const Round round = recording.rounds[index];
        const int gain = -Round{round.player, reader.choose()}.playersGain();
        reader.observe(round);
        whole.addThrow(recording.game, gain);
        if (index < OpeningLength)
            opening.addThrow(recording.game, gain);
    }
}

} // namespace ratcade::rps
