#include "app/arcade.h"

#include "model/achievements/conditions.h"

namespace ratcade {

Arcade::Arcade(const QString &folder, Seed seed, QObject *parent)
    : QObject(parent)
    , m_seeds(seed)
    , m_store(folder)
{
    const save::Loaded loaded = m_store.load();
    m_wallet.setBalance(loaded.data.money);
    m_care.restore(loaded.data.rat, loaded.data.household);
    m_achievements.restore(loaded.data.achievements);
    m_series.restore(loaded.data.series);
    m_recovery = loaded.recovery;
    m_saveProblem = loaded.problem;
    m_hasUnsavedChanges = m_saveProblem && m_saveProblem->kind == save::SaveProblem::Kind::WriteFailed;

    connect(&m_breakout, &breakout::Game::finished, &m_wallet, &Wallet::deposit);
    connect(&m_series, &rps::Series::finished, &m_wallet, &Wallet::deposit);

    watch(m_care, m_achievements);
    watch(m_miniGames.guess, m_achievements);
    watch(m_breakout, m_achievements);
    watch(m_series, m_achievements);

    connect(&m_achievements, &Achievements::awarded, this, &Arcade::saveSoon);
    connect(&m_wallet, &Wallet::changed, this, &Arcade::saveSoon);
    connect(&m_care, &pet::Care::changed, this, &Arcade::saveSoon);
    connect(&m_series, &rps::Series::changed, this, &Arcade::saveSoon);
}

Arcade::~Arcade()
{
    saveNow();
}

bool Arcade::saveNow()
{
    if (!m_hasUnsavedChanges)
        return true;
    const bool hadProblem = m_saveProblem.has_value();
    m_saveProblem =
        m_store.save({m_wallet.balance(), m_care.rat(), m_series.state(), m_care.household(), m_achievements.earned()});
    m_hasUnsavedChanges = m_saveProblem.has_value();
    if (hadProblem || m_saveProblem)
        emit saveProblemChanged();
    return !m_hasUnsavedChanges;
}

/// One action can change several models. Saving from the event loop writes all of its changes or none.
void Arcade::saveSoon()
{
    m_hasUnsavedChanges = true;
    QMetaObject::invokeMethod(this, &Arcade::saveNow, Qt::QueuedConnection);
}

} // namespace ratcade
