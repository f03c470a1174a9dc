#pragma once

#include "app/save_picker.h"
#include "widgets/controls/view.h"

namespace ratcade {

class Arcade;

/// The dialogs that export a save, and that find one to import or restore. It changes nothing in the game itself.
class SaveTransfer : public QObject
{
    Q_OBJECT

public:
    /// Becomes a child of \a window.
    SaveTransfer(const Arcade &arcade, QWidget &window);

    void exportSave();
    void importSave();
    void restoreBackup();

signals:
    /// The player wants \a data, which is valid, in place of the present game.
    void chosen(const ratcade::save::SaveData &data);
    void succeeded(const ratcade::Wording &message);
    void failed(const ratcade::Wording &message);

private:
    void examine(const QString &path);
    void offer(const QString &title, const QList<SavePicker::Candidate> &candidates);

    const Arcade &m_arcade;
    QWidget &m_window;
};

} // namespace ratcade
