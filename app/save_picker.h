#pragma once

#include "model/save/save_format.h"

#include <QDialog>

namespace ratcade {

/// Shows one or more saves, and asks which is to replace the present game.
class SavePicker : public QDialog
{
    Q_OBJECT

public:
    struct Candidate
    {
        QString origin; ///< Where or when it is from, as plain text.
        save::SaveData data;
    };

    SavePicker(const QString &title, const QList<Candidate> &candidates, QWidget *parent);

signals:
    void picked(const ratcade::save::SaveData &data);

private:
    static QString summaryOf(const save::SaveData &data);
};

} // namespace ratcade
