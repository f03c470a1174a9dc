#include "model/breakout/arcade/records.h"

#include "model/breakout/arcade/arcade_game.h"

#include <ranges>

namespace ratcade::breakout {

QList<HighScore> Records::scores(const QString &packId, Difficulty difficulty, Party party) const
{
    return (m_records.value(packId).*PackRecord::tablesOf(party))[difficulty];
}

bool Records::isReached(const Pack &pack, int level) const
{
    if (pack.id == CampaignId && starsInWorld(level / LevelsPerWorld) < starsToOpen(level))
        return false;
    return level <= std::max(m_records.value(pack.id).levelReached, pack.playableFrom(0).value_or(0));
}

bool Records::canPractise(const Pack &pack, int level) const
{
    return pack.levels[level].isPlayable() && isReached(pack, level);
}

Stars Records::starsOf(int level) const
{
    return m_records.value(CampaignId.toString()).stars.value(level, Stars{});
}

int Records::starsInWorld(int world) const
{
    int count = 0;
    for (int level = world * LevelsPerWorld; level < (world + 1) * LevelsPerWorld; ++level)
        count += static_cast<int>(std::ranges::count(starsOf(level), true));
    return count;
}

void Records::restore(const ByPack &records, const QList<PastRun> &pastRuns, const QStringList &favourites)
{
    m_records = records;
    m_pastRuns = pastRuns;
    m_favourites = favourites;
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
    connect(&game, &ArcadeGame::tallied, this, [this, &game] { addStars(game); });
    const auto enterScores = [this, &game] { enter(game.pack()->id, game.setup(), game.standings()); };
    connect(&game, &ArcadeGame::finished, this, enterScores);
    connect(&game, &ArcadeGame::abandoned, this, enterScores);
}

void Records::enter(const QString &packId, Difficulty difficulty, const HighScore &entry, Party party)
{
    m_lastPlace.reset();
    if (PackRecord *record = recordFor(packId)) {
        QList<HighScore> &scores = (record->*PackRecord::tablesOf(party))[difficulty];
        const auto place =
            std::ranges::count_if(scores, [&entry](const HighScore &other) { return other.score >= entry.score; });
        if (entry.score > 0 && place < PackRecord::MaxScores) {
            scores.insert(place, entry);
            scores.resize(std::min<qsizetype>(scores.size(), PackRecord::MaxScores));
            m_lastPlace = static_cast<int>(place);
        }
    }
    emit changed();
}

void Records::enter(const QString &packId, const GameSetup &setup, const QList<Standing> &standings)
{
    for (const Standing &standing : standings | std::views::reverse) {
        if (const auto record = m_records.find(packId); record != m_records.end())
            record->isCompleted |= standing.hasWon;
        if (isUpgradeRun(packId)) {
            m_pastRuns.prepend({*idOf(MadeIds, packId), today(), setup.nameOf(standing.seat), standing});
            m_pastRuns.resize(std::min<qsizetype>(m_pastRuns.size(), MaxPastRuns));
        }
        enter(packId, setup.difficulty, {standing.score, standing.level, setup.nameOf(standing.seat)}, setup.party);
    }
}

void Records::setFavourite(const QString &packId, bool isFavourite)
{
    m_favourites.removeAll(packId);
    if (isFavourite && m_favourites.size() < MaxPacks) {
        m_favourites.append(packId);
    } else if (isFavourite) {
        emit limitReached(Limit::PackRecords);
    }
    emit favouritesChanged();
}

PackRecord *Records::recordFor(const QString &packId)
{
    if (m_records.size() < MaxPacks || m_records.contains(packId))
        return &m_records[packId];
    emit limitReached(Limit::PackRecords);
    return nullptr;
}

/// Each star is kept once it is won, so the three need not come in one game.
void Records::addStars(const ArcadeGame &game)
{
    PackRecord *record = game.pack()->id == CampaignId ? recordFor(game.pack()->id) : nullptr;
    if (!record)
        return;
    const Tally &tally = *game.tally();
    Stars &stars = record->stars[tally.level];
    const bool isFirst = !stars[Star::Cleared];
    std::ranges::transform(stars, tally.stars, stars.begin(), std::logical_or());
    emit changed();
    if (isFirst && game.pack()->levels[tally.level].has(PartKind::Boss))
        emit bossBeaten(tally.level);
}

} // namespace ratcade::breakout
