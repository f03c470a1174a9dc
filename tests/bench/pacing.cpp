// Plays whole months on the models, as a casual and as a keen player, and times every way of earning money.
// It fails if a promise of docs/household.md does not hold.

#include "tests/bench/pacing_player.h"

#include <QTextStream>

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

constexpr double Minute = 60;
constexpr double Hour = 3600;
constexpr std::array Seeds{Seed{1}, Seed{2}, Seed{3}};

QString tableRow(const QStringList &cells)
{
    return u"| "_s + cells.join(u" | "_s) + u" |\n"_s;
}

/// The lowest and the highest over the seeds.
template <typename Measure>
QString spanOf(const QList<PacingResult> &results, Measure measure)
{
    const auto [low, high] = std::ranges::minmax(results, {}, measure);
    const auto text = [&](const PacingResult &result) {
        return QString::number(qRound(double(std::invoke(measure, result))));
    };
    return text(low) == text(high) ? text(low) : text(low) + u" to "_s + text(high);
}

bool printPacing(QTextStream &out)
{
    out << tableRow({u"Player"_s, u"Longest wait in the first 3 h, min"_s, u"Hours to buy all"_s, u"Days to buy all"_s,
                     u"Days to own and meet all"_s, u"Rats lost"_s});
    bool holds = true;
    for (const PlayStyle &style : {Keen, Casual}) {
        QList<PacingResult> results;
        for (const Seed seed : Seeds) {
            const PacingResult &result = results.emplace_back(PacingPlayer(style, seed).playUntilDone());
            holds &= result.longestWait < 15 * Minute && result.ratsLost == 0 && result.secondsToBuyAll >= 20 * Hour &&
                     result.daysToMeetAll >= 30;
        }
        out << tableRow({style.name.toString(),
                         spanOf(results, [](const auto &result) { return result.longestWait / Minute; }),
                         spanOf(results, [](const auto &result) { return result.secondsToBuyAll / Hour; }),
                         spanOf(results, &PacingResult::daysToBuyAll), spanOf(results, &PacingResult::daysToMeetAll),
                         spanOf(results, &PacingResult::ratsLost)})
            << Qt::flush;
    }
    return holds;
}

/// In dollars a minute, over an hour of nothing but \a play.
double rateOf(const std::function<void(PacingPlayer &)> &play)
{
    PacingPlayer player(Keen, Seed{1});
    player.careForOneDay(); // buys the first toy
    const Money before = player.balance();
    while (player.seconds() < Hour)
        play(player);
    return (player.balance() - before).dollars / (player.seconds() / Minute);
}

bool printRates(QTextStream &out)
{
    using rps::Character;
    const auto series = [](Character opponent, int games, double secondsPerThrow) {
        return [=](PacingPlayer &player) { player.playSeries(opponent, games, secondsPerThrow); };
    };
    const auto rat = [](pet::MiniGame game) { return [game](PacingPlayer &player) { player.farmPrizes(game); }; };
    const QList<std::pair<QString, std::function<void(PacingPlayer &)>>> ways{
        {u"The campaign on Normal"_s, &PacingPlayer::playCampaignLevel},
        {u"Its first level, again and again"_s, &PacingPlayer::replayFirstLevel},
        {u"A home-made level of 1,600 fire bricks"_s, &PacingPlayer::playHomeMadeLevel},
        {u"Classic"_s, &PacingPlayer::playClassic},
        {u"1-2-3 against Marmalade, 80 throws a second"_s, series(Character::Copycat, 999, 1.0 / 80)},
        {u"The same, 2 a second"_s, series(Character::Copycat, 999, 0.5)},
        {u"The Computer, 80 a second"_s, series(Character::Random, 999, 1.0 / 80)},
        {u"The Computer, 2 a second"_s, series(Character::Random, 25, 0.5)},
        {u"The rat's number game, 2 clicks a second"_s, rat(pet::MiniGame::GuessNumber)},
        {u"The rat's duel, 2 clicks a second"_s, rat(pet::MiniGame::RockPaperScissors)},
    };
    out << '\n' << tableRow({u"Way of playing"_s, u"$ a minute"_s, u"To the campaign"_s});
    const double campaign = rateOf(ways.first().second);
    bool holds = true;
    for (const auto &[name, play] : ways) {
        const double rate = rateOf(play);
        holds &= rate <= 3 * campaign;
        out << tableRow({name, QString::number(qRound(rate)), QString::number(rate / campaign, 'f', 1)}) << Qt::flush;
    }
    return holds;
}

} // namespace

int main()
{
    QTextStream out(stdout);
    const bool areRatesFair = printRates(out);
    out << '\n';
    return printPacing(out) && areRatesFair ? 0 : 1;
}
