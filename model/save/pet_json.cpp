#include "model/save/pet_json.h"

#include "model/common/random.h"
#include "model/common/typed_text.h"
#include "model/pet/course/layout.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace pet;

constexpr Table<Keyed<Ending>> Endings{{Ending::OutOfHealth, u"health"},
                                       {Ending::OutOfMoney, u"money"},
                                       {Ending::Rehomed, u"rehomed"},
                                       {Ending::Retired, u"retired"}};
constexpr Table<Keyed<Action>> Actions{{Action::Feed, u"feed"},  {Action::Play, u"play"},
                                       {Action::BuyToy, u"buy"}, {Action::BuyAndPlay, u"buy-and-play"},
                                       {Action::Rest, u"rest"},  {Action::VisitVet, u"vet"}};
constexpr Table<Keyed<WornOn>> WornPlaces{{WornOn::Head, u"hat"}, {WornOn::Neck, u"collar"}};
constexpr int FirstVersionWithMates = 6;

/// One line of words a day keeps a long life small and quick to write.
QString writeDay(const DiaryEntry &day)
{
    QString line = QString::number(day.age) + u' ' + keyOf(Actions, day.action);
    for (const int number : {day.stats.hunger, day.stats.health, day.stats.happiness, day.bond})
        line.append(u' ').append(QString::number(number));
    if (day.toy)
        line.append(u' ').append(keyOf(Toys, *day.toy));
    if (day.treat)
        line.append(u' ').append(keyOf(Treats, *day.treat));
    return line;
}

DiaryEntry readDay(const JsonField &json)
{
    constexpr int FixedWords = 6;
    constexpr int MaxLineLength = 200;
    const QString line = json.toString();
    const auto words = QStringView(line).left(MaxLineLength).split(u' ', Qt::SkipEmptyParts);
    const auto number = [&](int index, int max) {
        bool isNumber = false;
        const int value = words.value(index).toInt(&isNumber);
        json.require(isNumber && value >= 0 && value <= max);
        return value;
    };
    const auto action = idOf(Actions, words.value(1));
    json.require(action && line.size() <= MaxLineLength);

    DiaryEntry day{.age = number(0, Rat::MaxAge),
                   .action = action.value_or(Action::Rest),
                   .stats = {number(2, Stats::Max), number(3, Stats::Max), number(4, Stats::Max)},
                   .bond = number(5, MaxBond)};
    for (qsizetype index = FixedWords; index < words.size(); ++index) {
        if (const auto toy = idOf(Toys, words[index])) {
            day.toy = toy;
        } else {
            day.treat = idOf(Treats, words[index]);
            json.require(day.treat.has_value());
        }
    }
    return day;
}

/// Version 1 knew no character, so it is drawn from the name, the same at every load. Each day lived counts for the
/// bond.
void giveCharacter(Rat &rat)
{
    Random random(Seed{qChecksum(rat.name.toUtf8())});
    rat.personality = random.pick(Personalities).id;
    rat.favourite = random.pick(Treats).id;
    rat.bond = std::min(rat.age, MaxBond);
}

void readCharacter(const JsonField &json, Rat &rat)
{
    rat.personality = json[u"personality"].toId(Personalities);
    rat.favourite = json[u"favourite"].toId(Treats);
    rat.bond = json[u"bond"].toInt(0, MaxBond);
    rat.treatsTried = json[u"treatsTried"].toIds(Treats);
    rat.treatToday = json[u"treatToday"].toOptionalId(Treats);
    rat.wasStrokedToday = json[u"strokedToday"].toBool();
    for (const JsonField &line : json[u"diary"].items(Rat::MaxDiaryDays)) {
        const DiaryEntry day = readDay(line);
        line.require(day.age <= rat.age && (rat.diary.isEmpty() || day.age >= rat.diary.constLast().age));
        rat.diary.append(day);
    }
}

QJsonObject writeSkills(const Skills &skills)
{
    return {{u"stars"_s, countsOf(Tricks, skills.stars)},
            {u"lessonToday"_s, skills.hadLessonToday},
            {u"practice"_s, countsOf(Tiles, skills.practice)},
            {u"bestCourse"_s, skills.bestCourse}};
}

Skills readSkills(const JsonField &json)
{
    return {json[u"stars"].toCounts(Tricks, Skills::MaxStars), json[u"lessonToday"].toBool(),
            json[u"practice"].toCounts(Tiles, Skills::MaxPractice),
            json[u"bestCourse"].toInt(0, Skills::MaxCoursePoints)};
}

