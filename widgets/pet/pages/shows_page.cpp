#include "widgets/pet/pages/shows_page.h"

#include "model/pet/life/plans.h"
#include "widgets/controls/accessibility.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/picture_button.h"
#include "widgets/pet/art/pastime_symbols.h"
#include "widgets/pet/pet_words.h"
#include "widgets/pet/pictures/people.h"
#include "widgets/pet/scene/staging.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/easing.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

constexpr double JudgingSeconds = 4;
constexpr double PerformingSeconds = 2.8;

/// One that is still to be won is a faint outline.
Picture rosetteRow(int won)
{
    return [won](QPainter &painter, const QRectF &box) {
        const double size = std::min(box.height(), box.width() / EnumCount<ShowClass>);
        for (int index = 0; const ShowClass showClass : EnumValues<ShowClass>) {
            const QPointF centre = box.center() + QPointF(size * (index - (EnumCount<ShowClass> - 1) / 2.0), 0);
            const bool isWon = index++ < won;
            paintFaded(painter, squareAround(centre, size * (isWon ? 0.5 : 0.36)), rosettePicture(showClass),
                       isWon ? 1 : 0.2);
        }
    };
}

PlanStep performanceOf(const Rat &rat, Discipline discipline)
{
    const auto best =
        std::ranges::max(EnumValues<Trick>, {}, [&rat](Trick trick) { return std::pair(rat.knows(trick), trick); });
    if (discipline == Discipline::Talent && rat.knows(best))
        return perform(best);
    return {discipline == Discipline::Agility ? Behaviour::Run : Behaviour::Groom};
}

} // namespace

ShowsPage::ShowsPage(PetWorld &world, const AnimationClock &clock)
    : SidePage(world, u"shows"_s)
    , m_stage(new PictureView(vignette([this](const Sketch &sketch) { paintStage(sketch); })))
    , m_judging(new Transition(clock, *m_stage, std::chrono::duration<double>(JudgingSeconds)))
    , m_verdict(named("showVerdict", new Label(TextStyle::Reading, Tone::Normal, Label::Align::Centre)))
{
    QBoxLayout *buttons = row({});
    for (const Discipline discipline : EnumValues<Discipline>) {
        PictureButton *button = m_disciplines[discipline] = new PictureButton(2);
        button->setObjectName(u"enterShow%1"_s.arg(buttons->count()));
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, discipline] { enter(discipline); });
    }
    setBody(column({{row({{m_stage, 3}, {m_verdict, 2}}, 2 * Gap), 5}, {buttons, 2}}, Gap - 2));
}

void ShowsPage::showState()
{
    setTitle(tr("Rat shows"));
    const EnumMap<Discipline, QString> names{
        {Discipline::Looks, tr("Looks")}, {Discipline::Talent, tr("Talent")}, {Discipline::Agility, tr("Agility")}};
    for (const Discipline discipline : EnumValues<Discipline>) {
        PictureButton *button = m_disciplines[discipline];
        button->setText(names[discipline]);
        button->setPicture(rosetteRow(world().shows().rosettes()[discipline]));
        button->setCaption(captionFor(discipline));
        const bool isOpen = !world().shows().refusalToEnter(discipline);
        if (!isOpen && button->hasFocus())
            giveFocus(this);
        button->setEnabled(isOpen);
    }
    m_verdict->setText(verdict());
    m_stage->update();
}

void ShowsPage::hideEvent(QHideEvent * /*event*/)
{
    m_entry.reset();
}

void ShowsPage::enter(Discipline discipline)
{
    const ShowClass showClass = *world().shows().nextClass(discipline);
    m_entry = Entry{discipline, showClass, world().shows().enter(discipline)};
    m_judging->start();
    refresh();
    announce(*this, {m_verdict});
}

QString ShowsPage::captionFor(Discipline discipline) const
{
    const auto next = world().shows().nextClass(discipline);
    if (!next)
        return tr("Every rosette is yours");
    const ShowClassInfo &show = ShowClasses[*next];
    QString state = tr("Points: %L1 of %L2").arg(Shows::pointsOf(rat(), discipline)).arg(show.pointsNeeded[discipline]);
    if (const auto refusal = world().shows().refusalToEnter(discipline); refusal == Refusal::NotYet)
        state = tr("In %Ln day(s)", nullptr, show.fromDay - care().daysKept());
    else if (refusal)
        state = PetWords::refusal(*refusal, {});
    return nameOf(*next) + u'\n' + state;
}

QString ShowsPage::verdict() const
{
    if (!m_entry)
        return tr("Entering is free. Which show shall %1 try?").arg(Format::isolated(rat().name));
    if (m_entry->hasWon)
        return tr("A rosette for %1!").arg(Format::isolated(rat().name)) + u'\n' +
               Format::winnings(ShowClasses[m_entry->showClass].prize);
    return EnumMap<Discipline, QString>{
        {Discipline::Looks, tr("“Not yet! I look for health, joy, a close bond and a smart outfit.”")},
        {Discipline::Talent, tr("“Not yet! Every star from a lesson is a point.”")},
        {Discipline::Agility, tr("“Not yet! Run a longer maze, with more obstacles, and without a fault.”")},
    }[m_entry->discipline];
}

void ShowsPage::paintStage(const Sketch &sketch) const
{
    const double time = m_entry ? m_judging->progress() * JudgingSeconds : JudgingSeconds;
    const double award = m_entry && m_entry->hasWon ? ramp(time, PerformingSeconds, JudgingSeconds) : 0;
    paintSetting(sketch, Setting::Stage);
    sketch.placed({470, VignetteBox.bottom()}, 0, 1.02, [&] { paintPerson(sketch, Person::Judge, award); });
    sketch.box({110, VignetteGround - 22, 200, 52}, 8, hue::Teal);
    sketch.flatShape(star({210, VignetteGround + 5}, 18), hue::Amber);
    PlanStep step{.behaviour = Behaviour::Sit, .mood = award > 0 ? Mood::Joyful : Mood::Content};
    if (time < PerformingSeconds)
        step = performanceOf(rat(), m_entry->discipline);
    paintActing(sketch, {215, VignetteGround - 22}, 0.95, RatLook::of(rat()), step, time + 0.4);
    if (award > 0)
        rosettePicture(m_entry->showClass)(sketch.painter(), squareAround({90, 120}, 80 * award));
}

QString ShowsPage::nameOf(ShowClass showClass)
{
    return EnumMap<ShowClass, QString>{{ShowClass::Village, tr("Village show")},
                                       {ShowClass::County, tr("County show")},
                                       {ShowClass::National, tr("National show")},
                                       {ShowClass::World, tr("World show")}}[showClass];
}

} // namespace ratcade::pet
