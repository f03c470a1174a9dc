#pragma once

#include <QLoggingCategory>

/// For qCDebug(). Each is silent until QT_LOGGING_RULES turns it on; docs/running.md lists them.
namespace ratcade {

Q_DECLARE_LOGGING_CATEGORY(logSave)
Q_DECLARE_LOGGING_CATEGORY(logPacks)
Q_DECLARE_LOGGING_CATEGORY(logEditor)
Q_DECLARE_LOGGING_CATEGORY(logLanguage)
Q_DECLARE_LOGGING_CATEGORY(logSound)

} // namespace ratcade
