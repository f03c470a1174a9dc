#include "widgets/breakout/legend.h"

#include "widgets/breakout/arcade_words.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/art/drop_painter.h"
#include "widgets/breakout/art/part_painter.h"
#include "widgets/breakout/part_words.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_list.h"

namespace ratcade::breakout {
namespace {

constexpr int FamilyCount = EnumCount<Family>;

ListEntry entryAt(int row)
{
    if (row < FamilyCount) {
        const Family family = EnumValues<Family>[row];
        const ArcadeWords::Entry words = ArcadeWords::of(family);
        return {words.name, words.meaning, brickPicture(strongestOf(family))}; // it shows all the family's marks
    }
    if (const int part = row - FamilyCount - int{PowerUps.size()}; part >= 0) {
        const PartWords::Entry words = PartWords::of(PartKinds[part].id);
        return {words.name, words.meaning, partPicture(PartKinds[part].id)};
    }
    const PowerUp powerUp = PowerUps[row - FamilyCount].id;
    const ArcadeWords::Entry words = ArcadeWords::withDuration(powerUp);
    return {words.name, words.meaning, dropPicture(powerUp)};
}

} // namespace

Legend::Legend(QWidget *parent)
    : ClosableCard(parent)
    , m_title(new FittedLabel(TextStyle::Heading))
    , m_note(new FittedLabel(TextStyle::Caption, Tone::Muted))
    , m_close(makeButton("closeLegend"))
    , m_list(named("legend", new PictureList(entryAt, 3, 0.8)))
{
    m_list->setColumnWidth();
    setLayout(column({row({{column({m_title, m_note}, 0), 1}, m_close}), {m_list, 1}}));
    setFirstFocus(this, m_list);
    connect(m_close, &QPushButton::clicked, this, &Legend::closed);
    refresh();
}

void Legend::refresh()
{
    m_title->setText(tr("Bricks and drops"));
    m_note->setText(tr("Catch the round drops, and dodge the spiky ones."));
    m_close->setText(tr("Back"));
    m_list->setAccessibleName(m_title->text());
    m_list->showRows(FamilyCount + PowerUps.size() + PartKinds.size());
}

} // namespace ratcade::breakout
