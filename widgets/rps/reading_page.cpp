#include "widgets/rps/reading_page.h"

#include "model/common/enum_table.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/portrait_painter.h"
#include "widgets/rps/reading_charts.h"
#include "widgets/rps/throw_words.h"
#include "widgets/theme/format.h"

#include <QLocale>

namespace ratcade::rps {
namespace {

constexpr int MaxHabitsTold = 2;

} // namespace

ReadingPage::ReadingPage(QWidget *parent)
    : ClosableCard(parent)
    , m_title(new FittedLabel(TextStyle::Title))
    , m_close(makeButton("closeReading"))
    , m_foreseen(named("foreseen", new Label))
    , m_habits(named("habits", new Label(TextStyle::Strong, Tone::Accent)))
    , m_lead(makeChart())
    , m_tallies{makeChart(), makeChart(), makeChart(), makeChart()}
    , m_key(new Label(TextStyle::Caption, Tone::Muted, Label::Align::Centre))
{
    auto *owl = new PictureView(portraitOf(Character::MindReader));
    setArtSize(owl, {92, 92});
    QBoxLayout *tallies = row({});
    for (const Chart &chart : m_tallies)
        tallies->addLayout(column({chart.title, {chart.picture, 1}}, 0), 1);
    setLayout(column({row({owl, {column({row({{m_title, 1}, m_close}), m_habits, m_foreseen}, 2), 1}}),
                      {column({m_lead.title, {m_lead.picture, 1}}, 0), 1},
                      {tallies, 1},
                      m_key}));
    setFirstFocus(this, m_close);
    connect(m_close, &QPushButton::clicked, this, &ReadingPage::closed);
}

void ReadingPage::setSeries(const SeriesState &series)
{
    m_reading = Reading::of(series);
    m_character = series.character;
    refresh();
}

void ReadingPage::refresh()
{
    const qsizetype games = m_reading.leads.size() - 1;
    m_title->setText(tr("How it read you"));
    m_close->setText(tr("Back"));
    const QString foreseen =
        m_character == Character::MindReader
            ? tr("The Mind Reader foresaw %L1 of your %L2 throws. Guessing would get about %L3.")
            : tr("The Mind Reader would have foreseen %L1 of your %L2 throws. Guessing would get about %L3.");
    m_foreseen->setText(foreseen.arg(m_reading.predicted).arg(games).arg(qRound(double(games) / 3)));

    QStringList habits;
    for (const Habit &habit : m_reading.habits.mid(0, MaxHabitsTold))
        habits.append(sentenceFor(habit).arg(habit.times).arg(habit.chances));
    m_habits->setText(habits.isEmpty() ? tr("No habit stands out from chance. Longer series show more.")
                                       : habits.join(u'\n'));

    m_lead.title->setText(tr("Your lead, game by game. Luck mostly stays within the shaded band."));
    m_lead.picture->setPicture(leadChart(m_reading.leads, *this));
    m_lead.picture->setAccessibleName(
        tr("Your lead at the end is %1.").arg(Format::change(m_reading.leads.value(games))));
    const QStringList titles{tr("Your throws"), tr("After a win"), tr("After a loss"), tr("After a tie")};
    const QStringList throws{ThrowWords::name(Throw::Rock), ThrowWords::name(Throw::Paper),
                             ThrowWords::name(Throw::Scissors)};
    //: Three short words under bars. The key below the charts explains them.
    const QStringList shifts{tr("Same"), tr("Up"), tr("Down")};
    for (std::size_t index = 0; index < m_tallies.size(); ++index) {
        const Tally &tally = index == 0 ? Tally(m_reading.throws) : Tally(m_reading.shifts[index - 1]);
        const QStringList &names = index == 0 ? throws : shifts;
        m_tallies[index].title->setText(titles[static_cast<qsizetype>(index)]);
        m_tallies[index].picture->setPicture(tallyChart(tally, names, *this));
        QStringList bars;
        for (int choice = 0; choice < names.size(); ++choice) //: A bar of a chart: its name and its count.
            bars.append(tr("%1: %2").arg(names[choice], Format::number(tally[choice])));
        m_tallies[index].picture->setAccessibleName(QLocale().createSeparatedList(bars));
    }
    m_key->setText(tr(
        "“Up” is the throw that beats your last one, and “down” the one that loses to it. The dashed line is chance."));
}

ReadingPage::Chart ReadingPage::makeChart()
{
    return {new FittedLabel(TextStyle::Strong, Tone::Normal, Label::Align::Centre), new PictureView};
}

QString ReadingPage::sentenceFor(const Habit &habit)
{
    using enum Habit::Kind;
    const EnumMap<Habit::Kind, std::array<QString, 3>> sentences{
        {Favourite,
         {tr("You favour rock: %L1 throws out of %L2."), tr("You favour paper: %L1 throws out of %L2."),
          tr("You favour scissors: %L1 throws out of %L2.")}},
        {Always,
         {tr("You tend to repeat your throw: %L1 times out of %L2."),
          tr("You tend to go up to what beats your last throw: %L1 times out of %L2."),
          tr("You tend to go down to what loses to your last throw: %L1 times out of %L2.")}},
        {AfterWin,
         {tr("After a win you tend to repeat your throw: %L1 times out of %L2."),
          tr("After a win you tend to go up: %L1 times out of %L2."),
          tr("After a win you tend to go down: %L1 times out of %L2.")}},
        {AfterLoss,
         {tr("After a loss you tend to repeat your throw: %L1 times out of %L2."),
          tr("After a loss you tend to go up: %L1 times out of %L2."),
          tr("After a loss you tend to go down: %L1 times out of %L2.")}},
        {AfterTie,
         {tr("After a tie you tend to repeat your throw: %L1 times out of %L2."),
          tr("After a tie you tend to go up: %L1 times out of %L2."),
          tr("After a tie you tend to go down: %L1 times out of %L2.")}},
    };
    return sentences[habit.kind][habit.choice];
}

} // namespace ratcade::rps
