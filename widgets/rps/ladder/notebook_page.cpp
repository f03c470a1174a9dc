#include "widgets/rps/ladder/notebook_page.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/rps/art/character_painter.h"
#include "widgets/rps/character_words.h"
#include "widgets/rps/ladder/habit_words.h"
#include "widgets/rps/ladder/ladder_pictures.h"

namespace ratcade::rps {

NotebookPage::NotebookPage(const Ladder &ladder, QWidget *parent)
    : Card(parent)
    , m_ladder(ladder)
    , m_title(named("notebookTitle", new FittedLabel(TextStyle::Title)))
    , m_advice(new Label(TextStyle::Body, Tone::Muted))
    , m_list(named("notebook", new PictureList([this](int row) { return entryOf(m_owners[row]); }, 4)))
{
    constexpr int ColumnWidth = 380;
    std::ranges::copy_if(Rungs, std::back_inserter(m_owners), [](Character owner) { return infoOf(owner).hasHabit; });
    m_list->setColumnWidth(ColumnWidth);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    setLayout(column({m_title, m_advice, {m_list, 1}}, Gap / 2));
    setFirstFocus(this, m_list);
    connect(&ladder, &Ladder::changed, this, &NotebookPage::refresh);
    refresh();
}

void NotebookPage::refresh()
{
    m_title->setText(tr("Habits found: %L1 of %L2").arg(m_ladder.state().notebook.size()).arg(m_owners.size()));
    m_advice->setText(tr("Spot a habit, beat it again and again, and name it after the match."));
    m_list->setAccessibleName(m_title->text());
    m_list->showRows(static_cast<int>(m_owners.size()));
}

ListEntry NotebookPage::entryOf(Character character) const
{
    const QString name = CharacterWords::name(character);
    if (m_ladder.knowsHabitOf(character)) {
        const HabitWords habit = HabitWords::of(character);
        //: An opponent, and the name of its habit.
        return {tr("%1: %2").arg(name, habit.title), habit.rule + u' ' + habit.answer, portraitOf(character)};
    }
    if (m_ladder.isReached(character))
        return {name, CharacterWords::style(character, m_ladder), portraitOf(character), true};
    return {name, tr("Not reached yet"), silhouetteOf(character), true};
}

} // namespace ratcade::rps
