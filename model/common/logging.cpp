#include "model/common/logging.h"

namespace ratcade {

Q_LOGGING_CATEGORY(logSave, "ratcade.save", QtWarningMsg)
Q_LOGGING_CATEGORY(logPacks, "ratcade.packs", QtWarningMsg)
Q_LOGGING_CATEGORY(logEditor, "ratcade.editor", QtWarningMsg)
Q_LOGGING_CATEGORY(logLanguage, "ratcade.language", QtWarningMsg)
Q_LOGGING_CATEGORY(logSound, "ratcade.sound", QtWarningMsg)

} // namespace ratcade
