#pragma once

#include "model/common/limit.h"
#include "model/save/save_store.h"

#include <QCoreApplication>

namespace ratcade {

/// What went wrong with a save, and what was done about it.
class SaveWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::SaveWords)

public:
    static QString of(const save::Damage &damage);
    static QString of(const save::Recovery &recovery);
    static QString of(const save::SaveProblem &problem);
    static QString of(Limit limit);
    /// On what stands in the place of the settings or the backups.
    static QString ofObstacle(const FileError &obstacle);
};

} // namespace ratcade
