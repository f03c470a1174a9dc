#pragma once

#include <QString>

#include <functional>

class QWidget;

/// File dialogs that return at once, and call \a use later if a file is chosen.
namespace ratcade {

using PathUser = std::function<void(const QString &path)>;

struct FileProposal
{
    QString folder; ///< If empty, the documents folder.
    QString name;
};

/// It offers every file: LBreakout's packs have no suffix, so no filter could find them.
void chooseFileToOpen(QWidget *parent, const QString &title, const PathUser &use);
/// A name that is typed without a suffix gets that of the \a proposal. No file is chosen for overwriting unasked.
void chooseFileToWrite(QWidget *parent, const QString &title, const FileProposal &proposal, const PathUser &use);

} // namespace ratcade
