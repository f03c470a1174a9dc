#include "widgets/pet/games/story_words.h"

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
        {Plot::Heist, tr("The Midnight Heist")}, {Plot::Voyage, tr("The Teacup Voyage")},
        {Plot::Contest, tr("The Talent Show")},  {Plot::Detective, tr("The Whisker Detective")},
        {Plot::Moon, tr("The Moon Mission")},    {Plot::Dream, tr("The Very Odd Dream")},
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
    };
    const auto word = [&story](Blank blank) { return Format::isolated(story.wordFor(blank)); };
    // One call, so that a "%2" in a name or a word is not filled in too.
    return plots[story.plot].arg(Format::isolated(ratName), word(Blank::Place), word(Blank::PluralNoun),
                                 word(Blank::Food), word(Blank::Activity));
}

} // namespace ratcade::pet
