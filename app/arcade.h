#pragma once

#include "app/released/model/breakout/hall.h"
#include "model/pet/care.h"
#include "model/pet/mini_games.h"
#include "model/save/background_writer.h"

namespace ratcade {

/// All the models, wired together: it pays winnings into the wallet and saves after every change.
class Arcade : public QObject
{
    Q_OBJECT

public:
    /// Loads the save in \a folder. Level packs are looked for in its "packs" and in \a packFolders.
    Arcade(const QString &folder, Seed seed, const QStringList &packFolders = {}, QObject *parent = nullptr);
    ~Arcade() override;

    Wallet &wallet() { return m_wallet; }
    pet::Care &care() { return m_care; }
    pet::PetWorld &petWorld() { return m_petWorld; }
    PrizeFund &prizeFund() { return m_fund; }
    pet::MiniGames &miniGames() { return m_miniGames; }
    breakout::BreakoutModes &breakoutModes() { return m_modes; }
    editor::PackDocument &packDocument() { return m_modes.workshop; }
    /// The two above, under their released names.
    breakout::Hall &hall() { return m_modes; }
    rps::Series &series() { return m_series; }
    rps::Parlour &parlour() { return m_parlour; }
    Achievements &achievements() { return m_achievements; }
    /// For randomness that no rule depends on, such as the rat's idle behaviour.
    Seed freshSeed() { return m_seeds.fork(); }

    /// What was done about a damaged save at the start.
    const std::optional<save::Recovery> &recovery() const { return m_recovery; }
    const std::optional<save::SaveProblem> &saveProblem() const { return m_saveProblem; }

    const save::Backups &backups() const { return m_store.backups(); }
    save::SaveData snapshot() const;
    /// Goes on from \a data, after keeping the present game as a backup. After a problem, the game is as it was.
    std::optional<save::SaveProblem> replaceSave(const save::SaveData &data);

    /// Writes what has changed, without waiting for the event loop. Returns whether all is now on disk.
    bool saveNow();
    /// The same, with the arcade turn in play as it stands. It emits no signal of a game, so it is safe without a
    /// display.
    bool saveWithTurnInPlay();
    /// Whether another instance has the folder.
    bool isSaveInUse() const;
    /// Takes the folder over if another instance has left it, or back if it was deleted. Progress that the other has
    /// saved meanwhile is loaded, and the game here is kept as a backup.
    void reclaimSave();
    /// The same, but only where a look at the lock shows that it is worth trying. It is cheap, and writes nothing
    /// otherwise.
    void reclaimSaveIfFree();

signals:
    void saveProblemChanged();
    /// Widgets that show the models must be deleted at the first of these, and can be built afresh at the second.
    void aboutToBeReplaced();
    void replaced();
    /// Follows replaced() when the save came from another instance.
    void caughtUp(bool keptBackup);
    /// A limit that would be met again at nearly every action is reported once for each game that is loaded.
    void limitReached(ratcade::Limit limit);

private:
    void takeNoteOf(const save::Loaded &loaded);
    void catchUp();
    void report(Limit limit);
    void goOnFrom(const save::SaveData &data);
    void setSaveProblem(const std::optional<save::SaveProblem> &problem);
    void restore(const save::SaveData &data);
    void saveSoon();
    void saveWithoutDelayingPlay();
    void finishBackgroundSave();
    save::SaveStore &store();

    Random m_seeds;
    Wallet m_wallet;
    PrizeFund m_fund;
    pet::MiniGames m_miniGames{Random(m_seeds.fork())};
    Seed m_classicSeed = m_seeds.fork();
    rps::Series m_series{m_seeds.fork()};
    pet::Care m_care{m_wallet, m_seeds.fork()};
    breakout::Hall m_modes;
    pet::PetWorld m_petWorld{m_care, m_wallet, m_seeds.fork()};
    rps::Parlour m_parlour{m_series, m_seeds.fork()};
    Achievements m_achievements;

    save::SaveStore m_store; ///< Reach it through store(), which waits for the writer.
    save::BackgroundWriter m_writer;
    std::optional<save::Recovery> m_recovery;
    std::optional<save::SaveProblem> m_saveProblem;
    EnumArray<Limit, bool> m_isReported{};
    bool m_hasUnsavedChanges = false;
};

} // namespace ratcade
