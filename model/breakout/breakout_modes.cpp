#include "model/breakout/breakout_modes.h"

namespace ratcade::breakout {

BreakoutModes::BreakoutModes(Seed classicSeed, Random seeds, const QDir &dataFolder, const QStringList &packFolders)
    : classic(classicSeed)
    , run(seeds.fork(), ArcadeGame::Length::WholePack)
    , practice(seeds.fork(), ArcadeGame::Length::OneLevel)
    , trial(seeds.fork(), ArcadeGame::Length::OneLevel)
    , library(packFolders, dataFolder.absoluteFilePath(QStringLiteral("packs")))
{
    records.follow(run);
    QObject::connect(&run, &Match::phaseChanged, &run, [this] { strandedRun.reset(); });
    QObject::connect(&library, &Library::changed, &run, [this] { resumeStrandedRun(); });
}

void BreakoutModes::discoverPacks()
{
    QStringList playedFrom;
    for (const PackRecord &record : records.all())
        playedFrom.append(record.path);
    library.discover(playedFrom);
}

void BreakoutModes::startRun(const PackPointer &pack, Difficulty difficulty)
{
    if (const auto old = std::exchange(strandedRun, std::nullopt))
        records.enter(old->packId, old->difficulty, {old->score, old->level});
    run.start(pack, difficulty);
}

void BreakoutModes::startTrial(const Pack &draft, int level)
{
    trial.start(std::make_shared<const Pack>(draft), Difficulty::Normal, level);
}

void BreakoutModes::restoreRun(const std::optional<RunState> &saved)
{
    run.forget();
    strandedRun = saved;
    if (saved && library.find(saved->packId, saved->packPath))
        resumeStrandedRun();
}

bool BreakoutModes::canResumeWith(const Pack &pack) const
{
    if (!strandedRun || pack.path.isEmpty())
        return false;
    const QFileInfo before(strandedRun->packPath);
    const QFileInfo now(pack.path);
    return before.exists() ? now == before : now.fileName() == before.fileName();
}

void BreakoutModes::resumeWith(const PackPointer &pack)
{
    if (canResumeWith(*pack))
        resumeIn(pack);
}

void BreakoutModes::resumeStrandedRun()
{
    const PackPointer pack = strandedRun ? library.listed(strandedRun->packId, strandedRun->packPath) : nullptr;
    if (pack)
        resumeIn(pack);
}

void BreakoutModes::resumeIn(const PackPointer &pack)
{
    RunState saved = *std::exchange(strandedRun, std::nullopt);
    // The pack may have lost levels since.
    saved.level = std::min(saved.level, static_cast<int>(pack->levels.size()) - 1);
    run.restore(pack, saved);
}

} // namespace ratcade::breakout
