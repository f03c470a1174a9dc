#include "widgets/pet/events/moments.h"

#include "model/common/overloaded.h"
#include "model/pet/life/plans.h"
#include "widgets/pet/art/pastime_symbols.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/events/surprise_words.h"
#include "widgets/pet/home_words.h"
#include "widgets/pet/pet_words.h"
#include "widgets/pet/pictures/people.h"
#include "widgets/pet/scene/staging.h"
#include "widgets/theme/easing.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {
namespace {

using enum Behaviour;

constexpr QPointF centreStage(double offset = 0)
{
    return {VignetteBox.width() / 2 + offset, VignetteGround};
}

PlanStep facingLeft(Behaviour behaviour)
{
    return {.behaviour = behaviour, .facing = -1};
}

/// Runs in by \a distance, which is negative from the right, and then does \a step.
void paintEntrance(const Sketch &sketch, double offset, double distance, const RatLook &look, const PlanStep &step,
                   double time)
{
    constexpr double Seconds = 1.4;
    const PlanStep run{.behaviour = Run, .facing = distance < 0 ? -1 : 1};
    paintActing(sketch, centreStage(offset - distance * std::max(1 - time / Seconds, 0.0)), 1.05, look,
                time < Seconds ? run : step, time < Seconds ? time + 1 : time - Seconds + 0.4);
}

void paintConfetti(const Sketch &sketch, double time)
{
    constexpr std::array Colours{hue::Rose, hue::Amber, hue::Teal, hue::Violet};
    Random random(Seed{7});
    for (std::size_t piece = 0; piece < 36; ++piece) {
        const double x = random.real(0, VignetteBox.width());
        const double phase = random.real(0, 1);
        const double y = std::fmod(phase + time * random.real(0.12, 0.24), 1) * VignetteBox.height();
        sketch.placed({x + 12 * wave(time, 0.5, phase), y}, 360 * (phase + time / 3), 1, [&] {
            sketch.flatBox({-6, -3.5, 12, 7}, 1, Colours[piece % Colours.size()]);
        });
    }
}

void paintWaving(const Sketch &sketch, Person person, double x, double time)
{
    sketch.placed({x, VignetteBox.bottom()}, 0, 1.08,
                  [&] { paintPerson(sketch, person, 0.85 + 0.15 * wave(time, 1.2)); });
}

} // namespace

void Moments::follow(PetWorld &world, MomentCard &card)
{
    const Care &care = world.care();
    QObject::connect(&care, &Care::adopted, &card, &MomentCard::clear);
    QObject::connect(&care, &Care::milestoneReached, &card,
                     [&](const Milestone &milestone) { card.add(ofMilestone(milestone, care)); });
    QObject::connect(&care, &Care::ratLeft, &card, [&](const EarlierRat &rat) { card.add(ofFarewell(rat)); });
    QObject::connect(&care, &Care::dayEnded, &card, [&](const DayReport &day) {
        if (day.action == Action::VisitVet)
            card.add(ofVet(*care.rat()));
    });
    // Later, so that the news that guests can come precedes the first of them.
    QObject::connect(
        &world.guests(), &Guests::guestArrived, &card,
        [&] {
            if (world.guests().guest())
                card.add(ofGuest(*world.guests().guest(), *care.rat()));
        },
        Qt::QueuedConnection);
    QObject::connect(&world.surprises(), &Surprises::wishGranted, &card,
                     [&](Surprise wish) { card.add(ofWish(wish, *care.rat())); });
}

Moment Moments::ofMilestone(const Milestone &milestone, const Care &care)
{
    const Rat &rat = *care.findRat(milestone.rat);
    return std::visit(
        Overloaded{[&](Arrival) { return ofArrival(rat); }, [&](LifeStage) { return ofAge(rat); },
                   [&](Trick trick) { return ofTrick(trick, rat); },
                   [&](NewCloseness now) { return ofFriendship(now.closeness, rat, *care.findRat(now.with)); },
                   [&](Unlock unlock) { return ofUnlock(unlock, rat); }},
        milestone.what);
}

