#include "widgets/pet/pet_words.h"

#include "widgets/theme/format.h"

namespace ratcade::pet {

QString PetWords::name(Breed breed)
{
    const std::array<QString, Breeds.size()> names{tr("Brown rat"), tr("Black rat"), tr("Grey rat"), tr("Blue rat")};
    return names[static_cast<std::size_t>(breed)];
}

QString PetWords::name(Toy toy)
{
    const std::array<QString, Toys.size()> names{tr("Cardboard tube"), tr("Hammock"), tr("Paper bag"),
                                                 //: A ball of string.
                                                 tr("String"),
                                                 //: A chew bone.
                                                 tr("Rawhide"),
                                                 //: The soft seat.
                                                 tr("Bean bag"), tr("Exercise wheel"),
                                                 //: A twig of apple wood to gnaw.
                                                 tr("Apple stick"), tr("Toilet paper"), tr("Empty Gatorade bottle"),
                                                 tr("Dollhouse"), tr("Soda-can box maze")};
    return names[static_cast<std::size_t>(toy)];
}

QString PetWords::name(MiniGame game)
{
    return std::array{tr("Guess the number"), tr("Rock paper scissors"),
                      tr("Make up a story")}[static_cast<std::size_t>(game)];
}

QString PetWords::name(Treat treat)
{
    const std::array<QString, Treats.size()> names{tr("Peas"), tr("Blueberry"), tr("Banana"), tr("Carrot"),
                                                   tr("Broccoli")};
    return names[static_cast<std::size_t>(treat)];
}

QString PetWords::name(Trick trick)
{
    //: The six tricks and the six furnishings have room for about ten letters each.
    const std::array<QString, Tricks.size()> names{tr("Spin"),      tr("High five"), tr("Dance"),
                                                   tr("Roll over"), tr("Fetch"),     tr("Backflip")};
    return names[static_cast<std::size_t>(trick)];
}

QString PetWords::name(Furnishing furnishing)
{
    const std::array<QString, Furnishings.size()> names{tr("Bunting"), tr("Painting"), tr("Herbs"),
                                                        tr("Rug"),     tr("Lights"),   tr("Disco ball")};
    return names[static_cast<std::size_t>(furnishing)];
}

QString PetWords::personality(Personality personality)
{
    const std::array<QString, Personalities.size()> sentences{
        tr("Your rat is curious, and has to sniff everything twice."),
        tr("Your rat is playful, and cannot leave its toys alone."),
        tr("Your rat is sleepy, and a master of the long nap."),
        tr("Your rat is tidy, and always washing or making its bed."),
        tr("Your rat is cuddly, and happiest just sitting with you.")};
    return sentences[static_cast<std::size_t>(personality)];
}

QString PetWords::mood(const Rat &rat)
{
    //: %1 is the rat's name, here and in most sentences about the rat.
    const std::array moods{tr("%1 is ill and needs food and play."), tr("%1 is hungry."),
                           tr("%1 is bored and wants to play."), tr("%1 is content."), tr("%1 is overjoyed!")};
    return moods[static_cast<std::size_t>(moodOf(rat.stats))].arg(Format::isolated(rat.name));
}

QString PetWords::refusal(Refusal refusal, Money price)
{
    switch (refusal) {
    case Refusal::Full:
        return tr("Your rat is full");
    case Refusal::TooExpensive:
        return tr("You need %1").arg(Format::money(price));
    case Refusal::AlreadyOwned:
        return tr("Already yours");
    case Refusal::NotOwned:
        return tr("Not bought yet");
    case Refusal::NeededForBedding:
        return tr("Keep money for bedding");
    case Refusal::HadTreatToday:
        return tr("Not until tomorrow");
    case Refusal::TooIll:
        return tr("Too ill today");
    case Refusal::NewToyWaiting:
        return tr("First see to the new toy");
    case Refusal::NoRat:
    case Refusal::NotIll:
    case Refusal::NotLearned:
    case Refusal::WrongBreed:
        break; // these are never met, or have words of their own
    }
    return {};
}

} // namespace ratcade::pet
