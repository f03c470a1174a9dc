#include "model/save/cage_json.h"

#include "model/pet/habitat/placing.h"
#include "model/save/pet_json.h"

using namespace Qt::StringLiterals;

namespace ratcade::save {
namespace {

using namespace pet;

constexpr Table<Keyed<Behaviour>> Behaviours{
    {Behaviour::Stand, u"stand"},
    {Behaviour::Sit, u"sit"},
    {Behaviour::Sniff, u"sniff"},
    {Behaviour::Walk, u"walk"},
    {Behaviour::Run, u"run"},
    {Behaviour::Rear, u"rear"},
    {Behaviour::Groom, u"groom"},
    {Behaviour::Dig, u"dig"},
    {Behaviour::Stretch, u"stretch"},
    {Behaviour::Eat, u"eat"},
    {Behaviour::Drink, u"drink"},
    {Behaviour::Sleep, u"sleep"},
    {Behaviour::Popcorn, u"popcorn"},
    {Behaviour::Boggle, u"boggle"},
    {Behaviour::Beg, u"beg"},
    {Behaviour::Sulk, u"sulk"},
    {Behaviour::Ail, u"ail"},
    {Behaviour::Snuggle, u"snuggle"},
    {Behaviour::Refuse, u"refuse"},
    {Behaviour::Wince, u"wince"},
    {Behaviour::UseItem, u"use-item"},
    {Behaviour::PerformTrick, u"perform-trick"},
    {Behaviour::ThrowPaw, u"throw-paw"},
    {Behaviour::Pounce, u"pounce"},
    {Behaviour::Nudge, u"nudge"},
    {Behaviour::Nuzzle, u"nuzzle"},
    {Behaviour::Box, u"box"},
    {Behaviour::Protest, u"protest"},
    {Behaviour::GroomOther, u"groom-other"},
    {Behaviour::Pin, u"pin"},
    {Behaviour::Wriggle, u"wriggle"},
    {Behaviour::Sprawl, u"sprawl"},
    {Behaviour::PileOn, u"pile-on"},
};
constexpr Table<Keyed<LifeStage>> LifeStages{
    {LifeStage::Kitten, u"kitten"}, {LifeStage::Adult, u"adult"}, {LifeStage::Elder, u"elder"}};
constexpr Table<Keyed<Mood>> Moods{{Mood::Ill, u"ill"},
                                   {Mood::Hungry, u"hungry"},
                                   {Mood::Sad, u"sad"},
                                   {Mood::Content, u"content"},
                                   {Mood::Joyful, u"joyful"}};

/// In one line, since a photo has many.
QString writeSpot(const Spot &spot)
{
    return u"%1 %2 %3 %4"_s.arg(spot.ground.x()).arg(spot.depth()).arg(spot.height).arg(static_cast<int>(spot.surface));
}

Spot readSpot(const JsonField &json, const Habitat &habitat)
{
    const QStringList words = json.toString().split(u' ', Qt::SkipEmptyParts);
    json.require(words.size() == 4);
    const auto number = [&](int index, double end) {
        bool isNumber = false;
        const int value = words.value(index).toInt(&isNumber);
        const bool isGood = isNumber && value >= 0 && value < end;
        json.require(isGood);
        return isGood ? value : 0;
    };
    const QRectF cage = habitat.bounds();
    return {QPoint{number(0, cage.right() + 1), number(1, cage.bottom())}, double(number(2, cage.height())),
            SurfaceId{number(3, double(habitat.platforms().size() + habitat.ramps().size()))}};
}

QJsonArray writeItems(const QList<Item> &items)
{
    QJsonArray json;
    for (const Item &item : items)
        json.append(QJsonObject{{u"at"_s, writeSpot(item.spot)}, {u"item"_s, keyOf(ItemKinds, item.kind)}});
    return json;
}

QList<Item> readItems(const JsonField &json, CageSize cage)
{
    Habitat habitat = emptyCage(cage);
    for (const JsonField &field : json.items(std::ssize(ItemKinds))) {
        const Item item{field[u"item"].toId(ItemKinds), readSpot(field[u"at"], habitat)};
        field[u"item"].require(!habitat.findItem(item.kind));
        field[u"at"].require(isSupported(habitat, item));
        habitat.putItem(item.kind, item.spot);
    }
    return habitat.items();
}

QJsonObject writeCaughtRat(const CaughtRat &rat)
{
    QJsonObject json{{u"breed"_s, keyOf(Breeds, rat.profile.breed)},
                     {u"stage"_s, keyOf(LifeStages, rat.profile.stage)},
                     {u"personality"_s, keyOf(Personalities, rat.profile.personality)},
                     {u"mood"_s, keyOf(Moods, rat.profile.mood)},
                     {u"at"_s, writeSpot(rat.spot)},
                     {u"facesLeft"_s, rat.facesLeft},
                     {u"does"_s, keyOf(Behaviours, rat.behaviour)},
                     {u"milliseconds"_s, rat.milliseconds},
                     {u"trick"_s, keyOf(Tricks, rat.trick)}};
    writeLook(json, rat.profile.variety, rat.profile.outfit);
    if (rat.item)
        json[u"item"] = keyOf(ItemKinds, *rat.item);
    return json;
}

CaughtRat readCaughtRat(const JsonField &json, const Photo &photo)
{
    const CaughtRat rat{.profile = {json[u"breed"].toId(Breeds), json[u"stage"].toId(LifeStages),
                                    json[u"personality"].toId(Personalities), json[u"mood"].toId(Moods),
                                    json[u"variety"].toOptionalId(Varieties), readOutfit(json)},
                        .spot = readSpot(json[u"at"], emptyCage(photo.cage)),
                        .facesLeft = json[u"facesLeft"].toBool(),
                        .behaviour = json[u"does"].toId(Behaviours),
                        .milliseconds = json[u"milliseconds"].toInt(0, Photo::MaxMilliseconds),
                        .item = json[u"item"].toOptionalId(ItemKinds),
                        .trick = json[u"trick"].toId(Tricks)};
    json[u"item"].require(rat.item ? std::ranges::count(photo.items, *rat.item, &Item::kind) > 0
                                   : rat.behaviour != Behaviour::UseItem);
    return rat;
}

} // namespace

QJsonObject writeHome(const HomeState &home)
{
    return {{u"cage"_s, keyOf(Cages, home.cage)},        {u"owned"_s, keysOf(ItemKinds, home.owned)},
            {u"placed"_s, writeItems(home.placed)},      {u"stored"_s, keysOf(ItemKinds, home.stored)},
            {u"found"_s, keysOf(ItemKinds, home.found)}, {u"wardrobe"_s, keysOf(Garments, home.wardrobe)}};
}

HomeState readHome(const JsonField &json)
{
    const CageSize cage = json[u"cage"].toId(Cages);
    HomeState home{cage,
                   json[u"owned"].toIds(ItemKinds),
                   readItems(json[u"placed"], cage),
                   json[u"stored"].toIds(ItemKinds),
                   json[u"found"].toIds(ItemKinds),
                   json[u"wardrobe"].toIds(Garments)};
    json[u"owned"].require(std::ranges::none_of(
        home.owned, [](ItemKind kind) { return ItemKinds[kind].toy || ItemKinds[kind].furnishing; }));
    json[u"stored"].require(
        std::ranges::none_of(home.placed, [&home](const Item &item) { return home.stored.contains(item.kind); }));
    return home;
}

QJsonObject writePhoto(const Photo &photo)
{
    QJsonArray rats;
    for (const CaughtRat &rat : photo.rats)
        rats.append(writeCaughtRat(rat));
    return {{u"date"_s, photo.date.toString(Qt::ISODate)},
            {u"name"_s, photo.name},
            {u"cage"_s, keyOf(Cages, photo.cage)},
            {u"items"_s, writeItems(photo.items)},
            {u"rats"_s, rats}};
}

Photo readPhoto(const JsonField &json)
{
    Photo photo{.date = json[u"date"].toDate(), .name = readName(json[u"name"]), .cage = json[u"cage"].toId(Cages)};
    photo.items = readItems(json[u"items"], photo.cage);
    for (const JsonField &rat : json[u"rats"].items(Photo::MaxRats))
        photo.rats.append(readCaughtRat(rat, photo));
    return photo;
}

} // namespace ratcade::save
