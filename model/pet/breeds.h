#pragma once

#include <QStringView>

#include <array>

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

// Each table is in the order of its enum. Saves hold the keys, so a key never changes.

struct BreedInfo
{
    Breed id;
    QStringView key;
};

inline constexpr std::array Breeds{
    BreedInfo{Breed::Brown, u"brown"},
    BreedInfo{Breed::Black, u"black"},
    BreedInfo{Breed::Grey, u"grey"},
    BreedInfo{Breed::Blue, u"blue"},
};

struct ToyInfo
{
    Toy id;
    QStringView key;
    Breed breed;
    MiniGame game;
};

inline constexpr std::array Toys{
    ToyInfo{Toy::CardboardTube, u"cardboard-tube", Breed::Brown, MiniGame::GuessNumber},
    ToyInfo{Toy::Hammock, u"hammock", Breed::Brown, MiniGame::RockPaperScissors},
    ToyInfo{Toy::PaperBag, u"paper-bag", Breed::Brown, MiniGame::Story},
    ToyInfo{Toy::String, u"string", Breed::Black, MiniGame::GuessNumber},
    ToyInfo{Toy::Rawhide, u"rawhide", Breed::Black, MiniGame::RockPaperScissors},
    ToyInfo{Toy::BeanBag, u"bean-bag", Breed::Black, MiniGame::Story},
    ToyInfo{Toy::ExerciseWheel, u"exercise-wheel", Breed::Grey, MiniGame::GuessNumber},
    ToyInfo{Toy::AppleStick, u"apple-stick", Breed::Grey, MiniGame::RockPaperScissors},
    ToyInfo{Toy::ToiletPaper, u"toilet-paper", Breed::Grey, MiniGame::Story},
    ToyInfo{Toy::Bottle, u"bottle", Breed::Blue, MiniGame::GuessNumber},
    ToyInfo{Toy::Dollhouse, u"dollhouse", Breed::Blue, MiniGame::RockPaperScissors},
    ToyInfo{Toy::BoxMaze, u"box-maze", Breed::Blue, MiniGame::Story},
};

constexpr const ToyInfo &infoOf(Toy toy)
{
    return Toys[static_cast<std::size_t>(toy)];
}

inline constexpr int ToysPerBreed = 3;

/// In the order of MiniGame.
constexpr std::array<Toy, ToysPerBreed> toysOf(Breed breed)
{
    std::array<Toy, ToysPerBreed> toys{};
    for (const ToyInfo &toy : Toys) {
        if (toy.breed == breed)
            toys[static_cast<std::size_t>(toy.game)] = toy.id;
    }
    return toys;
}

} // namespace ratcade::pet
