#include "tests/support/throw_sequences.h"

#include <string_view>

namespace ratcade::test {
namespace {

constexpr std::string_view EnglishPage =
    "the miller kept a lamp burning in the loft all through the winter, because he believed that the light would keep "
    "the rats away from his grain. it did nothing of the kind. they found that it made the place a good deal warmer, "
    "and by the end of the year there were four families living behind the sacks. the oldest of them was a grey mother "
    "with a torn ear, who had come up the river on a barge and had seen something of the world. she taught the young "
    "ones to walk along the beams, to wait until the wheel had stopped before they crossed the floor, and never to "
    "take "
    "more from one sack than a man would fail to notice. for a long time this worked very well. then one morning in "
    "the spring the miller's daughter climbed the ladder with a book under her arm, looking for somewhere quiet to "
    "read, and sat down within a yard of the nest. nobody moved. after an hour she took a piece of bread from her "
    "pocket, broke off the crust, and laid it on the boards beside her without lifting her eyes from the page. she "
    "came "
    "back the next day, and the day after that, and each time the crust was left a little nearer to her hand. when her "
    "father asked what she did up there for so long, she told him that she was studying, which was true enough. by "
    "harvest she could tell every one of them from the others, and they knew the sound of her step on the stairs. "
    "years later, when the mill was hers, people often wondered why she would not have a cat about the house, and why "
    "there was always a light in the window under the roof.";

} // namespace

QList<rps::Throw> cycleOfEveryFour(Random &random)
{
    // Each sequence of four leads from its first three throws to its last three. This is Hierholzer's way to find a
    // round trip that takes every one of them once.
    constexpr int Triples = 27;
    QList<QList<int>> untaken(Triples, {0, 1, 2});
    QList<int> path{random.between(0, Triples - 1)};
    QList<rps::Throw> cycle;
    while (!path.isEmpty()) {
        if (QList<int> &exits = untaken[path.last()]; exits.isEmpty())
            cycle.prepend(rps::AllThrows[path.takeLast() % 3]);
        else
            path.append((path.last() * 3 + exits.takeAt(random.between(0, int(exits.size()) - 1))) % Triples);
    }
    cycle.removeLast(); // the trip ends where it began
    return cycle;
}

QList<rps::Throw> throwsFromEnglish()
{
    QList<rps::Throw> throws;
    for (const char letter : EnglishPage) {
        if (letter >= 'a' && letter <= 'z')
            throws.append(rps::AllThrows[(letter - 'a') % 3]);
    }
    return throws;
}

} // namespace ratcade::test
