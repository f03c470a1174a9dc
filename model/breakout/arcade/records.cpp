#include "model/breakout/arcade/records.h"

#include "model/breakout/arcade/arcade_game.h"

#include <algorithm>

namespace ratcade::breakout {

QList<HighScore> Records::scores(const Pack &pack, Difficulty difficulty) const
{
    return m_records.value(pack.id).scores[difficulty];
}

bool Records::isReached(const Pack &pack, int level) const
{
    return level <= std::max(m_records.value(pack.id).levelReached, pack.playableFrom(0).value_or(0));
}

bool Records::canPractise(const Pack &pack, int level) const
{
    return pack.levels[level].isPlayable() && isReached(pack, level);
}

void Records::follow(const ArcadeGame &game)
{
    connect(&game, &ArcadeGame::levelBegan, this, [this, &game] {
        if (PackRecord *record = recordFor(game.pack()->id)) {
            record->path = game.pack()->path;
            record->levelReached = std::max(record->levelReached, game.levelIndex());
        }
        emit changed();
    });
    connect(&game, &ArcadeGame::levelEnded, this, [this, &game] {
        if (game.score() == ArcadeGame::MaxScore)
            emit limitReached(Limit::Score);
    });
    connect(&game, &ArcadeGame::finished, this, [this, &game] { enterScore(game); });
    connect(&game, &ArcadeGame::abandoned, this, [this, &game] { enterScore(game); });
}

PackRecord *Records::recordFor(const QString &packId)
{
    if (m_records.size() < MaxPacks || m_records.contains(packId))
        return &m_records[packId];
    emit limitReached(Limit::PackRecords);
    return nullptr;
}

void Records::enterScore(const ArcadeGame &game)
{
    if (PackRecord *record = recordFor(game.pack()->id))
        record->isCompleted |= game.phase() == Match::Phase::Won;
    enter(game.pack()->id, game.difficulty(), {game.score(), game.levelIndex()});
}

void Records::enter(const QString &packId, Difficulty difficulty, HighScore entry)
{
    m_lastPlace.reset();
    PackRecord *record = recordFor(packId);
    if (!record) {
        emit changed();
        return;
    }
    QList<HighScore> &scores = record->scores[difficulty];
    const auto place = std::ranges::count_if(scores, [entry](HighScore other) { return other.score >= entry.score; });
    if (entry.score > 0 && place < PackRecord::MaxScores) {
        scores.insert(place, entry);
        scores.resize(std::min<qsizetype>(scores.size(), PackRecord::MaxScores));
        m_lastPlace = static_cast<int>(place);
    }
    emit changed();
}

} // namespace ratcade::breakout
