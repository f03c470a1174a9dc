#include "app/save_picker.h"

#include "widgets/art/symbols.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_list.h"
#include "widgets/controls/view.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/theme/format.h"

namespace ratcade {
namespace {

constexpr QSize PickerSize(560, 400);

Picture pictureOf(const save::SaveData &data)
{
    return data.rat ? pet::facePicture(pet::RatLook::of(*data.rat)) : paintCoin;
}

} // namespace

SavePicker::SavePicker(const QString &title, const QList<Candidate> &candidates, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(title);
    auto *list = named("saves", new PictureList(
                                    [candidates](int row) {
                                        const Candidate &save = candidates[row];
                                        return ListEntry{save.origin, summaryOf(save.data), pictureOf(save.data)};
                                    },
                                    2));
    list->setAccessibleName(tr("Saves"));
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    list->showRows(candidates.size(), tr("There is no backup yet. One is made each time you come back and play."));
    list->setCurrentIndex(list->model()->index(0, 0));

    auto *note = new Label;
    note->setText(tr("This save will take the place of your present game, which is first kept as a backup."));
    QPushButton *use = makeButton("useSave", ButtonRole::Primary);
    use->setText(tr("Use this save"));
    QPushButton *cancel = makeButton("keepSave");
    cancel->setText(tr("Cancel"));
    setLayout(column({{cardAround(list), 1}, note, row({Stretch(), use, cancel})}));
    note->setHidden(candidates.isEmpty());
    use->setHidden(candidates.isEmpty());
    setPadding(this, {PageMargin, PageMargin, PageMargin, PageMargin});
    resize(dialogSize(PickerSize, *parent));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(use, &QPushButton::clicked, this, [this, list, candidates] {
        accept();
        emit picked(candidates[std::max(list->currentIndex().row(), 0)].data);
    });
}

QString SavePicker::summaryOf(const save::SaveData &data)
{
    //: %1 is the name of a rat.
    const QString rat = data.rat
                            ? tr("%1, %Ln day(s) old", nullptr, data.rat->age).arg(Format::isolated(data.rat->name))
                            : tr("No rat yet");
    //: %1 is an amount of money.
    return rat + u'\n' +
           tr("%1 and %Ln achievement(s)", nullptr, data.achievements.size()).arg(Format::money(data.money));
}

} // namespace ratcade
