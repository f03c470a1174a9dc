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

} // namespace

void chooseFileToOpen(QWidget *parent, const QString &title, const PathUser &use)
{
    auto *dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    open(dialog, use);
}

void chooseFileToWrite(QWidget *parent, const QString &title, const QString &stem, const QString &suffix,
                       const PathUser &use)
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    auto *dialog = new QFileDialog(parent, title, documents.exists() ? documents.path() : QDir::homePath());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(suffix.isEmpty() ? stem : stem + u'.' + suffix);
    open(dialog, use);
}

} // namespace ratcade
