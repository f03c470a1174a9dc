#include "widgets/rps/reading_page.h"

#include "model/common/enum_table.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/rps/art/character_painter.h"
#include "widgets/rps/character_words.h"
#include "widgets/rps/knockout/entrant_looks.h"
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
    , m_opponent(named("readingOpponent", new PictureView))
    , m_title(new FittedLabel(TextStyle::Title))
    , m_close(makeButton("closeReading"))
    , m_foreseen(named("foreseen", new Label))
    , m_habits(named("habits", new Label(TextStyle::Strong, Tone::Accent)))
    , m_lead(makeChart())
    , m_trend(makeChart())
    , m_tallies{makeChart(), makeChart(), makeChart(), makeChart()}
    , m_key(new Label(TextStyle::Caption, Tone::Muted, Label::Align::Centre))
{
    m_trend.title->setObjectName("readingTrend");
    m_lead.title->setLineCount(2);
    m_trend.title->setLineCount(2);
    auto *trend = new QWidget;
    trend->setLayout(column({m_trend.title, {m_trend.picture, 1}}, 0));
    setArtSize(m_opponent, {92, 92});
    QBoxLayout *tallies = row({});
    for (const Chart &chart : m_tallies)
        tallies->addLayout(column({chart.title, {chart.picture, 1}}, 0), 1);
    setLayout(column({row({m_opponent, {column({row({{m_title, 1}, m_close}), m_habits, m_foreseen}, 2), 1}}),
                      {row({{column({m_lead.title, {m_lead.picture, 1}}, 0), 1}, {trend, 1}}), 1},
                      {tallies, 1},
                      m_key}));
    setFirstFocus(this, m_close);
    connect(m_close, &QPushButton::clicked, this, &ReadingPage::closed);
}

void ReadingPage::setSeries(const SeriesState &series, const ReadingDiary &diary)
{
    m_reading = Reading::of(series);
    m_character = series.character;
    m_diary = &diary;
    m_opponent->setPicture(portraitOf(m_character));
    refresh();
}

void ReadingPage::setPerson(const Entrant &person, const QList<Round> &rounds)
{
    m_reading = Reading::of({.rounds = rounds});
    m_person = person;
    m_opponent->setPicture(EntrantLooks::picture(person));
    refresh();
}

void ReadingPage::refresh()
{
    const qsizetype games = m_reading.leads.size() - 1;
    //: %1 is a player's name.
    m_title->setMarkedText(m_diary ? tr("How it read you") : tr("Your habits, %1").arg(EntrantLooks::name(m_person)));
    m_opponent->setAccessibleName(m_diary ? CharacterWords::name(m_character) : QString());
    m_close->setText(tr("Back"));
    const QString foreseen =
        m_character == Character::MindReader
            ? tr("The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.")
            : tr("The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.");
    m_foreseen->setText(foreseen.arg(m_reading.predicted).arg(games).arg(qRound(double(games) / 3)));

    QStringList habits;
    for (const Habit &habit : m_reading.habits.mid(0, MaxHabitsTold))
        habits.append(sentenceFor(habit).arg(habit.times).arg(habit.chances));
    m_habits->setText(habits.isEmpty() ? tr("No habit shows yet. Play more games to find out more.")
                                       : habits.join(u'\n'));

    showTrend();
    m_lead.title->setText(tr("How far ahead you were. Inside the shaded band, it may be just luck."));
    m_lead.picture->setPicture(leadChart(m_reading.leads, *this));
    m_lead.picture->setAccessibleName(
        tr("Your lead at the end is %1.").arg(Format::change(m_reading.leads.value(games))));
    const QStringList titles{tr("Your throws"), tr("After a win"), tr("After a loss"), tr("After a tie")};
    const QStringList throws{ThrowWords::name(Throw::Rock), ThrowWords::name(Throw::Paper),
                             ThrowWords::name(Throw::Scissors)};
    //: Three short words under bars. The key below the charts explains them.
    const QStringList shifts{tr("Same"), tr("Stronger"), tr("Weaker")};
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
    m_key->setText(
        tr("A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck."));
}

void ReadingPage::showTrend()
{
    m_trend.title->parentWidget()->setVisible(m_diary);
    if (!m_diary)
        return;
    using enum ReadingDiary::Trend;
    m_trend.title->setText(EnumMap<ReadingDiary::Trend, QString>{
        {TooEarly, tr("Play the computer or the Mind Reader on two days to see if you get harder to guess.")},
        {Harder, tr("Day by day, you are getting harder to guess!")},
        {Same, tr("Day by day, you are about as hard to guess as before.")},
        {Easier, tr("Day by day, you are getting easier to guess.")}}[m_diary->trend()]);
    m_trend.picture->setPicture(trendChart(m_diary->days(), *this));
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
         {tr("You like rock: %L1 throws out of %L2."), tr("You like paper: %L1 throws out of %L2."),
          tr("You like scissors: %L1 throws out of %L2.")}},
        {Always,
         {tr("You often throw the same again: %L1 times out of %L2."),
          tr("You often pick what beats your last throw: %L1 times out of %L2."),
          tr("You often pick what loses to your last throw: %L1 times out of %L2.")}},
        {AfterWin,
         {tr("After a win you often throw the same again: %L1 times out of %L2."),
          tr("After a win you often pick the stronger throw: %L1 times out of %L2."),
          tr("After a win you often pick the weaker throw: %L1 times out of %L2.")}},
        {AfterLoss,
         {tr("After a loss you often throw the same again: %L1 times out of %L2."),
          tr("After a loss you often pick the stronger throw: %L1 times out of %L2."),
          tr("After a loss you often pick the weaker throw: %L1 times out of %L2.")}},
        {AfterTie,
         {tr("After a tie you often throw the same again: %L1 times out of %L2."),
          tr("After a tie you often pick the stronger throw: %L1 times out of %L2."),
          tr("After a tie you often pick the weaker throw: %L1 times out of %L2.")}},
    };
    return sentences[habit.kind][habit.choice];
}

} // namespace ratcade::rps
