#include "app/arcade.h"

#include "app/rat_in_the_arcade.h"
#include "model/achievements/conditions.h"

namespace ratcade {

using Problem = save::SaveProblem::Kind;

Arcade::Arcade(const QString &folder, Seed seed, const QStringList &packFolders, QObject *parent)
    : QObject(parent)
    , m_seeds(seed)
    , m_modes(m_classicSeed, Random(m_seeds.fork()), folder, packFolders)
    , m_store(folder)
{
    const save::Loaded loaded = store().load();
    restore(loaded.data);
    takeNoteOf(loaded);

    m_series.payFrom(m_fund);
    m_modes.run.payFrom(m_fund, m_modes.library);
    connect(&m_modes.classic, &breakout::Game::finished, &m_wallet, &Wallet::deposit);
    connect(&m_modes.run, &breakout::ArcadeGame::levelEnded, &m_wallet, &Wallet::deposit);
    connect(&m_series, &rps::Series::finished, &m_wallet, &Wallet::deposit);

    bringRatToTheArcade(m_petWorld, m_modes);
    connect(&m_parlour.ladder, &rps::Ladder::beaten, this, [&home = m_petWorld.home()](rps::Character character) {
        if (const pet::ItemKind trophy = pet::trophyFrom(character); !home.owns(trophy))
            home.receive(trophy);
    });
    watch(m_care, m_achievements);
    watch(m_miniGames.guess, m_achievements);
    watch(m_modes.classic, m_achievements);
    watch(m_modes.run, m_achievements);
    watch(m_series, m_achievements);

    connect(&m_wallet, &Wallet::limitReached, this, &Arcade::report);
    connect(&m_care, &pet::Care::limitReached, this, &Arcade::report);
    connect(&m_petWorld.photos(), &pet::Photos::limitReached, this, &Arcade::report);
    connect(&m_series, &rps::Series::limitReached, this, &Arcade::report);
    connect(&m_modes.records, &breakout::Records::limitReached, this, &Arcade::report);

    connect(&m_achievements, &Achievements::awarded, this, &Arcade::saveSoon);
    connect(&m_wallet, &Wallet::changed, this, &Arcade::saveSoon);
    connect(&m_care, &pet::Care::changed, this, &Arcade::saveSoon);
    connect(&m_petWorld, &pet::PetWorld::changed, this, &Arcade::saveSoon);
    connect(&m_series, &rps::Series::changed, this, &Arcade::saveSoon);
    connect(&m_parlour.ladder, &rps::Ladder::changed, this, &Arcade::saveSoon);
    connect(&m_parlour.duel, &rps::Knockout::changed, this, &Arcade::saveSoon);
    connect(&m_parlour.tournament, &rps::Knockout::changed, this, &Arcade::saveSoon);
    connect(&m_modes.choices, &breakout::GameChoices::changed, this, &Arcade::saveSoon);
    connect(&m_modes.records, &breakout::Records::favouritesChanged, this, &Arcade::saveSoon);
    // Not at every brick, but whenever the game comes to a halt, as it does before the window closes.
    connect(&m_modes.run, &breakout::Match::phaseChanged, this, [this](breakout::Match::Phase phase) {
        if (phase != breakout::Match::Phase::Playing && phase != breakout::Match::Phase::GettingReady)
            saveSoon();
    });
    connect(
        &m_writer, &save::BackgroundWriter::written, this,
        [this] {
            finishBackgroundSave();
            if (!m_saveProblem)
                saveWithoutDelayingPlay(); // what has changed meanwhile
        },
        Qt::QueuedConnection);
}

Arcade::~Arcade()
{
    if (!saveNow() && m_saveProblem->kind == Problem::Overtaken)
        store().keepAsReplaced(snapshot());
}

save::SaveData Arcade::snapshot() const
{
    return {.money = m_wallet.balance(),
            .rat = m_care.rat(),
            .series = m_series.state(),
            .household = m_care.household(),
            .achievements = m_achievements.earned(),
            .run = m_modes.runState(),
            .records = m_modes.records.all(),
            .rivalries = m_series.rivalries(),
            .petWorld = m_petWorld.state(),
            .prizes = m_fund.state(),
            .parkedRuns = m_modes.parked,
            .pastRuns = m_modes.records.pastRuns(),
            .favouritePacks = m_modes.records.favourites(),
            .nextGame = m_modes.choices.setup(),
            .parlour = m_parlour.state()};
}

std::optional<save::SaveProblem> Arcade::replaceSave(const save::SaveData &data)
{
    auto problem = store().replace(snapshot(), data);
    if (!problem)
        goOnFrom(data);
    saveSoon(); // a failure may have left one of the two files replaced
    return problem;
}

bool Arcade::saveNow()
{
    finishBackgroundSave();
    if (!m_hasUnsavedChanges)
        return true;
    setSaveProblem(store().save(snapshot()));
    m_hasUnsavedChanges = m_saveProblem.has_value();
    return !m_hasUnsavedChanges;
}

bool Arcade::saveWithTurnInPlay()
{
    m_hasUnsavedChanges |= m_modes.run.hasGame() && m_modes.run.isInMotion();
    return saveNow();
}

bool Arcade::isSaveInUse() const
{
    return m_saveProblem && m_saveProblem->kind == Problem::InUse;
}

void Arcade::reclaimSave()
{
    if (!isSaveInUse() && !store().lock().isLost())
        return;
    setSaveProblem(store().reclaim());
    if (!m_saveProblem)
        saveSoon(); // the save may have been deleted with the lock
}

void Arcade::reclaimSaveIfFree()
{
    if (m_writer.isBusy()) // its own writing is what has stirred the folder
        return;
    if (!store().lock().exists() || store().lock().isLost())
        reclaimSave();
}

void Arcade::takeNoteOf(const save::Loaded &loaded)
{
    m_recovery = loaded.recovery;
    m_hasUnsavedChanges = loaded.problem && loaded.problem->kind == Problem::WriteFailed;
    setSaveProblem(loaded.problem);
}

void Arcade::setSaveProblem(const std::optional<save::SaveProblem> &problem)
{
    const bool hadProblem = std::exchange(m_saveProblem, problem).has_value();
    if (problem && problem->kind == Problem::Overtaken) // later, since it deletes the widgets that may have led here
        QMetaObject::invokeMethod(this, &Arcade::catchUp, Qt::QueuedConnection);
    if (hadProblem || problem)
        emit saveProblemChanged();
}

void Arcade::catchUp()
{
    if (!m_saveProblem || m_saveProblem->kind != Problem::Overtaken)
        return;
    const bool keepsBackup = m_hasUnsavedChanges;
    if (const auto problem = keepsBackup ? store().keepAsReplaced(snapshot()) : std::nullopt) {
        setSaveProblem(problem);
        return;
    }
    const save::Loaded loaded = store().load();
    goOnFrom(loaded.data);
    takeNoteOf(loaded);
    emit caughtUp(keepsBackup);
}

void Arcade::report(Limit limit)
{
    const bool isRare =
        limit == Limit::Stories || limit == Limit::EarlierRats || limit == Limit::SeriesGames || limit == Limit::Photos;
    if (!std::exchange(m_isReported[limit], true) || isRare)
        emit limitReached(limit);
}

void Arcade::goOnFrom(const save::SaveData &data)
{
    emit aboutToBeReplaced();
    m_modes.classic.start(m_modes.classic.setup());
    restore(data);
    m_isReported = {};
    emit replaced();
}

void Arcade::restore(const save::SaveData &data)
{
    m_wallet.setBalance(data.money);
    m_achievements.restore(data.achievements); // first, since restoring the rat can award more
    m_care.restore(data.rat, data.household);
    m_petWorld.restore(data.petWorld);
    m_fund.restore(data.prizes);
    m_series.restoreRivalries(data.rivalries);
    m_series.restore(data.series);
    m_parlour.restore(data.parlour);
    m_modes.records.restore(data.records, data.pastRuns, data.favouritePacks);
    m_modes.choices.set(data.nextGame);
    m_modes.parked = data.parkedRuns;
    m_modes.restoreRun(data.run);
}

/// One action can change several models. Saving from the event loop writes all of its changes or none.
void Arcade::saveSoon()
{
    m_hasUnsavedChanges = true;
    QMetaObject::invokeMethod(this, &Arcade::saveWithoutDelayingPlay, Qt::QueuedConnection);
}

void Arcade::saveWithoutDelayingPlay()
{
    if (!m_hasUnsavedChanges || m_writer.isBusy())
        return;
    const save::SaveData data = snapshot();
    if (!save::BackgroundWriter::isWorthItFor(data)) {
        saveNow();
        return;
    }
    m_hasUnsavedChanges = false;
    m_writer.start(m_store, data);
}

void Arcade::finishBackgroundSave()
{
    if (!m_writer.isBusy())
        return;
    const auto problem = m_writer.finish();
    m_hasUnsavedChanges |= problem.has_value();
    setSaveProblem(problem);
}

save::SaveStore &Arcade::store()
{
    finishBackgroundSave();
    return m_store;
}

} // namespace ratcade