Moment Moments::ofFarewell(const EarlierRat &rat)
{
    const bool isRetired = rat.ending == Ending::Retired;
    const QString name = Format::isolated(rat.name);
    return {[=] { return (isRetired ? tr("%1 retires") : tr("%1 moves out")).arg(name); },
            [=] {
                return isRetired ? tr("A sunny garden, a page in your album, and a promise to come and visit.")
                                 : tr("Too weak to stay, this rat has gone to a home with more time for it.");
            },
            [=, look = RatLook::of(RatProfile::of(rat))](const Sketch &sketch, double time) {
                constexpr double WavingSeconds = 4;
                paintSetting(sketch, isRetired ? Setting::Garden : Setting::Rain);
                paintWaving(sketch, isRetired ? Person::Randy : Person::Neighbour, 480, time);
                const Mood mood = isRetired ? Mood::Joyful : Mood::Sad;
                if (time >= WavingSeconds)
                    paintActing(sketch, centreStage(-90 + 50 * (time - WavingSeconds)), 1, look,
                                {.behaviour = Walk, .mood = mood}, time);
                else if (isRetired)
                    paintActing(sketch, centreStage(-90), 1, look, perform(Trick::HighFive),
                                0.4 + std::fmod(time, 1.6));
                else
                    paintActing(sketch, centreStage(-90), 1, look, {.behaviour = Sit, .mood = mood}, time + 1);
            }};
}

Moment Moments::ofGuest(const Guest &guest, const Rat &host)
{
    const auto variety = guest.profile.variety;
    return {[guest, variety] {
                if (!guest.name.isEmpty())
                    return tr("%1 has come to visit!").arg(Format::isolated(guest.name));
                //: %1 is a variety of rat, such as "Dumbo".
                return (guest.isNew ? tr("A new guest: %1") : tr("A guest returns: %1")).arg(HomeWords::name(*variety));
            },
            [guest, variety] {
                return guest.name.isEmpty() ? HomeWords::description(*variety)
                                            : tr("Retirement suits your old friend very well.");
            },
            [visitor = RatLook::of(guest.profile), resident = RatLook::of(host)](const Sketch &sketch, double time) {
                paintSetting(sketch, Setting::Room);
                paintActing(sketch, centreStage(-130), 1.05, resident, {Rear}, time + 1);
                paintEntrance(sketch, 110, -340, visitor, {.behaviour = Stand, .facing = -1, .mood = Mood::Joyful},
                              time);
            }};
}

Moment Moments::ofWish(Surprise wish, const Rat &rat)
{
    return {[] { return tr("A wish has come true!"); }, [wish] { return HomeWords::gift(SurpriseKinds[wish].gift); },
            [look = RatLook::of(rat)](const Sketch &sketch, double time) {
                paintSetting(sketch, Setting::NightGarden);
                paintTrickSymbol(sketch.painter(), squareAround({440, 130}, 70 + 6 * wave(time, 0.8)));
                paintActing(sketch, centreStage(-60), 1.1, look, {Popcorn}, time + 1);
            }};
}

Moment Moments::ofVet(const Rat &rat)
{
    return {[] { return tr("At the vet’s"); },
            [name = rat.name] {
                return tr("“There, %1. Regular meals and games, and you will be as good as new.”")
                    .arg(Format::isolated(name));
            },
            [look = RatLook::of(rat)](const Sketch &sketch, double time) {
                constexpr double Cured = 2;
                paintSetting(sketch, Setting::Clinic);
                paintWaving(sketch, Person::Vet, 460, time);
                paintActing(sketch, centreStage(-90), 1, look, {time < Cured ? Ail : Popcorn}, time + 1);
            }};
}

Moment Moments::ofArrival(const Rat &rat)
{
    return {[name = rat.name] { return tr("Welcome home, %1!").arg(Format::isolated(name)); },
            [] { return tr("“Look after each other,” says Randy. “And do come by again.”"); },
            [look = RatLook::of(rat)](const Sketch &sketch, double time) {
                paintSetting(sketch, Setting::Shop);
                paintWaving(sketch, Person::Randy, 140, time);
                paintEntrance(sketch, 130, 170, look, {Snuggle}, time);
                paintConfetti(sketch, time);
            }};
}

