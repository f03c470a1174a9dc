#include "widgets/rps/ladder/habit_words.h"

namespace ratcade::rps {

HabitWords HabitWords::of(Character character)
{
    return EnumMap<Character, HabitWords>{
        {Character::Random, {}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Copycat,
         {tr("Copycat"), tr("Mostly copies your last throw."), tr("Throw what beats your own last throw.")}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Clockwork,
         {tr("Round and round"), tr("Mostly goes round: rock, paper, scissors."),
          tr("Throw what loses to the last throw shown.")}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Tortoise,
         {tr("If it works, keep it"), tr("Mostly keeps a throw until it loses, then picks what would have won."),
          tr("After a win, throw what loses to your winner. Otherwise beat the last throw shown.")}},
        {Character::MindReader, {}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Bear, {tr("One favourite"), tr("Mostly throws rock."), tr("Throw paper.")}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Crab,
         {tr("Two of each"), tr("Mostly makes each throw twice in a row."),
          tr("When a throw is new, beat it next time.")}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Rabbit,
         {tr("Telltale ears"),
          tr("The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors."),
          tr("Beat what the ears show.")}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Frog,
         {tr("Try, try again"), tr("Mostly repeats a throw that lost, and otherwise goes round backwards."),
          tr("After a win, repeat your throw. Otherwise copy the last throw shown.")}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Fox,
         {tr("One step late"), tr("Mostly throws what beats your last throw."),
          tr("Throw what loses to your own last throw.")}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Parrot,
         {tr("Slow echo"), tr("Mostly copies the throw that you made before your last one."),
          tr("Beat what you threw two games ago.")}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Elephant,
         {tr("Keeping count"), tr("Mostly throws what beats the throw that you have used most."),
          tr("Throw what loses to your most used throw.")}},
        //: The short name of an opponent's habit. The next two texts are the habit, and how the player beats it.
        {Character::Raccoon,
         {tr("The bluff"), tr("Mostly throws what loses to the sign, but tells the truth just after losing."),
          tr("Throw what the sign shows. After a win, beat the sign.")}}}[character];
}

} // namespace ratcade::rps
