#include "model/breakout/arcade/records.h"

#include "model/breakout/arcade/arcade_game.h"

#include <algorithm>

namespace ratcade::breakout {

void Records::follow(const ArcadeGame &game)
{
    connect(&game, &ArcadeGame::levelBegan, this, [this, &game] {
        PackRecord &record = m_records[game.pack()->id];
        record.path = game.pack()->path;
        record.levelReached = std::max(record.levelReached, game.levelIndex());
        emit changed();
    });
    connect(&game, &ArcadeGame::finished, this, [this, &game] { enterScore(game); });
    connect(&game, &ArcadeGame::abandoned, this, [this, &game] { enterScore(game); });
}

void Records::enterScore(const ArcadeGame &game)
{
    PackRecord &record = m_records[game.pack()->id];
    record.isCompleted |= game.phase() == Match::Phase::Won;
    QList<HighScore> &scores = record.scores[static_cast<std::size_t>(game.difficulty())];
    const auto place = std::ranges::count_if(scores, [&game](HighScore other) { return other.score >= game.score(); });
    m_lastPlace.reset();
    if (game.score() > 0 && place < PackRecord::MaxScores) {
        scores.insert(place, {game.score(), game.levelIndex()});
        scores.resize(std::min<qsizetype>(scores.size(), PackRecord::MaxScores));
        m_lastPlace = static_cast<int>(place);
    }
    emit changed();
}

} // namespace ratcade::breakout
