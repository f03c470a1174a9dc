#include "widgets/pet/pet_words.h"

#include "widgets/common/format.h"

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
    case Refusal::NoRat:
    case Refusal::NewToyWaiting:
    case Refusal::WrongBreed:
        break; // the page offers nothing in these cases
    }
    return {};
}

} // namespace ratcade::pet