Moment Moments::ofAge(const Rat &rat)
{
    const bool isElder = rat.stage() == LifeStage::Elder;
    RatProfile younger = RatProfile::of(rat);
    younger.stage = isElder ? LifeStage::Adult : LifeStage::Kitten;
    return {[=, name = rat.name] {
                return (isElder ? tr("%1 is old and wise") : tr("%1 has grown up!")).arg(Format::isolated(name));
            },
            [=] {
                return isElder ? tr("An old rat may stay for ever, or retire kindly on the family page.")
                               : tr("The kitten days are over. Just look at that tail!");
            },
            [before = RatLook::of(younger), after = RatLook::of(rat)](const Sketch &sketch, double time) {
                constexpr double Change = 1.8;
                paintSetting(sketch, Setting::Room);
                paintActing(sketch, centreStage(20), std::lerp(0.9, 1.25, ramp(time, Change - 0.4, Change + 0.4)),
                            time < Change ? before : after,
                            {.behaviour = time < 2.6 ? Stretch : Sit, .mood = Mood::Joyful}, time + 0.4);
                if (time > Change)
                    paintConfetti(sketch, time);
            }};
}

Moment Moments::ofTrick(Trick trick, const Rat &rat)
{
    return {[trick] { return tr("A new trick: %1").arg(PetWords::name(trick)); },
            [name = rat.name] { return tr("%1 will show it whenever you ask.").arg(Format::isolated(name)); },
            [trick, look = RatLook::of(rat)](const Sketch &sketch, double time) {
                paintSetting(sketch, Setting::Stage);
                paintActing(sketch, centreStage(), 1, look, perform(trick),
                            0.36 + std::fmod(time, Tricks[trick].seconds));
                paintConfetti(sketch, time);
            }};
}

Moment Moments::ofFriendship(Closeness closeness, const Rat &one, const Rat &other)
{
    return {
        [] { return tr("A friendship grows"); },
        [closeness, first = one.name, second = other.name] { return HomeWords::friendship(closeness, first, second); },
        [closeness, first = RatLook::of(one), second = RatLook::of(other)](const Sketch &sketch, double time) {
            const bool sleeps = closeness == Closeness::Inseparable;
            paintSetting(sketch, sleeps ? Setting::NightRoom : Setting::Room);
            if (closeness == Closeness::Friends) {
                paintActing(sketch, centreStage(-70), 1, first, {GroomOther}, time + 1);
                paintActing(sketch, centreStage(62), 1, second, facingLeft(Snuggle), time + 1);
            } else {
                paintActing(sketch, centreStage(sleeps ? 60 : 126), 1, second, facingLeft(sleeps ? Sprawl : Nuzzle),
                            time + 0.4);
                paintActing(sketch, centreStage(sleeps ? -78 : -126), 1, first, {sleeps ? Sleep : Nuzzle}, time + 0.4);
            }
        }};
}

Moment Moments::ofUnlock(Unlock unlock, const Rat &rat)
{
    return {
        [unlock] { return tr("Something new: %1").arg(HomeWords::name(unlock)); },
        [unlock] { return HomeWords::description(unlock); },
        [unlock, look = RatLook::of(rat)](const Sketch &sketch, double time) {
            paintSetting(sketch, Setting::Garden);
            sketch.placed({410, 170}, 12 * time, 1, [&] { sketch.flatShape(star({}, 150, 12, 0.72), hue::Yellow); });
            unlockPicture(unlock)(sketch.painter(), squareAround({410, 170 + 5 * wave(time, 0.6)}, 90));
            paintActing(sketch, centreStage(-120), 1.05, look, {.behaviour = Rear, .mood = Mood::Joyful}, time + 1);
        }};
}

} // namespace ratcade::pet
