#include "widgets/pet/stories/story_words.h"

#include "widgets/theme/format.h"

namespace ratcade::pet {

QString StoryWords::prompt(Blank blank)
{
    const EnumMap<Blank, QString> prompts{
        //: The four prompts ask for words in whatever grammatical form fits all the stories in your language.
        {Blank::Place, tr("Name a place.")},
        {Blank::PluralNoun, tr("Name some things, in the plural.")},
        {Blank::Food, tr("Name a food.")},
        {Blank::Activity, tr("Name an action that ends in “ing”.")},
    };
    return prompts[blank];
}

QStringList StoryWords::suggestions(Blank blank)
{
    const EnumMap<Blank, QString> lists{
        //: Eight short places, separated by "|", in the form that the stories need.
        {Blank::Place, tr("Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus")},
        //: Eight short plural nouns, separated by "|", in the form that the stories need.
        {Blank::PluralNoun, tr("socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards")},
        //: Eight short foods, separated by "|", in the form that the stories need.
        {Blank::Food, tr("pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup")},
        //: Eight short actions, separated by "|", in the form that the stories need.
        {Blank::Activity, tr("dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring")},
    };
    return Format::items(lists[blank]);
}

QStringList StoryWords::endings(Blank blank)
{
    //: The endings that the action may have, separated by "|", or "*" if any word will do. Never shown.
    const QString endings = tr("ing", "word endings");
    return blank == Blank::Activity && endings != u'*' ? Format::items(endings) : QStringList();
}

QString StoryWords::hint(WordFault fault)
{
    switch (fault) {
    case WordFault::Empty:
        return tr("The story needs a word here. Type one, or click one above.");
    case WordFault::NoLetters:
        return tr("That has no letters in it. Try a word.");
    case WordFault::TooLong:
        return tr("Keep it to at most %Ln character(s).", nullptr, StoryGame::MaxWordLength);
    case WordFault::WrongEnding:
        return tr("The word must end in “ing”, like “dancing”.");
    }
    return {};
}

QString StoryWords::title(Plot plot)
{
    const EnumMap<Plot, QString> titles{
        {Plot::Heist, tr("The Midnight Heist")},
        {Plot::Voyage, tr("The Teacup Voyage")},
        {Plot::Contest, tr("The Talent Show")},
        {Plot::Detective, tr("The Whisker Detective")},
        {Plot::Moon, tr("The Moon Mission")},
        {Plot::Dream, tr("The Very Odd Dream")},
        {Plot::Pirate, tr("The Buried Treasure")},
        {Plot::Chef, tr("The Secret Ingredient")},
        {Plot::Wizard, tr("The Muddled Spell")},
        {Plot::Dragon, tr("The Dragon’s Cold")},
        {Plot::Train, tr("The Runaway Train")},
        {Plot::Circus, tr("The Flying Rat")},
        {Plot::Diver, tr("The Deep Blue Sea")},
        {Plot::Desert, tr("The Three Wishes")},
        {Plot::Snow, tr("The Snow Rat")},
        {Plot::Football, tr("The Cup Final")},
        {Plot::Orchestra, tr("The Grand Concert")},
        {Plot::Museum, tr("The Masterpiece")},
        {Plot::Balloon, tr("Up, Up and Away")},
        {Plot::Robot, tr("The Helpful Robot")},
        {Plot::Ghost, tr("The Shy Ghost")},
        {Plot::Jungle, tr("The Lost Temple")},
        {Plot::Postman, tr("The Special Delivery")},
        {Plot::Garden, tr("The Enormous Seed")},
        {Plot::Dinosaur, tr("The Very Big Egg")},
        {Plot::Lighthouse, tr("The Lighthouse Keeper")},
        {Plot::Wedding, tr("The Royal Wedding")},
        {Plot::Race, tr("The Great Race")},
        {Plot::School, tr("The New Teacher")},
        {Plot::Cowboy, tr("The New Sheriff")},
    };
    return titles[plot];
}

QString StoryWords::text(const Story &story, const QString &ratName)
{
    const EnumMap<Plot, QString> plots{
        //: In every story %1 is the rat's name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.
        {Plot::Heist,
         tr("At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the "
            "world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they "
            "had dried their eyes, only crumbs were left.")},
        {Plot::Voyage,
         tr("Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up "
            "and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it "
            "towed them home in time for tea.")},
        {Plot::Contest,
         tr("The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and "
            "began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it "
            "lasted until Tuesday.")},
        {Plot::Detective,
         tr("Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the "
            "thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on "
            "Sundays for an hour of %5.")},
        {Plot::Moon,
         tr("%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese "
            "at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the "
            "moon sometimes has a piece missing.")},
        {Plot::Dream,
         tr("Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a "
            "new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in "
            "the food bowl this morning?")},
        {Plot::Pirate,
         tr("Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew "
            "stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty "
            "for everyone.")},
        {Plot::Chef,
         tr("The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and "
            "knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”")},
        {Plot::Wizard,
         tr("Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 "
            "turned into %3 and started %5. It took a week to change them back, and most of them asked for another "
            "go.")},
        {Plot::Dragon,
         tr("Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A "
            "bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.")},
        {Plot::Train,
         tr("The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and "
            "spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had "
            "ever been early.")},
        {Plot::Circus,
         tr("The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star "
            "was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and "
            "then.")},
        {Plot::Diver,
         tr("%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered "
            "eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an "
            "underwater picnic.")},
        {Plot::Desert,
         tr("Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The "
            "second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same "
            "again, please, but bigger.”")},
        {Plot::Snow,
         tr("%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 "
            "until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only "
            "a little damp.")},
        {Plot::Football,
         tr("It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket "
            "and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.")},
        {Plot::Orchestra,
         tr("%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s "
            "tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert "
            "took four minutes.")},
        {Plot::Museum,
         tr("%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over "
            "from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging "
            "upside down.")},
        {Plot::Balloon,
         tr("%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did "
            "not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not "
            "help either.")},
        {Plot::Robot,
         tr("%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. "
            "Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies "
            "up after it?")},
        {Plot::Ghost,
         tr("Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a "
            "little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, "
            "the haunting was over.")},
        {Plot::Jungle,
         tr("Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. "
            "Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best "
            "temple ever.")},
        {Plot::Postman,
         tr("%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for "
            "%5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings "
            "the post.”")},
        {Plot::Garden,
         tr("%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 "
            "on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my "
            "%4!”")},
        {Plot::Dinosaur,
         tr("%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, "
            "squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top "
            "hammock.")},
        {Plot::Lighthouse,
         tr("One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 "
            "climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. "
            "Saved! They paid in %4.")},
        {Plot::Wedding,
         tr("Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. "
            "After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was "
            "checking the inside.”")},
        {Plot::Race,
         tr("%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The "
            "other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, "
            "and won by a whisker.")},
        {Plot::School,
         tr("The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was "
            "painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” "
            "The answer was ten.")},
        {Plot::Cowboy,
         tr("A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. "
            "“This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They "
            "measured, and it was true.")},
    };
    const auto word = [&story](Blank blank) { return Format::isolated(story.wordFor(blank)); };
    // One call, so that a "%2" in a name or a word is not filled in too.
    return plots[story.plot].arg(Format::isolated(ratName), word(Blank::Place), word(Blank::PluralNoun),
                                 word(Blank::Food), word(Blank::Activity));
}

} // namespace ratcade::pet
