#include "widgets/rps/throw_words.h"

#include "widgets/theme/format.h"

namespace ratcade::rps {

QString ThrowWords::name(Throw shape)
{
    switch (shape) {
    case Throw::Rock:
        return tr("Rock");
    case Throw::Paper:
        return tr("Paper");
    case Throw::Scissors:
        return tr("Scissors");
    }
    return {};
}

QStringList ThrowWords::accepted(Throw shape)
{
    const EnumMap<Throw, QString> lists{
        //: Every word that a player might type for this throw, separated by "|". Never shown.
        {Throw::Rock, tr("rock", "typed")},
        //: Every word that a player might type for this throw, separated by "|". Never shown.
        {Throw::Paper, tr("paper", "typed")},
        //: Every word that a player might type for this throw, separated by "|". Never shown.
        {Throw::Scissors, tr("scissors", "typed")},
    };
    return Format::items(lists[shape]) << name(shape);
}

QString ThrowWords::reason(Round round)
{
    const bool isTie = round.outcome() == Outcome::Tie;
    switch (round.winningThrow()) {
    case Throw::Rock:
        return isTie ? tr("You both threw rock.") : tr("Rock smashes scissors.");
    case Throw::Paper:
        return isTie ? tr("You both threw paper.") : tr("Paper smothers rock.");
    case Throw::Scissors:
        return isTie ? tr("You both threw scissors.") : tr("Scissors cut paper.");
    }
    return {};
}

} // namespace ratcade::rps
