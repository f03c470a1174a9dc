#include "widgets/breakout/lobby/scores_page.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/lobby/difficulty_picker.h"
#include "widgets/breakout/mode_words.h"
#include "widgets/breakout/pack_words.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_list.h"
#include "widgets/theme/format.h"

#include <QPushButton>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {

ScoresPage::ScoresPage(BreakoutModes &modes)
    : LobbyPage(modes)
    , m_title(named("scoresTitle", new FittedLabel(TextStyle::Heading, Tone::Accent)))
    , m_back(makeButton("closeScores"))
    , m_list(named("topTen", new PictureList(
                                 [this](int row) {
                                     const HighScore entry = m_scores.value(row);
                                     const QString name =
                                         entry.name.isEmpty() ? QString() : Format::isolated(entry.name) + u" · "_s;
                                     return ListEntry{
                                         Format::number(entry.score), name + ModeWords::level(m_pack->id, entry.level),
                                         withBadge(row == 0 ? paintTrophy : paintCoin, Format::number(row + 1))};
                                 },
                                 2)))
{
    m_list->setColumnWidth(PictureList::UsualColumnWidth + 90);
    setLayout(column({row({{m_title, 1}, m_back}), {m_list, 1}, new DifficultyPicker(modes.choices)}, Gap / 2));
    setFirstFocus(this, m_back);
    connect(m_back, &QPushButton::clicked, this, &ScoresPage::closed);
    new QShortcut(QKeySequence::Cancel, this, this, &ScoresPage::closed);
}

void ScoresPage::refresh()
{
    m_scores = modes().records.scores(m_pack->id, setup().difficulty, setup().party);
    m_title->setText(PackWords::markedTitle(*m_pack) + u" · "_s + ModeWords::of(setup().party).name);
    m_back->setText(tr("Back"));
    m_list->setAccessibleName(tr("Top ten"));
    m_list->setFocusPolicy(m_scores.isEmpty() ? Qt::NoFocus : Qt::StrongFocus);
    m_list->showRows(static_cast<int>(m_scores.size()), tr("No high scores at this difficulty yet."));
}

} // namespace ratcade::breakout
