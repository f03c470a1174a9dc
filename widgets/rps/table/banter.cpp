#include "widgets/rps/table/banter.h"

namespace ratcade::rps {

QString Banter::in(const TableScene &scene)
{
    const std::optional<Character> character = scene.seats[Side::Far].character;
    if (!character)
        return {};
    const Lines lines = linesOf(*character);
    switch (scene.pose()) {
    case Pose::Ready:
        return scene.rounds.isEmpty() ? lines.greeting : QString();
    case Pose::Pleased:
        return scene.wasBluff() ? tr("Fooled you!") : QString();
    case Pose::Glum:
        break;
    case Pose::Smug:
        return lines.winningStreak;
    case Pose::Rattled:
        return lines.losingStreak;
    case Pose::Fooled:
        return tr("You called my bluff!");
    case Pose::Tense:
        return lines.matchPoint;
    case Pose::Triumphant:
        return lines.won;
    case Pose::Beaten:
        return lines.lost;
    }
    return {};
}

Banter::Lines Banter::linesOf(Character character)
{
    return EnumMap<Character, Lines>{
        //: The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Random,
         {tr("Beep. Dice loaded. I mean: ready."), tr("This streak means nothing. Beep!"), tr("Checking my wires…"),
          tr("One more game. Fans at full speed."), tr("Victory! I have no idea how."),
          tr("Does not compute. Well played.")}},
        //: The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Copycat,
         {tr("What a lovely paw you have."), tr("Purr. I learned from the best."), tr("Hiss! That was my idea!"),
          tr("My tail is twitching."), tr("Time for a victory nap."), tr("I meant to do that.")}},
        //: The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has
        //: lost.
        {Character::Clockwork,
         {tr("Right on time. Shall we?"), tr("Like clockwork!"), tr("I must be running slow."),
          tr("One minute to midnight!"), tr("Rrring! Your time is up!"), tr("I need winding up.")}},
        //: The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Tortoise,
         {tr("No hurry, youngster."), tr("Slow and steady."), tr("I may go back into my shell."),
          tr("Such excitement, at my age!"), tr("The hare said the same."),
          tr("Well, well. First time in a century.")}},
        //: The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::MindReader,
         {tr("I knew that you would come."), tr("You are an open book."), tr("The mists are clouding over…"),
          tr("I have seen how this ends."), tr("Just as I foresaw."), tr("Whoo are you? I never saw it coming.")}},
        //: The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Bear,
         {tr("Hello, small friend."), tr("Ho ho! Solid as a mountain."), tr("Hm. Why does this keep happening?"),
          tr("Grr. Big moment."), tr("Honey for everyone!"), tr("Wake me in the spring.")}},
        //: The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Crab,
         {tr("Ahoy, ahoy!"), tr("Snip, snap! Snip, snap!"), tr("Oh dear, oh dear."), tr("Steady, steady…"),
          tr("Hooray, hooray!"), tr("Sunk! Sunk!")}},
        //: The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Rabbit,
         {tr("Nobody can tell what I am thinking!"), tr("Hop, hop, hooray!"), tr("How do you keep knowing?"),
          tr("My heart is thumping!"), tr("Carrots are on me!"), tr("Was it something I wiggled?")}},
        //: The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Frog,
         {tr("Ribbit! Let’s hop to it."), tr("Leaps and bounds ahead!"), tr("This time it will work. It will!"),
          tr("I have a frog in my throat."), tr("Queen of the pond!"), tr("Croak. Back to my lily pad.")}},
        //: The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Fox,
         {tr("I know all your tricks."), tr("Too sly for you?"), tr("But that would have worked last time!"),
          tr("Now for my cleverest plan."), tr("Outfoxed!"), tr("Those grapes were sour anyway.")}},
        //: The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Parrot,
         {tr("Hello! … Hello!"), tr("Who’s a clever bird?"), tr("Squawk! Feathers ruffled!"),
          tr("Last chance! … Last chance!"), tr("Crackers for the winner!"), tr("Well played! … Well played!")}},
        //: The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Elephant,
         {tr("One, two, three. All present."), tr("It all adds up."), tr("Let me count that again."),
          tr("By my count, this is it."), tr("A ton of fun. I weighed it."), tr("I shall never forget this.")}},
        //: The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.
        {Character::Raccoon,
         {tr("Would this face lie to you?"), tr("Like taking sweets from a bin."), tr("You are no fun to rob."),
          tr("Trust me. Just this once."), tr("I’ll take that, thank you!"), tr("It’s a fair cop.")}}}[character];
}

} // namespace ratcade::rps
