#pragma once

#include "model/save/save_store.h"

#include <QObject>

#include <future>

namespace ratcade::save {

/// Writes a save on another thread, for one that is so large that the player would notice the wait.
class BackgroundWriter : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    static bool isWorthItFor(const SaveData &data);

    /// From start() until finish().
    bool isBusy() const { return m_result.valid(); }
    /// Requires that it is not busy. Nothing else may use \a store until finish().
    void start(SaveStore &store, const SaveData &data);
    /// Waits for the write, and returns what SaveStore::save() did. Requires that it is busy.
    std::optional<SaveProblem> finish() { return m_result.get(); }

signals:
    /// From the other thread: finish() would no longer wait.
    void written();

private:
    std::future<std::optional<SaveProblem>> m_result;
};

} // namespace ratcade::save
