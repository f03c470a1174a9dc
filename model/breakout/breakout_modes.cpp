#include "model/breakout/breakout_modes.h"

namespace ratcade::breakout {

BreakoutModes::BreakoutModes(Seed classicSeed, Random seeds, const QDir &dataFolder, const QStringList &packFolders)
    : classic(classicSeed)
    , run(seeds.fork(), ArcadeGame::Length::WholePack)
    , practice(seeds.fork(), ArcadeGame::Length::OneLevel)
    , trial(seeds.fork(), ArcadeGame::Length::OneLevel)
    , library(packFolders, dataFolder.absoluteFilePath(QStringLiteral("packs")))
    , m_seeds(seeds.fork())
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
    playedFrom.removeAll(QString());
    library.discoverOwn(playedFrom);
    catalogue.startReading();
}

std::optional<RunState> BreakoutModes::gameIn(const Pack &pack) const
{
    if (const auto current = runState(); current && isGameIn(*current, pack) && hasRunToGiveUp())
        return current;
    const auto game = std::ranges::find_if(parked, [&](const RunState &state) { return isGameIn(state, pack); });
    return game == parked.end() ? std::nullopt : std::optional(*game);
}

void BreakoutModes::startRun(const PackPointer &pack, Difficulty difficulty, int level)
{
    if (!pack->playableFrom(level))
        return;
    makeWayFor(pack);
    run.start(pack, setupAt(difficulty), level);
}

void BreakoutModes::goOnWith(const PackPointer &pack)
{
    if (gameIn(*pack))
        makeWayFor(pack);
}

void BreakoutModes::startPractice(const PackPointer &pack, Difficulty difficulty, int level)
{
    GameSetup setup = setupAt(difficulty);
    setup.party = setup.party == Party::Turns ? Party::Solo : setup.party;
    practice.start(pack, setup, level);
}

PackPointer BreakoutModes::freshPack(Made kind)
{
    Recipe recipe{kind == Made::Daily ? dailySeed(records.today()) : m_seeds.fork()};
    if (kind == Made::Mix) {
        catalogue.finishReading();
        const QStringList installed = catalogue.installedPaths();
        if (installed.isEmpty())
            return nullptr;
        for (QStringList left; recipe.sources.size() < LevelsPerMix;) { // no pack comes twice before all have come
            left = left.isEmpty() ? installed : left;
            recipe.sources.append(left.takeAt(m_seeds.between(0, static_cast<int>(left.size()) - 1)));
        }
    }
    return makePack(kind, recipe);
}

void BreakoutModes::startTrial(const Pack &draft, int level)
{
    trial.start(std::make_shared<const Pack>(draft), Difficulty::Normal, level);
}

void BreakoutModes::restoreRun(const std::optional<RunState> &saved)
{
    run.forget();
    strandedRun = saved;
    if (const PackPointer made = saved ? remakePack(saved->packId, saved->recipe, saved->level) : nullptr)
        resumeIn(made);
    else if (saved && library.find(saved->packId, saved->packPath))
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

/// A pack that has been edited is known by its file.
bool BreakoutModes::isGameIn(const RunState &game, const Pack &pack) const
{
    return game.setup.party == choices.setup().party &&
           (game.packId == pack.id || (!pack.path.isEmpty() && game.packPath == pack.path));
}

GameSetup BreakoutModes::setupAt(Difficulty difficulty) const
{
    GameSetup setup = choices.setup();
    setup.difficulty = difficulty;
    setup.perk = perk();
    return setup;
}

void BreakoutModes::makeWayFor(const PackPointer &pack)
{
    const std::optional<RunState> wanted = gameIn(*pack);
    if (const auto current = runState(); current && hasRunToGiveUp()) {
        if (!strandedRun && isGameIn(*current, *pack))
            return;
        parked.append(*current);
    }
    parked.removeIf([&](const RunState &game) { return isGameIn(game, *pack); });
    if (parked.size() > MaxParked) {
        const RunState oldest = parked.takeFirst();
        records.enter(oldest.packId, oldest.setup, oldest.standings());
    }
    run.forget();
    strandedRun = wanted;
    if (wanted) {
        const PackPointer made = remakePack(wanted->packId, wanted->recipe, wanted->level);
        resumeIn(made ? made : pack);
    }
}

} // namespace ratcade::breakout
