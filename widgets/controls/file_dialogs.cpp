#include "widgets/controls/file_dialogs.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace ratcade {
namespace {

void open(QFileDialog *dialog, const PathUser &use)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parentWidget(), use);
    dialog->open();
}

QString documentsFolder()
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return documents.exists() ? documents.path() : QDir::homePath();
}

} // namespace

void chooseFileToOpen(QWidget *parent, const QString &title, const PathUser &use)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    open(dialog, use);
}

void chooseFileToWrite(QWidget *parent, const QString &title, const FileProposal &proposal, const PathUser &use)
{
    auto *dialog = new QFileDialog(parent, title, proposal.folder.isEmpty() ? documentsFolder() : proposal.folder);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(proposal.name);
    // Not setDefaultSuffix(): Qt adds that only after a native dialog has asked about overwriting the name as typed.
    open(dialog, [parent, title, use, suffix = QFileInfo(proposal.name).suffix()](const QString &typed) {
        const bool lacksSuffix = !suffix.isEmpty() && !QFileInfo(typed).fileName().contains(u'.');
        const QFileInfo file(lacksSuffix ? typed + u'.' + suffix : typed);
        if (lacksSuffix && file.exists())
            chooseFileToWrite(parent, title, {file.path(), file.fileName()}, use);
        else
            use(file.filePath());
    });
}

} // namespace ratcade