/// Rats live together only while the game goes on, and share each toy.
void readMates(const JsonField &json, const std::optional<Rat> &chosen, int version, Household &household)
{
    household.spareToys = json[u"spareToys"].toIds(Toys);
    QList<Toy> toys = household.spareToys;
    QList<RatId> ids;
    const auto moveIn = [&](const Rat &rat, const JsonField &field) {
        field.require(!ids.contains(rat.id) && std::ranges::find_first_of(toys, rat.toys) == toys.end());
        ids.append(rat.id);
        toys += rat.toys;
    };
    if (chosen)
        moveIn(*chosen, json[u"spareToys"]);
    for (const JsonField &field : json[u"mates"].items(chosen && !chosen->ending ? Household::MaxRats - 1 : 0)) {
        const Rat &mate = household.mates.emplace_back(readRat(field, version));
        field.require(!mate.ending && !mate.newToy);
        moveIn(mate, field);
    }

    const qsizetype pairs = ids.size() * (ids.size() - 1) / 2;
    for (const JsonField &field : json[u"friendships"].items(pairs)) {
        const Friendship pair{readRatId(field[u"first"]), readRatId(field[u"second"]),
                              field[u"points"].toInt(0, Friendship::MaxPoints)};
        const auto isSame = [&pair](const Friendship &other) {
            return other.includes(pair.first) && other.includes(pair.second);
        };
        field.require(pair.first < pair.second && ids.contains(pair.first) && ids.contains(pair.second) &&
                      std::ranges::none_of(household.friendships, isSame));
        household.friendships.append(pair);
    }
    json[u"friendships"].require(household.friendships.size() == pairs);
}

/// Earlier versions did not count the days or keep track of the plots, but the album tells both.
void countUp(Household &household, const std::optional<Rat> &chosen)
{
    qint64 days = chosen && !chosen->ending ? chosen->age : 0;
    for (const EarlierRat &rat : std::as_const(household.earlierRats))
        days += rat.age;
    household.days = static_cast<int>(std::min<qint64>(days, Rat::MaxAge));
    for (const KeptStory &story : std::as_const(household.scrapbook)) {
        if (!household.plotsTold.contains(story.plot) && household.plotsTold.size() < PlotCount - 1)
            household.plotsTold.append(story.plot);
    }
}

} // namespace

QString readName(const JsonField &json)
{
    const QString name = typed::tidy(json.toString());
    json.require(!checkName(name));
    return name;
}

RatId readRatId(const JsonField &json)
{
    return RatId{json.toInt(0, Rat::MaxAge)};
}

void writeLook(QJsonObject &json, std::optional<Variety> variety, const Outfit &outfit)
{
    if (variety)
        json[u"variety"] = keyOf(Varieties, *variety);
    for (const auto &[place, key] : WornPlaces) {
        if (outfit[place])
            json[key] = keyOf(Garments, *outfit[place]);
    }
}

Outfit readOutfit(const JsonField &json)
{
    Outfit outfit{};
    for (const auto &[place, key] : WornPlaces) {
        outfit[place] = json[key].toOptionalId(Garments);
        json[key].require(!outfit[place] || Garments[*outfit[place]].place == place);
    }
    return outfit;
}

QJsonObject writeRat(const Rat &rat)
{
    QJsonArray diary;
    for (const DiaryEntry &day : rat.diary)
        diary.append(writeDay(day));
    QJsonObject json{{u"name"_s, rat.name},
                     {u"breed"_s, keyOf(Breeds, rat.breed)},
                     {u"age"_s, rat.age},
                     {u"hunger"_s, rat.stats.hunger},
                     {u"health"_s, rat.stats.health},
                     {u"happiness"_s, rat.stats.happiness},
                     {u"toys"_s, keysOf(Toys, rat.toys)},
                     {u"personality"_s, keyOf(Personalities, rat.personality)},
                     {u"favourite"_s, keyOf(Treats, rat.favourite)},
                     {u"bond"_s, rat.bond},
                     {u"treatsTried"_s, keysOf(Treats, rat.treatsTried)},
                     {u"strokedToday"_s, rat.wasStrokedToday},
                     {u"diary"_s, diary},
                     {u"id"_s, static_cast<int>(rat.id)},
                     {u"skills"_s, writeSkills(rat.skills)}};
    writeLook(json, rat.variety, rat.outfit);
    if (rat.newToy)
        json[u"newToy"] = keyOf(Toys, *rat.newToy);
    if (rat.ending)
        json[u"ending"] = keyOf(Endings, *rat.ending);
    if (rat.treatToday)
        json[u"treatToday"] = keyOf(Treats, *rat.treatToday);
    return json;
}

