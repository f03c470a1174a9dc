#include "widgets/rps/opponent_picker.h"

#include "model/rps/parlour.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/controls/question_panel.h"
#include "widgets/controls/switcher.h"
#include "widgets/rps/art/character_painter.h"
#include "widgets/rps/character_words.h"

#include <QButtonGroup>

namespace ratcade::rps {
namespace {

constexpr std::array Regulars{Character::Random, Character::Copycat, Character::Clockwork, Character::Tortoise,
                              Character::MindReader};

} // namespace

OpponentPicker::OpponentPicker(Parlour &parlour, QWidget *parent)
    : View(parent)
    , m_series(parlour.series)
    , m_ladder(parlour.ladder)
    , m_choice(new QButtonGroup(this))
    , m_style(named("opponentStyle", new FittedLabel(TextStyle::Strong, Tone::Normal, Label::Align::Centre)))
    , m_record(named("opponentRecord", new FittedLabel(TextStyle::Body, Tone::Muted, Label::Align::Centre)))
    , m_forget(makeButton("forgetMe"))
    , m_forgetQuestion(new QuestionPanel(QStringLiteral("forget"), QuestionPanel::Advice::Decline,
                                         portraitOf(Character::MindReader)))
{
    constexpr int TallestPortrait = 230;
    QBoxLayout *portraits = row({});
    for (const Character character : Regulars) {
        auto *button = new PictureButton(0);
        button->setObjectName(infoOf(character).key.toString());
        button->setPicture(portraitOf(character));
        button->setCheckable(true);
        button->setChecked(character == Character::Random);
        followScale(button, [button] { button->setMaximumHeight(symbolSize(int{TallestPortrait})); });
        m_choice->addButton(button, static_cast<int>(character));
        portraits->addWidget(button);
    }
    QBoxLayout *words = row({{column({m_style, m_record}, 0), 1}, m_forget});
    auto *choice = new QWidget;
    choice->setLayout(column({{portraits, 1}, words}));
    setFirstFocus(choice, m_choice->button(static_cast<int>(Character::MindReader)));
    auto *pages = new Switcher({choice, m_forgetQuestion});
    setLayout(column({pages}));

    connect(m_choice, &QButtonGroup::idToggled, this, &OpponentPicker::refresh);
    connect(m_forget, &QPushButton::clicked, this, [this, pages] { pages->switchTo(m_forgetQuestion); });
    connect(m_forgetQuestion, &QuestionPanel::accepted, &parlour.series, &Series::forgetPlayer);
    for (const auto answer : {&QuestionPanel::accepted, &QuestionPanel::declined})
        connect(m_forgetQuestion, answer, this, [pages, choice] { pages->switchTo(choice); });
    connect(&parlour.series, &Series::changed, this, &OpponentPicker::refresh);
    connect(&m_ladder, &Ladder::changed, this, &OpponentPicker::refresh);
    refresh();
}

Character OpponentPicker::character() const
{
    return static_cast<Character>(m_choice->checkedId());
}

void OpponentPicker::setCharacter(Character character)
{
    if (QAbstractButton *button = m_choice->button(static_cast<int>(character)))
        button->setChecked(true);
}

void OpponentPicker::refresh()
{
    const Rivalries &rivalries = m_series.rivalries();
    for (const Character each : Regulars)
        m_choice->button(static_cast<int>(each))->setText(CharacterWords::name(each));
    m_style->setText(CharacterWords::style(character(), m_ladder));
    m_record->setText(CharacterWords::record(rivalries.with(character())));
    m_forget->setText(tr("Make it forget me"));
    m_forgetQuestion->setQuestion(tr("Make the Mind Reader forget you?"),
                                  tr("It will have to learn your habits from the start."));
    m_forgetQuestion->setAnswers(m_forget->text(), tr("Go back"));
    m_forget->setVisible(character() == Character::MindReader && !rivalries.remembered.isEmpty());
}

} // namespace ratcade::rps
