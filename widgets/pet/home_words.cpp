#include "widgets/pet/home_words.h"

#include "model/common/overloaded.h"
#include "widgets/pet/pet_words.h"
#include "widgets/rps/character_words.h"
#include "widgets/theme/format.h"

namespace ratcade::pet {

QString HomeWords::name(ItemKind kind)
{
    if (const auto toy = ItemKinds[kind].toy)
        return PetWords::name(*toy);
    if (const auto furnishing = ItemKinds[kind].furnishing)
        return PetWords::name(*furnishing);
    switch (kind) {
    case ItemKind::Hide:
        return tr("Coconut hide");
    case ItemKind::Bowl:
        return tr("Food bowl");
    case ItemKind::WaterBottle:
        return tr("Water bottle");
    case ItemKind::TissueBox:
        return tr("Box of tissues");
    case ItemKind::Bell:
        return tr("Bell");
    case ItemKind::Teacup:
        return tr("Teacup bed");
    case ItemKind::Rope:
        return tr("Climbing rope");
    case ItemKind::Wheatgrass:
        return tr("Wheatgrass");
    case ItemKind::Mirror:
        return tr("Mirror");
    case ItemKind::DigBox:
        return tr("Digging box");
    case ItemKind::Skewer:
        return tr("Vegetable skewer");
    case ItemKind::Igloo:
        return tr("Igloo");
    case ItemKind::Swing:
        return tr("Swing");
    case ItemKind::Books:
        return tr("Pile of books");
    case ItemKind::PeaPool:
        return tr("Pea-fishing pool");
    case ItemKind::Drum:
        return tr("Drum");
    case ItemKind::Seesaw:
        return tr("Seesaw");
    case ItemKind::Pod:
        return tr("Hanging pod");
    case ItemKind::Skateboard:
        return tr("Skateboard");
    case ItemKind::BallPit:
        return tr("Ball pit");
    case ItemKind::Easel:
        return tr("Easel");
    case ItemKind::Slide:
        return tr("Slide");
    case ItemKind::Hoop:
        return tr("Basketball hoop");
    case ItemKind::Piano:
        return tr("Toy piano");
    case ItemKind::Trampoline:
        return tr("Trampoline");
    case ItemKind::Telescope:
        return tr("Telescope");
    case ItemKind::Car:
        return tr("Toy car");
    case ItemKind::Castle:
        return tr("Castle");
    case ItemKind::Rocket:
        return tr("Rocket");
    case ItemKind::Slipper:
        return tr("Old slipper");
    case ItemKind::Pumpkin:
        return tr("Pumpkin");
    case ItemKind::PineCone:
        return tr("Pine cone");
    case ItemKind::Seashell:
        return tr("Seashell");
    default:
        const std::optional<rps::Character> wonFrom = ItemKinds[kind].wonFrom;
        //: %1 is the opponent from whom it was won.
        return wonFrom ? tr("Trophy: %1").arg(rps::CharacterWords::name(*wonFrom)) : QString();
    }
}

QString HomeWords::name(Garment garment)
{
    return EnumMap<Garment, QString>{
        {Garment::PartyHat, tr("Party hat")},
        {Garment::Beanie, tr("Woolly hat")},
        {Garment::StrawHat, tr("Straw hat")},
        {Garment::ChefHat, tr("Chef’s hat")},
        {Garment::PirateHat, tr("Pirate hat")},
        {Garment::TopHat, tr("Top hat")},
        {Garment::Crown, tr("Crown")},
        {Garment::Flower, tr("Flower")},
        {Garment::WizardHat, tr("Wizard’s hat")},
        {Garment::Thimble, tr("Thimble helmet")},
        {Garment::BowTie, tr("Bow tie")},
        {Garment::BellCollar, tr("Collar with a bell")},
        {Garment::Ruff, tr("Lace ruff")},
        {Garment::Bandana, tr("Neckerchief")},
        {Garment::Scarf, tr("Scarf")},
        {Garment::Pearls, tr("Pearl necklace")},
    }[garment];
}

QString HomeWords::name(CageSize size)
{
    return EnumMap<CageSize, QString>{{CageSize::Small, tr("Starter cage")},
                                      {CageSize::Medium, tr("Town house")},
                                      {CageSize::Large, tr("Rat palace")}}[size];
}

QString HomeWords::name(Variety variety)
{
    return wordsFor(variety).first;
}

QString HomeWords::name(Breed breed, std::optional<Variety> variety)
{
    return variety ? name(*variety) : PetWords::name(breed);
}

QString HomeWords::description(Variety variety)
{
    return wordsFor(variety).second;
}

QString HomeWords::name(Unlock unlock)
{
    return EnumMap<Unlock, QString>{
        {Unlock::HandPlay, tr("Romp")},     {Unlock::Market, tr("The market")}, {Unlock::Guests, tr("Guests")},
        {Unlock::Mates, tr("A cage mate")}, {Unlock::Course, tr("The maze")},   {Unlock::Shows, tr("Rat shows")},
    }[unlock];
}

QString HomeWords::description(Unlock unlock)
{
    return EnumMap<Unlock, QString>{
        {Unlock::HandPlay, tr("Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.")},
        {Unlock::Market, tr("Buy things for the cage and hats for your rat, and put everything where you like.")},
        {Unlock::Guests,
         tr("Other rats come to stay when their favourite thing is in the cage. The book tells you what.")},
        {Unlock::Mates, tr("Rats are happiest together. Randy has a friend waiting on the family page.")},
        {Unlock::Course, tr("Build a maze with obstacles, and watch your rat learn it run by run.")},
        {Unlock::Shows, tr("Win rosettes for looks, tricks and agility.")},
    }[unlock];
}

QString HomeWords::friendship(Closeness closeness, const QString &oneName, const QString &otherName)
{
    const EnumMap<Closeness, QString> sentences{
        //: %1 and %2 are the names of two rats.
        {Closeness::Wary, tr("%1 and %2 are still wary of each other.")},
        {Closeness::Pals, tr("%1 and %2 are pals, and love a chase.")},
        {Closeness::Friends, tr("%1 and %2 are friends, who groom and wrestle.")},
        {Closeness::Inseparable, tr("%1 and %2 are inseparable, and sleep in a heap.")},
    };
    return sentences[closeness].arg(Format::isolated(oneName), Format::isolated(otherName));
}

QString HomeWords::gift(const Gift &gift)
{
    return std::visit(Overloaded{[](Money money) { return Format::winnings(money); },
                                 [](ItemKind kind) { return tr("New for the cage: %1").arg(name(kind)); },
                                 [](Garment garment) { return tr("New to wear: %1").arg(name(garment)); },
                                 [](FriendshipPoints) { return tr("Your rats have grown closer."); },
                                 [](NewFace face) { return tr("New in your book: %1").arg(name(*face.variety)); }},
                      gift);
}

std::pair<QString, QString> HomeWords::wordsFor(Variety variety)
{
    switch (variety) {
    case Variety::Hooded:
        //: The varieties of fancy rat. Use the names that rat keepers use in your language.
        return {tr("Hooded"), tr("A dark hood, and a stripe down a white back.")};
    case Variety::Berkshire:
        return {tr("Berkshire"), tr("Dark on top, with a white belly and white socks.")};
    case Variety::Irish:
        return {tr("Irish"), tr("One neat white triangle on the chest.")};
    case Variety::Dumbo:
        return {tr("Dumbo"), tr("Big round ears, set low on the head.")};
    case Variety::Albino:
        return {tr("Albino"), tr("Snow-white fur and pink eyes.")};
    case Variety::Rex:
        return {tr("Rex"), tr("Curly fur, and even curly whiskers.")};
    case Variety::Agouti:
        return {tr("Agouti"), tr("The speckled brown of a wild rat.")};
    case Variety::Capped:
        return {tr("Capped"), tr("A white rat in a little coloured cap.")};
    case Variety::Siamese:
        return {tr("Siamese"), tr("Beige, shading to dark at the nose and rump.")};
    case Variety::Bareback:
        return {tr("Bareback"), tr("A hood like a hooded rat’s, but no stripe.")};
    case Variety::Satin:
        return {tr("Satin"), tr("Fine fur that shines like silk.")};
    case Variety::Dalmatian:
        return {tr("Dalmatian"), tr("White, and splashed all over with spots.")};
    case Variety::Hairless:
        return {tr("Hairless"), tr("All warm wrinkles, and fond of a snug bed.")};
    case Variety::Blazed:
        return {tr("Blazed"), tr("A white wedge from the nose to the brow.")};
    case Variety::Himalayan:
        return {tr("Himalayan"), tr("White, with a dark nose, ears and feet.")};
    case Variety::Masked:
        return {tr("Masked"), tr("A bandit’s mask across both eyes.")};
    case Variety::Tailless:
        return {tr("Tailless"), tr("Born without a tail, and round as a bun.")};
    case Variety::Husky:
        return {tr("Husky"), tr("A frosted coat that grows paler with age.")};
    case Variety::Bristle:
        return {tr("Bristle coat"), tr("Stiff, rough fur like a brush.")};
    case Variety::Variegated:
        return {tr("Variegated"), tr("A dark head, and patches down the back.")};
    case Variety::Burmese:
        return {tr("Burmese"), tr("Warm brown, with a darker nose and feet.")};
    case Variety::Harley:
        return {tr("Harley"), tr("Long, wispy fur that never lies flat.")};
    case Variety::Downunder:
        return {tr("Downunder"), tr("A stripe along the belly as well as the back.")};
    case Variety::Merle:
        return {tr("Merle"), tr("Dark flecks on a pale, pearly coat.")};
    case Variety::OddEye:
        return {tr("Odd-eyed"), tr("One black eye and one ruby one.")};
    case Variety::Patchwork:
        return {tr("Patchwork"), tr("Tufts of fur that come and go.")};
    }
    return {};
}

} // namespace ratcade::pet