Rat readRat(const JsonField &json, int version)
{
    Rat rat{.name = readName(json[u"name"]),
            .breed = json[u"breed"].toId(Breeds),
            .age = json[u"age"].toInt(0, Rat::MaxAge),
            .stats = {.hunger = json[u"hunger"].toInt(0, Stats::Max),
                      .health = json[u"health"].toInt(0, Stats::Max),
                      .happiness = json[u"happiness"].toInt(0, Stats::Max)},
            .toys = json[u"toys"].toIds(Toys)};
    for (const JsonField &toy : json[u"toys"].items(ToysPerBreed))
        toy.require(infoOf(toy.toId(Toys)).breed == rat.breed);
    if (const JsonField newToy = json[u"newToy"]; newToy.isPresent()) {
        rat.newToy = newToy.toId(Toys);
        newToy.require(rat.toys.contains(*rat.newToy));
    }
    rat.ending = json[u"ending"].toOptionalId(Endings);
    json[u"ending"].require(rat.ending != Ending::Rehomed);
    json[u"health"].require(rat.stats.health > 0 || rat.ending);

    if (version == 1)
        giveCharacter(rat);
    else
        readCharacter(json, rat);
    if (version >= FirstVersionWithMates) {
        rat.id = readRatId(json[u"id"]);
        rat.variety = json[u"variety"].toOptionalId(Varieties);
        rat.outfit = readOutfit(json);
        rat.skills = readSkills(json[u"skills"]);
    }
    return rat;
}

QJsonObject writeHousehold(const Household &household)
{
    QJsonArray rats;
    for (const EarlierRat &rat : household.earlierRats) {
        QJsonObject json{{u"age"_s, rat.age},
                         {u"bond"_s, rat.bond},
                         {u"breed"_s, keyOf(Breeds, rat.breed)},
                         {u"ending"_s, keyOf(Endings, rat.ending)},
                         {u"name"_s, rat.name}};
        writeLook(json, rat.variety, rat.outfit);
        rats.append(json);
    }
    QJsonArray stories;
    for (const KeptStory &story : household.scrapbook)
        stories.append(QJsonObject{{u"plot"_s, keyOf(Plots, story.plot)}, {u"text"_s, story.text}});
    QJsonArray mates;
    for (const Rat &mate : household.mates)
        mates.append(writeRat(mate));
    QJsonArray friendships;
    for (const Friendship &pair : household.friendships) {
        friendships.append(QJsonObject{{u"first"_s, static_cast<int>(pair.first)},
                                       {u"second"_s, static_cast<int>(pair.second)},
                                       {u"points"_s, pair.points}});
    }
    return {{u"mates"_s, mates},
            {u"friendships"_s, friendships},
            {u"spareToys"_s, keysOf(Toys, household.spareToys)},
            {u"plotsTold"_s, keysOf(Plots, household.plotsTold)},
            {u"days"_s, household.days},
            {u"earlierRats"_s, rats},
            {u"furnishings"_s, keysOf(Furnishings, household.furnishings)},
            {u"scrapbook"_s, stories}};
}

Household readHousehold(const JsonField &json, int version, const std::optional<Rat> &chosen)
{
    Household household{.furnishings = json[u"furnishings"].toIds(Furnishings)};
    for (const JsonField &rat : json[u"earlierRats"].items(Household::MaxEarlierRats)) {
        household.earlierRats.append({readName(rat[u"name"]), rat[u"breed"].toId(Breeds),
                                      rat[u"age"].toInt(0, Rat::MaxAge), rat[u"bond"].toInt(0, MaxBond),
                                      rat[u"ending"].toId(Endings), rat[u"variety"].toOptionalId(Varieties),
                                      readOutfit(rat)});
    }
    for (const JsonField &story : json[u"scrapbook"].items(Household::MaxStories)) {
        const JsonField text = story[u"text"];
        household.scrapbook.append({story[u"plot"].toId(Plots), text.toString()});
        text.require(household.scrapbook.constLast().text.size() <= KeptStory::MaxLength);
    }
    if (version < FirstVersionWithMates) {
        countUp(household, chosen);
        return household;
    }
    readMates(json, chosen, version, household);
    household.plotsTold = json[u"plotsTold"].toIds(Plots);
    json[u"plotsTold"].require(household.plotsTold.size() < PlotCount);
    household.days = json[u"days"].toInt(0, Rat::MaxAge);
    return household;
}

} // namespace ratcade::save
