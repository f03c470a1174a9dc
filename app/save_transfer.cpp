#include "app/save_transfer.h"

#include "app/arcade.h"
#include "app/save_words.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/theme/format.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace ratcade {

SaveTransfer::SaveTransfer(const Arcade &arcade, QWidget &window)
    : QObject(&window)
    , m_arcade(arcade)
    , m_window(window)
{
}

void SaveTransfer::exportSave()
{
    chooseFileToWrite(&m_window, tr("Export Your Save"), {.name = u"ratcade-save.json"_s}, [this](const QString &path) {
        // From memory, so that it works even while the save folder cannot be written.
        const save::Encoded encoded = save::encodeReadably(m_arcade.snapshot());
        if (const auto *damage = std::get_if<save::Damage>(&encoded)) {
            const save::SaveProblem problem{.kind = save::SaveProblem::Kind::Unsavable, .damage = *damage};
            emit failed([problem] { return SaveWords::of(problem); });
        } else if (const auto error = writeWholeFile(path, std::get<QByteArray>(encoded))) {
            emit failed([error] {
                //: %1 is a file and %2 the system's reason.
                return tr("%1 could not be written (%2).").arg(Format::path(error->path), Format::reason(*error));
            });
        } else {
            emit succeeded([path] { return tr("Your save was exported to %1.").arg(Format::path(path)); });
        }
    });
}

void SaveTransfer::importSave()
{
    chooseFileToOpen(&m_window, tr("Import a Save"), [this](const QString &path) { examine(path); });
}

void SaveTransfer::restoreBackup()
{
    QList<SavePicker::Candidate> candidates;
    for (const save::Backups::Entry &backup : m_arcade.backups().all()) {
        //: %1 is a date and a time.
        const QString origin = backup.occasion == save::Backups::Occasion::Start ? tr("Before playing on %1")
                                                                                 //: %1 is a date and a time.
                                                                                 : tr("Replaced on %1");
        candidates.append({origin.arg(QLocale().toString(backup.time, QLocale::ShortFormat)), backup.data});
    }
    offer(tr("Restore a Backup"), candidates);
}

void SaveTransfer::examine(const QString &path)
{
    const FileContents file = readWholeFile(path, save::MaxFileSize);
    const save::Decoded decoded = file.exists ? save::decode(file.bytes) : save::Damage{};
    if (const auto *data = std::get_if<save::SaveData>(&decoded)) {
        offer(tr("Import a Save"), {{Format::isolated(QFileInfo(path).fileName()), *data}});
        return;
    }
    emit failed([path, error = file.error, decoded] {
        QString cause = tr("It is from a newer version of Ratcade.");
        if (error)
            cause = tr("The file cannot be read (%1).").arg(Format::reason(*error));
        else if (const auto *damage = std::get_if<save::Damage>(&decoded))
            cause = SaveWords::of(*damage);
        //: %1 is a file, and %2 a sentence on what is wrong with it.
        return tr("%1 is not a save that can be imported. %2 Your game is as it was.").arg(Format::path(path), cause);
    });
}

void SaveTransfer::offer(const QString &title, const QList<SavePicker::Candidate> &candidates)
{
    auto *picker = new SavePicker(title, candidates, &m_window);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &SavePicker::picked, this, &SaveTransfer::chosen);
    picker->open();
}

} // namespace ratcade
