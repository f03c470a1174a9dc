#include "model/save/pet_world_json.h"

#include "model/save/cage_json.h"
#include "model/save/pet_json.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace pet;

constexpr Table<Keyed<Discipline>> Disciplines{
    {Discipline::Looks, u"looks"}, {Discipline::Talent, u"talent"}, {Discipline::Agility, u"agility"}};

QJsonObject writeSurprises(const SurprisesState &state)
{
    QJsonArray days;
    for (const QDate day : state.calendar.counted)
        days.append(day.toString(Qt::ISODate));
    QJsonObject json{{u"days"_s, days},
                     {u"lastSeen"_s, state.calendar.lastSeen.toString(Qt::ISODate)},
                     {u"waiting"_s, state.waiting},
                     {u"seen"_s, keysOf(SurpriseKinds, state.seen)},
                     {u"wishes"_s, keysOf(SurpriseKinds, state.wishes)}};
    if (state.open)
        json[u"open"] = keyOf(SurpriseKinds, *state.open);
    return json;
}

SurprisesState readSurprises(const JsonField &json)
{
    SurprisesState state{.calendar = {.lastSeen = json[u"lastSeen"].toDate()},
                         .waiting = json[u"waiting"].toInt(0, SurprisesState::MaxWaiting),
                         .open = json[u"open"].toOptionalId(SurpriseKinds),
                         .seen = json[u"seen"].toIds(SurpriseKinds),
                         .wishes = json[u"wishes"].toIds(SurpriseKinds)};
    for (const JsonField &day : json[u"days"].items(Calendar::MaxDays))
        state.calendar.counted.append(day.toDate());
    json[u"open"].require(!state.open || (state.waiting > 0 && !state.wishes.contains(*state.open)));
    json[u"wishes"].require(
        std::ranges::all_of(state.wishes, [](Surprise id) { return SurpriseKinds[id].wish.has_value(); }));
    return state;
}

QJsonObject writeCourse(const CourseState &course)
{
    QJsonArray runners;
    for (const Runner &runner : course.runners) {
        QString memory;
        for (const int sureness : runner.memory)
            memory += QString::number(sureness);
        QJsonArray tenths;
        for (const int time : runner.tenths)
            tenths.append(time);
        runners.append(
            QJsonObject{{u"rat"_s, static_cast<int>(runner.rat)}, {u"memory"_s, memory}, {u"tenths"_s, tenths}});
    }
    return {{u"tiles"_s, QJsonArray::fromStringList(course.layout.toRows())}, {u"runners"_s, runners}};
}

Runner readRunner(const JsonField &json)
{
    Runner runner{readRatId(json[u"rat"])};
    const QString memory = json[u"memory"].toString();
    const bool isGood = memory.size() == std::ssize(runner.memory) && std::ranges::all_of(memory, [](QChar digit) {
                            return digit.digitValue() >= 0 && digit.digitValue() <= Runner::MaxMemory;
                        });
    json[u"memory"].require(isGood);
    if (isGood)
        std::ranges::transform(memory, runner.memory.begin(), [](QChar digit) { return digit.digitValue(); });
    for (const JsonField &time : json[u"tenths"].items(Runner::MaxTimes))
        runner.tenths.append(time.toInt(1, Runner::MaxTenths));
    return runner;
}

CourseState readCourse(const JsonField &json)
{
    QStringList rows;
    for (const JsonField &row : json[u"tiles"].items(CourseLayout::Rows))
        rows.append(row.toString());
    const auto layout = CourseLayout::fromRows(rows);
    json[u"tiles"].require(layout.has_value());
    CourseState course{layout.value_or(CourseLayout())};
    for (const JsonField &runner : json[u"runners"].items(Household::MaxRats))
        course.runners.append(readRunner(runner));
    return course;
}

} // namespace

QJsonObject writeWorld(const WorldState &world)
{
    QJsonArray photos;
    for (const Photo &photo : world.photos)
        photos.append(writePhoto(photo));
    return {{u"home"_s, writeHome(world.home)},
            {u"met"_s, keysOf(Varieties, world.met)},
            {u"surprises"_s, writeSurprises(world.surprises)},
            {u"course"_s, writeCourse(world.course)},
            {u"rosettes"_s, countsOf(Disciplines, world.rosettes)},
            {u"photos"_s, photos}};
}

WorldState readWorld(const JsonField &json)
{
    WorldState world{.home = readHome(json[u"home"]),
                     .met = json[u"met"].toIds(Varieties),
                     .surprises = readSurprises(json[u"surprises"]),
                     .course = readCourse(json[u"course"]),
                     .rosettes = json[u"rosettes"].toCounts(Disciplines, EnumCount<ShowClass>)};
    for (const JsonField &photo : json[u"photos"].items(Photos::MaxCount))
        world.photos.append(readPhoto(photo));
    return world;
}

} // namespace ratcade::save
