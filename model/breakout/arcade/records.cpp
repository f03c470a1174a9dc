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
    m_records[game.pack()->id].isCompleted |= game.phase() == Match::Phase::Won;
    enter(game.pack()->id, game.difficulty(), {game.score(), game.levelIndex()});
}

void Records::enter(const QString &packId, Difficulty difficulty, HighScore entry)
{
    QList<HighScore> &scores = m_records[packId].scores[static_cast<std::size_t>(difficulty)];
    const auto place = std::ranges::count_if(scores, [entry](HighScore other) { return other.score >= entry.score; });
    m_lastPlace.reset();
    if (entry.score > 0 && place < PackRecord::MaxScores) {
        scores.insert(place, entry);
        scores.resize(std::min<qsizetype>(scores.size(), PackRecord::MaxScores));
        m_lastPlace = static_cast<int>(place);
    }
    emit changed();
}

} // namespace ratcade::breakout
