#include "widgets/pet/events/surprise_words.h"

#include "widgets/theme/format.h"

namespace ratcade::pet {

SurpriseText SurpriseWords::of(Surprise surprise, const QString &ratName)
{
    SurpriseText text = unnamed(surprise);
    // Not arg(), which warns about a text that does not name the rat.
    const auto fill = [name = Format::isolated(ratName)](QString &words) { words.replace(QStringLiteral("%1"), name); };
    fill(text.title);
    fill(text.story);
    for (AnswerText &answer : text.answers) {
        fill(answer.label);
        fill(answer.outcome);
    }
    return text;
}

SurpriseText SurpriseWords::unnamed(Surprise surprise)
{
    switch (surprise) {
    case Surprise::Randy:
        return {tr("Randy drops in"),
                tr("Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys "
                   "are missing again."),
                {{tr("Peek in the pocket"),
                  tr("Out pops a rat you have never met, sitting on the keys. Randy introduces you.")},
                 {tr("Hunt for the keys"),
                  tr("%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.")}}};
    case Surprise::Vet:
        return {tr("A house call"),
                tr("The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for "
                   "being such a good doctor.")};
    case Surprise::Cat:
        return {tr("The cat next door"),
                tr("A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning."),
                {{tr("Keep staring"),
                  tr("The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.")},
                 //: To ring is to telephone.
                 {tr("Ring its owner"),
                  tr("The cat has been missing since breakfast. Its owner hurries round with a reward.")}}};
    case Surprise::Neighbour:
        return {tr("The young artist"),
                tr("The child next door admires the painting in the cage, then draws %1 in crayon. The portrait "
                   "has five legs."),
                {//: “It” is the portrait, and the show is an art show.
                 {tr("Enter it in a show"), tr("It wins a prize! The judge especially likes the fifth leg.")},
                 //: “It” is the portrait.
                 {tr("Hang it in the shop"),
                  tr("A customer at Randy’s loves it, and brings a rat of their own to meet the model.")}}};
    case Surprise::OldFriend:
        return {tr("An old friend"),
                tr("One of your retired rats is back for tea, and shows %1 the old secret hiding place. The "
                   "savings are still there!")};
    case Surprise::Robin:
        return {tr("A robin in the snow"),
                tr("A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the "
                   "seeds."),
                {{tr("Share the seeds"),
                  tr("The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.")},
                 {tr("Take its picture"), tr("The robin poses like a star, and the photo sells as a winter card.")}}};
    case Surprise::Hedgehog:
        return {tr("A prickly problem"),
                tr("A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of "
                   "it."),
                {//: A pine cone.
                 {tr("Pull off the cone"), tr("Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.")},
                 {tr("Brush off the leaves"),
                  tr("Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.")}}};
    case Surprise::Bumblebee:
        return {tr("A tired bumblebee"),
                tr("The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it "
                   "company."),
                {{tr("Follow it home"), tr("It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.")},
                 {tr("Call the beekeeper"),
                  tr("The beekeeper knows just how to perk it up, and gives you a reward for caring.")}}};
    case Surprise::Ladybird:
        return {tr("A lucky ladybird"),
                tr("A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right "
                   "under its leaf.")};
    case Surprise::Butterfly:
        return {tr("Mistaken for a flower"),
                tr("A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real"
                   " flower to wear.")};
    case Surprise::Frog:
        return {tr("A frog in the pool"),
                tr("There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had "
                   "booked."),
                {{tr("Charge for the swim"), tr("The frog lives in a wishing well, so it pays in wet coins.")},
                 {tr("Let it swim for free"),
                  tr("Word gets round. Next time the frog brings a friend: a rat you have never met.")}}};
    case Surprise::Snail:
        return {
            tr("A very slow guest"),
            tr("A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the "
               "first bite."),
            {{tr("Enter it in a race"), tr("The other snails fall asleep, and yours wins the prize by teatime.")},
             {tr("Carry it home"), tr("It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.")}}};
    case Surprise::Moth:
        return {tr("The moth’s big night"),
                tr("A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells "
                   "tickets to the show.")};
    case Surprise::Owl:
        return {tr("A wise visitor"),
                tr("An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this "
                   "great scholar a wizard’s hat.")};
    case Surprise::Mouse:
        return {tr("A mouse comes to tea"),
                tr("A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and "
                   "much smaller."),
                {{tr("Ask about the family"),
                  tr("The mouse knows everyone, and introduces a rat from the bigger side of the family.")},
                 {tr("Serve some crumbs"),
                  tr("The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.")}}};
    case Surprise::Squirrel:
        return {tr("The forgetful squirrel"),
                tr("A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help."),
                {{tr("Dig on the left"),
                  tr("One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.")},
                 {tr("Dig on the right"),
                  tr("No acorns here, only coins. The squirrel cannot eat those, so you may keep them.")}}};
    case Surprise::Cricket:
        //: A band of musicians. The cricket is the insect.
        return {tr("A band of two"),
                tr("A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but "
                   "the coins pour in.")};
    case Surprise::Spider:
        return {
            tr("Eight busy needles"),
            tr("A spider slides down the rope with its knitting. It measures %1 twice and waits for your "
               "order."),
            {{tr("Order a scarf"), tr("With eight legs, it takes four minutes. The scarf is only slightly sticky.")},
             {tr("Order some lace"),
              tr("The lace is so fine that it sells at the market before you have put it down.")}}};
    case Surprise::Magpie:
        return {
            tr("The magpie’s offer"),
            tr("A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five"
               " more minutes."),
            {{tr("Take the pearls"), tr("%1 tries on the pearls while the magpie tells itself how lovely it looks.")},
             {tr("Take the coins"), tr("The magpie counts out the coins without once looking away from the mirror.")}}};
    case Surprise::Bat:
        return {tr("An upside-down guest"),
                tr("A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its "
                   "stay with a coin, dropped “up” to the floor.")};
    case Surprise::Coin:
        //: The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.
        return {tr("Heads or tails?"),
                tr("%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the"
                   " better side.")};
    case Surprise::Button:
        return {
            tr("A splendid button"),
            tr("%1 has found a big blue button, and has looked through all four holes. The view is the same in"
               " each."),
            {{tr("Sew it on a ribbon"), tr("A snip, a stitch, and the button is the middle of a very smart bow tie.")},
             {tr("Find its coat"),
              tr("It belongs to the postman, who has been chilly all week. He gives you a reward.")}}};
    case Surprise::Key:
        return {tr("The little brass key"),
                tr("%1 drags a brass key out from behind the skirting board. Only two things in the house are "
                   "locked."),
                {{tr("Try the money box"), tr("Click! It is full of coins that you hid so well you forgot them.")},
                 {tr("Try the old toy box"), tr("Creak! Inside is a little bell. %1 rings it until bedtime.")}}};
    case Surprise::Ring:
        return {tr("Something sparkly"),
                tr("%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking "
                   "for it for weeks."),
                {{tr("Post it to her"), tr("A thank-you card comes back, with a reward inside and a kiss for %1.")},
                 {tr("Take it round"),
                  tr("She is so happy that she threads some spare pearls into a rat-sized necklace.")}}};
    case Surprise::Marble:
        return {tr("The runaway marble"),
                tr("%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a "
                   "lost coin.")};
    case Surprise::Slipper:
        return {tr("The other slipper"),
                tr("So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it "
                   "back.")};
    case Surprise::Thimble:
        return {tr("A perfect fit"),
                tr("%1 has been through the sewing basket and found a thimble. You may think it is for fingers, "
                   "but it is clearly a helmet.")};
    case Surprise::Map:
        return {tr("A treasure map"),
                tr("%1 has found a treasure map and eaten only one corner. Two red crosses are left."),
                {{tr("Dig by the palm tree"), tr("A tin of coins! %1 is a little sad that it is not a tin of peas.")},
                 {tr("Dig by the water"),
                  tr("The treasure is a big pink seashell, with the sound of the sea still in it.")}}};
    case Surprise::Stamp:
        return {tr("A rare stamp"),
                tr("While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed "
                   "upside down!"),
                {{tr("Sell it"), tr("A collector pays well for it, and does not even mind the tooth mark.")},
                 {tr("Post a letter"), tr("A pen pal writes back, then comes to visit: a rat you have never met.")}}};
    case Surprise::Fossil:
        return {tr("A very old snail"),
                tr("At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the "
                   "museum buys it.")};
    case Surprise::Clover:
        return {tr("A four-leaf clover"),
                tr("%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win "
                   "a raffle.")};
    case Surprise::Seashell:
        return {tr("The sea in a shell"),
                tr("%1 finds a seashell and listens to it for ages. It has to come home with you, or you will "
                   "never hear how it ends.")};
    case Surprise::Pumpkin:
        return {tr("The great pumpkin"),
                tr("%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It "
                   "has not moved."),
                {{tr("Hollow it out"), tr("You add a door, and %1 has the only house in town with walls you can eat.")},
                 {tr("Take it to the fair"), tr("It wins a prize! You turn the nibbled side to the wall.")}}};
    case Surprise::Mitten:
        return {
            tr("The lost mitten"),
            tr("%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the "
               "tail."),
            {{tr("Make a hat"), tr("The thumb is just the right size for a beanie. You even add a bobble.")},
             {tr("Find its owner"), tr("You look for a child with one cold hand. The family gives you a reward.")}}};
    case Surprise::WishTreat:
        return {tr("Just a little something"),
                tr("%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up"
                   " in return.")};
    case Surprise::WishStroke:
        return {tr("An itchy spot"),
                tr("There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip"
                   " for good service.")};
    case Surprise::WishStory:
        return {tr("Once upon a time"),
                tr("%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.")};
    case Surprise::WishPhoto:
        return {tr("Ready for a close-up"),
                tr("%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for"
                   " the shop.")};
    case Surprise::WishFeather:
        return {tr("The mighty hunter"),
                tr("%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the "
                   "feather until it is caught.")};
    case Surprise::WishBall:
        //: An idiom for being alert. Any title about a ball will do.
        return {tr("On the ball"),
                tr("%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for "
                   "your rat to chase.")};
    case Surprise::WishFetch:
        return {tr("Anything a dog can do"),
                tr("%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for "
                   "your rat to fetch.")};
    case Surprise::WishForage:
        return {tr("A nose for clues"),
                tr("Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find "
                   "them.")};
    case Surprise::WishLesson:
        return {tr("Top of the class"),
                tr("%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win"
                   " the class prize.")};
    case Surprise::WishRearrange:
        return {tr("A change of scene"),
                tr("%1 has been frowning at the furniture all morning. Move something in the cage, and see what "
                   "coins were under it.")};
    case Surprise::WishDress:
        return {tr("Nothing to wear"),
                tr("Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or"
                   " a collar.")};
    case Surprise::WishCourse:
        //: After “Ready, steady, go!”, which starts a race.
        return {tr("Ready, steady, squeak!"),
                tr("%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze "
                   "together.")};
    case Surprise::Thunder:
        return {
            tr("A rumble of thunder"),
            tr("Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it."),
            {{tr("Build a shelter"), tr("A tissue box makes a soft, snug shelter. %1 decides to keep it for good.")},
             {tr("Cuddle up close"),
              tr("Everyone huddles together until the last rumble. Storms are good for friendships.")}}};
    case Surprise::PowerCut:
        return {tr("Lights out!"),
                tr("The power has gone off. You bump into everything, so %1 takes charge and leads the way by "
                   "whisker."),
                {{tr("Look under the sofa"), tr("You find the torch, and all the coins that ever rolled under there.")},
                 {tr("Try the cupboard"),
                  tr("No candles, but %1 finds an old teacup and is sitting in it when the lights come on.")}}};
    case Surprise::Rainbow:
        return {tr("The rainbow’s end"),
                tr("A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a "
                   "little gold.")};
    case Surprise::ShootingStar:
        return {tr("A shooting star"),
                tr("A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!"),
                {{tr("Wish for riches"),
                  tr("In the morning there are coins in the food bowl. %1 would have preferred breakfast.")},
                 {tr("Wish for a friend"),
                  tr("In the morning there is a scratch at the door. A rat you have never met says hello.")}}};
    case Surprise::Parcel:
        return {
            tr("A mystery parcel"),
            tr("A parcel has come, addressed to “The Rat”. %1 has already started on one corner."),
            {{tr("Open it"), tr("It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.")},
             {tr("Read the label"),
              tr("It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.")}}};
    case Surprise::Birthday:
        return {
            tr("A birthday, probably"),
            tr("%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake."),
            {{tr("Throw a party"),
              tr("There are games, peas and a party hat. %1 is already planning another for next week.")},
             {tr("Open the card"), tr("It is from Randy, who never forgets a rat. There is birthday money inside.")}}};
    case Surprise::Blossom:
        return {tr("Pink snow"),
                tr("The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands "
                   "neatly behind an ear.")};
    case Surprise::Heatwave:
        return {tr("Too hot to scurry"),
                tr("It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working."),
                {{tr("Make some shade"), tr("You weave a little straw hat. %1 turns slowly back into a rat.")},
                 {tr("Sell frozen peas"),
                  tr("The whole street queues at your stall. %1 guards the peas by lying on them.")}}};
    case Surprise::Leaves:
        return {tr("The big leaf pile"),
                tr("You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a "
                   "coin at the bottom.")};
    case Surprise::Snow:
        return {tr("Snow day"),
                tr("The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to "
                   "build."),
                {{tr("Build an igloo"),
                  tr("%1 loves it so much that you find one for the cage, of the kind that does not melt.")},
                 {tr("Build a snow rat"),
                  tr("It wins the street’s snow contest. You collect the prize, and %1 eats the nose.")}}};
    case Surprise::Escape:
        return {tr("The great escape"),
                tr("The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone "
                   "exploring!"),
                {{tr("Follow the prints"), tr("You find %1 behind the curtain, chatting to a rat you have never met.")},
                 {tr("Rattle the treat tin"), tr("%1 is back in two seconds, covered in fluff and carrying a coin.")}}};
    case Surprise::Zoomies:
        //: A pet’s sudden fit of happy running about.
        return {tr("The zoomies"),
                tr("%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and"
                   " out fall some coins.")};
    case Surprise::Sleepwalk:
        return {
            tr("The sleepwalker"),
            tr("%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important "
               "errand."),
            {{tr("Steer gently to bed"), tr("%1 climbs into your slipper instead, and snores. It is a rat bed now.")},
             {tr("Tiptoe behind"),
              tr("%1 leads you straight to some lost coins, and remembers nothing in the morning.")}}};
    case Surprise::SpringClean:
        return {tr("A good clear-out"),
                tr("%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. "
                   "You may have the money.")};
    case Surprise::Sleeve:
        return {
            tr("Up your sleeve"),
            tr("%1 has moved into the sleeve of your old jumper, and has no plans to come out this year."),
            {{tr("Give up the sleeve"),
              tr("You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.")},
             {tr("Tickle the far end"), tr("%1 shoots out like a cork, along with the coins you lost last winter.")}}};
    case Surprise::Hiccups:
        //: The sound of a hiccup.
        return {tr("Hic!"),
                tr("Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another."),
                {{tr("Offer some water"),
                  tr("One last huge hiccup bounces %1 off the bedding. There was a coin underneath!")},
                 {tr("Shout “Surprise!”"),
                  tr("It works! You put on a party hat to do it properly, and %1 gets to keep it.")}}};
    case Surprise::Memories:
        return {tr("The good old days"),
                tr("%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is "
                   "some forgotten money.")};
    case Surprise::Quarrel:
        return {tr("The last pea"),
                tr("There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. "
                   "Nobody is speaking."),
                {{tr("Cut it in half"),
                  tr("They check that the halves are equal, then munch side by side. That feels much better.")},
                 {tr("Toss a coin"),
                  tr("The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.")}}};
    case Surprise::Picnic:
        return {tr("A picnic for two"),
                tr("%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the "
                   "other, and end up closer than ever.")};
    case Surprise::Rescue:
        return {tr("To the rescue!"),
                tr("%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays "
                   "for the story.")};
    }
    Q_UNREACHABLE();
}

} // namespace ratcade::pet
