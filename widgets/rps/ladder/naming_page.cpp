#include "widgets/rps/ladder/naming_page.h"

#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/ladder/habit_words.h"
#include "widgets/rps/ladder/ladder_pictures.h"
#include "widgets/rps/table/history_card.h"
#include "widgets/rps/table/tabletop.h"

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

constexpr qsizetype RoundsRecalled = 10;

} // namespace

NamingPage::NamingPage(Ladder &ladder, QWidget *parent)
    : ClosableCard(parent)
    , m_ladder(ladder)
    , m_figure(new PictureView)
    , m_title(named("namingTitle", new Label(TextStyle::Title, Tone::Normal, Label::Align::Centre)))
    , m_advice(named("namingAdvice", new Label(TextStyle::Reading, Tone::Normal, Label::Align::Centre)))
    , m_historyTitle(new Label(TextStyle::Strong))
    , m_history(named("namingHistory", new PictureView))
    , m_choices(new QWidget)
    , m_close(makeButton("closeNaming"))
{
    const std::array rows{row({}), row({})};
    for (int choice = 0; choice < Ladder::ChoiceCount; ++choice) {
        PictureButton *button = m_buttons[choice] = new PictureButton(3);
        button->setObjectName(u"habit%1"_s.arg(choice));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        rows[choice / 2]->addWidget(button, 1);
        connect(button, &QPushButton::clicked, this, [this, choice] { answer(choice); });
    }
    m_choices->setLayout(column({{row({m_historyTitle, {m_history, 1}}), 1}, {rows[0], 3}, {rows[1], 3}}));
    setLayout(
        row({{column({{m_figure, 1}, m_title, m_advice, row({Stretch(), m_close, Stretch()})}), 1}, {m_choices, 2}}));
    setFirstFocus(this, m_close); // there is one try, which a stray key must not use up
    connect(m_close, &QPushButton::clicked, this, &NamingPage::closed);
}

void NamingPage::askAbout(const SeriesState &series)
{
    m_character = series.character;
    m_history->setPicture(
        roundsPicture(series.rounds.last(std::min(series.rounds.size(), RoundsRecalled)), m_character));
    m_naming.reset();
    refresh();
    announce(*this, {m_title, m_advice});
}

void NamingPage::refresh()
{
    using enum Ladder::Naming;
    m_close->setText(tr("Back"));
    setButtonRole(m_close, m_naming ? ButtonRole::Primary : ButtonRole::Plain);
    m_choices->setHidden(m_naming.has_value());
    m_title->setTone(m_naming == Credited ? Tone::Good : Tone::Normal);
    if (!m_naming) {
        m_figure->setPicture(seatedFigureOf(m_character, Pose::Tense));
        m_historyTitle->setText(HistoryCard::tr("History"));
        m_title->setText(tr("What is the habit?"));
        m_advice->setText(tr("You have one try for each match."));
        for (int choice = 0; const Character habit : Ladder::choicesFor(m_character)) {
            PictureButton *button = m_buttons[choice++];
            button->setText(HabitWords::of(habit).title);
            button->setCaption(HabitWords::of(habit).rule);
            button->setPicture(habitPicture(habit, m_character));
        }
        return;
    }
    struct Response
    {
        Pose pose;
        QString title;
        QString advice;
    };
    const HabitWords habit = HabitWords::of(m_character);
    const Response response = EnumMap<Ladder::Naming, Response>{
        {Credited, {Pose::Fooled, tr("Found out! It goes in your notebook."), habit.rule + u' ' + habit.answer}},
        {NotShown,
         {Pose::Rattled, tr("Right! But your throws do not prove it yet."),
          tr("Play again, use the habit all the way to the end, and name it once more.")}},
        {Wrong,
         {Pose::Smug, tr("That is not it."),
          tr("Play again, and watch the history for what comes after what.")}}}[*m_naming];
    m_figure->setPicture(seatedFigureOf(m_character, response.pose));
    m_title->setText(response.title);
    m_advice->setText(response.advice);
}

void NamingPage::answer(int choice)
{
    if (!m_ladder.canNameHabit())
        return;
    m_naming = m_ladder.nameHabit(Ladder::choicesFor(m_character).at(choice));
    m_close->setFocus();
    refresh();
    announce(*this, {m_title, m_advice});
}

} // namespace ratcade::rps
