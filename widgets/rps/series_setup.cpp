#include "widgets/rps/series_setup.h"

#include "model/common/typed_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/entry_field.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/suggestion_row.h"
#include "widgets/rps/opponent_picker.h"
#include "widgets/theme/format.h"

#include <QButtonGroup>

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

constexpr std::array PresetLengths{1, 3, 5, 10, 25, 100};
constexpr int DefaultLength = 5;
constexpr int FormWidth = 460;

std::optional<int> lengthIn(const QString &text)
{
    return typed::wholeNumber(text, Series::MinLength, Series::MaxLength);
}

} // namespace

SeriesSetup::SeriesSetup(Parlour &parlour, QWidget *parent)
    : Card(parent)
    , m_series(parlour.series)
    , m_title(new Label(TextStyle::Title, Tone::Normal, Label::Align::Centre))
    , m_opponents(new OpponentPicker(parlour))
    , m_rules(new Label(TextStyle::Caption, Tone::Muted, Label::Align::Centre))
    , m_byGames(makeButton("byGames"))
    , m_byWins(makeButton("byWins"))
    , m_presets(new SuggestionRow(u"lengthPreset"_s, PresetLengths.size()))
    , m_fewer(makeButton("fewerGames"))
    , m_more(makeButton("moreGames"))
    , m_entry(new EntryField(u"length"_s))
{
    auto *goals = new QButtonGroup(this);
    for (QPushButton *goal : {m_byGames, m_byWins}) {
        goal->setCheckable(true);
        goals->addButton(goal);
    }
    m_byGames->setChecked(true);
    connect(m_byWins, &QPushButton::toggled, this, &SeriesSetup::refresh);
    auto *form = new QWidget;
    followScale(form, [form] { form->setMaximumWidth(scaledWithText(FormWidth)); });
    form->setLayout(column({row({{m_byGames, 1}, {m_byWins, 1}}), m_presets, m_entry}));
    setLayout(
        column({Stretch(), m_title, {m_opponents, 8}, Stretch(), row({Stretch(), {form, 100}, Stretch()}), m_rules}));
    setFirstFocus(this, m_entry);

    for (const auto &[button, step] : {std::pair(m_fewer, -1), std::pair(m_more, 1)}) {
        button->setText(step < 0 ? u"−"_s : u"+"_s);
        button->setAutoRepeat(true);
        m_entry->addStepButton(button);
        connect(button, &QPushButton::clicked, this, [this, step = step] { nudge(step); });
    }
    connect(m_presets, &SuggestionRow::chosen, m_entry, &EntryField::setText);
    connect(m_entry, &EntryField::submitted, this, &SeriesSetup::submit);
    setLength(DefaultLength);
    refresh();
}

void SeriesSetup::setChoices(const SeriesState &series)
{
    setLength(series.length);
    (series.goal == Goal::Wins ? m_byWins : m_byGames)->setChecked(true);
    m_opponents->setCharacter(series.character);
}

void SeriesSetup::setLength(int length)
{
    m_entry->setText(Format::number(length));
}

void SeriesSetup::refresh()
{
    m_title->setText(tr("Whom will you play?"));
    m_rules->setText(tr("Each game that you win pays %1. Take the series, and that is doubled.")
                         .arg(Format::money(Series::PrizePerWin)) +
                     u' ' + tr("A lead too large for luck pays far more."));
    m_byGames->setText(tr("A number of games"));
    m_byWins->setText(tr("First to a number of wins"));
    m_fewer->setAccessibleName(tr("One game fewer"));
    m_more->setAccessibleName(tr("One game more"));
    m_entry->setTexts(m_byWins->isChecked() ? tr("Number of wins") : tr("Number of games"), tr("Start the series"));

    QStringList presets;
    for (const int length : PresetLengths)
        presets.append(Format::number(length));
    m_presets->setSuggestions(presets);
    if (const auto length = lengthIn(m_entry->text()))
        setLength(*length); // in this language's digits
}

void SeriesSetup::submit(const QString &text)
{
    if (const auto length = lengthIn(text)) {
        m_series.start(*length, m_byWins->isChecked() ? Goal::Wins : Goal::Games, m_opponents->character());
        return;
    }
    m_entry->askAgain(
        [] { return tr("Give a whole number from %L1 to %L2.").arg(Series::MinLength).arg(Series::MaxLength); });
}

void SeriesSetup::nudge(int step)
{
    setLength(
        std::clamp(lengthIn(m_entry->text()).value_or(DefaultLength) + step, Series::MinLength, Series::MaxLength));
}

} // namespace ratcade::rps
