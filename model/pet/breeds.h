#pragma once

#include "model/common/enum_table.h"

#include "model/common/money.h"
#include <QStringView>

namespace ratcade::pet {

enum class Breed { Brown, Black, Grey, Blue };
enum class MiniGame { GuessNumber, RockPaperScissors, Story };
enum class Toy {
    CardboardTube,
    Hammock,
    PaperBag,
    String,
    Rawhide,
    BeanBag,
    ExerciseWheel,
    AppleStick,
    ToiletPaper,
    Bottle,
    Dollhouse,
    BoxMaze,
};

// Saves hold the keys, so a key never changes.

struct BreedInfo
{
    Breed id;
    QStringView key;
};

inline constexpr Table<BreedInfo> Breeds{
    {Breed::Brown, u"brown"},
    {Breed::Black, u"black"},
    {Breed::Grey, u"grey"},
    {Breed::Blue, u"blue"},
};

struct ToyInfo
{
    Toy id;
    QStringView key;
    Breed breed;
    MiniGame game;
};

inline constexpr Table<ToyInfo> Toys{
    {Toy::CardboardTube, u"cardboard-tube", Breed::Brown, MiniGame::GuessNumber},
    {Toy::Hammock, u"hammock", Breed::Brown, MiniGame::RockPaperScissors},
    {Toy::PaperBag, u"paper-bag", Breed::Brown, MiniGame::Story},
    {Toy::String, u"string", Breed::Black, MiniGame::GuessNumber},
    {Toy::Rawhide, u"rawhide", Breed::Black, MiniGame::RockPaperScissors},
    {Toy::BeanBag, u"bean-bag", Breed::Black, MiniGame::Story},
    {Toy::ExerciseWheel, u"exercise-wheel", Breed::Grey, MiniGame::GuessNumber},
    {Toy::AppleStick, u"apple-stick", Breed::Grey, MiniGame::RockPaperScissors},
    {Toy::ToiletPaper, u"toilet-paper", Breed::Grey, MiniGame::Story},
    {Toy::Bottle, u"bottle", Breed::Blue, MiniGame::GuessNumber},
    {Toy::Dollhouse, u"dollhouse", Breed::Blue, MiniGame::RockPaperScissors},
    {Toy::BoxMaze, u"box-maze", Breed::Blue, MiniGame::Story},
};

constexpr const ToyInfo &infoOf(Toy toy)
{
    return Toys[toy];
}

inline constexpr Money ToyPrice{100};
inline constexpr int ToysPerBreed = EnumCount<MiniGame>;

/// In the order of MiniGame.
constexpr std::array<Toy, ToysPerBreed> toysOf(Breed breed)
{
    EnumArray<MiniGame, Toy> toys{};
    for (const ToyInfo &toy : Toys) {
        if (toy.breed == breed)
            toys[toy.game] = toy.id;
    }
    return toys;
}

} // namespace ratcade::pet
