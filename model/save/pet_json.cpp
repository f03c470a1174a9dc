#include "model/save/pet_json.h"

#include "model/common/random.h"
#include "model/common/typed_text.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace pet;

constexpr Table<Keyed<Ending>> Endings{{Ending::OutOfHealth, u"health"}, {Ending::OutOfMoney, u"money"}};
constexpr Table<Keyed<Action>> Actions{{Action::Feed, u"feed"},  {Action::Play, u"play"},
                                       {Action::BuyToy, u"buy"}, {Action::BuyAndPlay, u"buy-and-play"},
                                       {Action::Rest, u"rest"},  {Action::VisitVet, u"vet"}};
constexpr Table<Keyed<Plot>> Plots{{Plot::Heist, u"heist"},     {Plot::Voyage, u"voyage"},
                                   {Plot::Contest, u"contest"}, {Plot::Detective, u"detective"},
                                   {Plot::Moon, u"moon"},       {Plot::Dream, u"dream"}};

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

QString readName(const JsonField &json)
{
    const QString name = typed::tidy(json.toString());
    json.require(!checkName(name));
    return name;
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
    if (json[u"treatToday"].isPresent())
        rat.treatToday = json[u"treatToday"].toId(Treats);
    rat.wasStrokedToday = json[u"strokedToday"].toBool();
    for (const JsonField &line : json[u"diary"].items(Rat::MaxDiaryDays)) {
        const DiaryEntry day = readDay(line);
        line.require(day.age <= rat.age && (rat.diary.isEmpty() || day.age >= rat.diary.constLast().age));
        rat.diary.append(day);
    }
}

} // namespace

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
                     {u"diary"_s, diary}};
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
    if (json[u"ending"].isPresent())
        rat.ending = json[u"ending"].toId(Endings);
    json[u"health"].require(rat.stats.health > 0 || rat.ending);

    if (version == 1)
        giveCharacter(rat);
    else
        readCharacter(json, rat);
    return rat;
}

QJsonObject writeHousehold(const Household &household)
{
    QJsonArray rats;
    for (const EarlierRat &rat : household.earlierRats) {
        rats.append(QJsonObject{{u"age"_s, rat.age},
                                {u"bond"_s, rat.bond},
                                {u"breed"_s, keyOf(Breeds, rat.breed)},
                                {u"ending"_s, keyOf(Endings, rat.ending)},
                                {u"name"_s, rat.name}});
    }
    QJsonArray stories;
    for (const KeptStory &story : household.scrapbook)
        stories.append(QJsonObject{{u"plot"_s, keyOf(Plots, story.plot)}, {u"text"_s, story.text}});
    return {{u"earlierRats"_s, rats},
            {u"furnishings"_s, keysOf(Furnishings, household.furnishings)},
            {u"scrapbook"_s, stories}};
}

Household readHousehold(const JsonField &json)
{
    Household household{.furnishings = json[u"furnishings"].toIds(Furnishings)};
    for (const JsonField &rat : json[u"earlierRats"].items(Household::MaxEarlierRats)) {
        household.earlierRats.append({readName(rat[u"name"]), rat[u"breed"].toId(Breeds),
                                      rat[u"age"].toInt(0, Rat::MaxAge), rat[u"bond"].toInt(0, MaxBond),
                                      rat[u"ending"].toId(Endings)});
    }
    for (const JsonField &story : json[u"scrapbook"].items(Household::MaxStories)) {
        const JsonField text = story[u"text"];
        household.scrapbook.append({story[u"plot"].toId(Plots), text.toString()});
        text.require(household.scrapbook.constLast().text.size() <= KeptStory::MaxLength);
    }
    return household;
}

} // namespace ratcade::save
