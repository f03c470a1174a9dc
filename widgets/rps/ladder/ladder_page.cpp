#include "widgets/rps/ladder/ladder_page.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/character_words.h"
#include "widgets/rps/ladder/ladder_pictures.h"
#include "widgets/rps/ladder/rung_board.h"
#include "widgets/rps/table/tabletop.h"

namespace ratcade::rps {

LadderPage::LadderPage(Parlour &parlour, QWidget *parent)
    : Card(parent)
    , m_parlour(parlour)
    , m_title(named("ladderTitle", new FittedLabel(TextStyle::Title)))
    , m_board(new RungBoard(parlour.ladder))
    , m_figure(new PictureView)
    , m_name(named("rungName", new FittedLabel(TextStyle::Title, Tone::Normal, Label::Align::Centre)))
    , m_style(named("rungStyle", new Label(TextStyle::Strong, Tone::Normal, Label::Align::Centre)))
    , m_stake(named("rungStake", new Label(TextStyle::Caption, Tone::Muted, Label::Align::Centre)))
    , m_play(makeButton("challenge", ButtonRole::Primary))
{
    setLayout(withSidePanel(column({m_title, {m_board, 1}}, Gap / 2),
                            column({{m_figure, 1}, m_name, m_style, m_stake, m_play}, Gap / 2)));
    setFirstFocus(this, m_play);
    connect(m_board, &RungBoard::choiceChanged, this, &LadderPage::refresh);
    connect(m_board, &RungBoard::choiceChanged, this, [this] { announce(*this, {m_name, m_style, m_stake}); });
    connect(m_play, &QPushButton::clicked, this,
            [this, &parlour] { parlour.ladder.challenge(m_board->chosenCharacter()); });
}

void LadderPage::refresh()
{
    const Ladder &ladder = m_parlour.ladder;
    const Character character = m_board->chosenCharacter();
    const bool isReached = ladder.isReached(character);
    const int won = ladder.state().rungsWon;
    m_title->setText(won == RungCount ? tr("You have climbed the whole ladder!")
                                      : tr("The ladder: %L1 of %L2 beaten").arg(won).arg(RungCount));
    const Picture figure = seatedFigureOf(character, ladder.isBeaten(character) ? Pose::Pleased : Pose::Ready);
    m_figure->setPicture(isReached ? figure : silhouetteOf(character));
    m_name->setText(CharacterWords::name(character));
    const QString obstacle = isReached ? QString() : tr("Beat everyone below first.");
    m_style->setText(isReached ? CharacterWords::style(character, ladder) : obstacle);
    m_stake->setText(ladder.isBeaten(character)
                         ? CharacterWords::record(m_parlour.series.rivalries().with(character))
                         : tr("Be the first to %L1, and win a trophy for the cage.").arg(Ladder::WinsNeeded));
    m_play->setText(tr("Challenge"));
    setDisabledReason(m_play, m_play->text(), obstacle);
    m_play->setAccessibleDescription(m_name->text() + u'\n' + m_style->text());
}

void LadderPage::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    m_board->choose(m_parlour.ladder.nextOpponent());
    refresh();
}

} // namespace ratcade::rps
