#include "widgets/pet/pet_words.h"

#include "widgets/theme/format.h"

namespace ratcade::pet {

QString PetWords::name(Breed breed)
{
    const EnumMap<Breed, QString> names{
        {Breed::Brown, tr("Brown rat")},
        {Breed::Black, tr("Black rat")},
        {Breed::Grey, tr("Grey rat")},
        {Breed::Blue, tr("Blue rat")},
    };
    return names[breed];
}

QString PetWords::name(Toy toy)
{
    const EnumMap<Toy, QString> names{
        {Toy::CardboardTube, tr("Cardboard tube")},
        {Toy::Hammock, tr("Hammock")},
        {Toy::PaperBag, tr("Paper bag")},
        //: A ball of string.
        {Toy::String, tr("String")},
        //: A chew bone.
        {Toy::Rawhide, tr("Rawhide")},
        //: The soft seat.
        {Toy::BeanBag, tr("Bean bag")},
        {Toy::ExerciseWheel, tr("Exercise wheel")},
        //: A twig of apple wood to gnaw.
        {Toy::AppleStick, tr("Apple stick")},
        {Toy::ToiletPaper, tr("Toilet paper")},
        {Toy::Bottle, tr("Empty Gatorade bottle")},
        {Toy::Dollhouse, tr("Dollhouse")},
        {Toy::BoxMaze, tr("Soda-can box maze")},
    };
    return names[toy];
}

QString PetWords::name(MiniGame game)
{
    return EnumMap<MiniGame, QString>{
        {MiniGame::GuessNumber, tr("Guess the number")},
        {MiniGame::RockPaperScissors, tr("Rock paper scissors")},
        {MiniGame::Story, tr("Make up a story")},
    }[game];
}

QString PetWords::name(Treat treat)
{
    const EnumMap<Treat, QString> names{
        {Treat::Peas, tr("Peas")},     {Treat::Blueberry, tr("Blueberry")}, {Treat::Banana, tr("Banana")},
        {Treat::Carrot, tr("Carrot")}, {Treat::Broccoli, tr("Broccoli")},
    };
    return names[treat];
}

QString PetWords::name(Trick trick)
{
    //: The six tricks and the six furnishings have room for about ten letters each.
    const EnumMap<Trick, QString> names{
        {Trick::Spin, tr("Spin")},          {Trick::HighFive, tr("High five")}, {Trick::Dance, tr("Dance")},
        {Trick::RollOver, tr("Roll over")}, {Trick::Fetch, tr("Fetch")},        {Trick::Somersault, tr("Backflip")},
    };
    return names[trick];
}

QString PetWords::name(Furnishing furnishing)
{
    const EnumMap<Furnishing, QString> names{
        {Furnishing::Bunting, tr("Bunting")},    {Furnishing::Painting, tr("Painting")},
        {Furnishing::Herbs, tr("Herbs")},        {Furnishing::Rug, tr("Rug")},
        {Furnishing::FairyLights, tr("Lights")}, {Furnishing::MirrorBall, tr("Disco ball")},
    };
    return names[furnishing];
}

QString PetWords::personality(Personality personality)
{
    const EnumMap<Personality, QString> sentences{
        {Personality::Curious, tr("Your rat is curious, and has to sniff everything twice.")},
        {Personality::Playful, tr("Your rat is playful, and cannot leave its toys alone.")},
        {Personality::Sleepy, tr("Your rat is sleepy, and a master of the long nap.")},
        {Personality::Tidy, tr("Your rat is tidy, and always washing or making its bed.")},
        {Personality::Cuddly, tr("Your rat is cuddly, and happiest just sitting with you.")},
    };
    return sentences[personality];
}

QString PetWords::mood(const Rat &rat)
{
    //: %1 is the rat's name, here and in most sentences about the rat.
    const EnumMap<Mood, QString> moods{
        {Mood::Ill, tr("%1 is ill and needs the vet.")},
        {Mood::Hungry, tr("%1 is hungry.")},
        {Mood::Sad, tr("%1 is bored and wants to play.")},
        {Mood::Content, tr("%1 is content.")},
        {Mood::Joyful, tr("%1 is overjoyed!")},
    };
    return moods[moodOf(rat.stats)].arg(Format::isolated(rat.name));
}

QString PetWords::hint(NameFault fault)
{
    return fault == NameFault::Empty ? tr("Your rat needs a name.")
                                     : tr("A name can have at most %Ln character(s).", nullptr, Rat::MaxNameLength);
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
    case Refusal::HadLessonToday:
        return tr("Not until your rat’s next day");
    case Refusal::TooIll:
        return tr("Too ill today");
    case Refusal::NewToyWaiting:
        return tr("First see to the new toy");
    case Refusal::Mastered:
        return tr("Mastered");
    case Refusal::NoRat:
    case Refusal::NoRoom:
    case Refusal::NotYet:
    case Refusal::TooYoung:
    case Refusal::NotIll:
    case Refusal::NotLearned:
    case Refusal::WrongBreed:
        break; // these are never met, or have words of their own
    }
    return {};
}

} // namespace ratcade::pet
