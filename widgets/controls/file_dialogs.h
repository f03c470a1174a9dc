#pragma once

#include <QString>

#include <functional>

class QWidget;

/// File dialogs that return at once, and call \a use later if a file is chosen.
namespace ratcade {

using PathUser = std::function<void(const QString &path)>;

/// It offers every file: LBreakout's packs have no suffix, so no filter could find them.
void chooseFileToOpen(QWidget *parent, const QString &title, const PathUser &use);
/// Suggests \a stem in the documents folder. A name without a suffix gets \a suffix, if that is not empty.
void chooseFileToWrite(QWidget *parent, const QString &title, const QString &stem, const QString &suffix,
                       const PathUser &use);

} // namespace ratcade
