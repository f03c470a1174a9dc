#include "widgets/achievements/achievement_labels.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/pet/art/furnishing_painter.h"
#include "widgets/pet/art/pet_symbols.h"
#include "widgets/pet/art/prop_painter.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/pet/art/toy_painter.h"
#include "widgets/rps/art/hand_painter.h"

namespace ratcade {
namespace {

void paintBolt(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, {-50, -50, 100, 100}, box);
    paintOutlined(painter, polygon({{14, -46}, {-30, 8}, {-4, 8}, {-14, 46}, {30, -10}, {4, -10}}), QColor(Gold), 5);
}

} // namespace

QString AchievementLabels::title(Achievement achievement)
{
    return describe(achievement).title;
}

QString AchievementLabels::condition(Achievement achievement)
{
    return describe(achievement).condition;
}

Picture AchievementLabels::medal(Achievement achievement, bool isEarned)
{
    return [picture = describe(achievement).picture, isEarned](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, {-50, -50, 100, 100}, box);
        if (isEarned)
            paintOutlined(painter, star({}, 48, 14, 0.88), QColor(Gold));
        painter.fillPath(oval({}, 37, 37), isEarned ? QColor(0xfff6e0) : QColor(0xcfc9d4));
        picture(painter, squareAround({}, 27));
        if (isEarned) {
            paintOutlined(painter, oval({32, 32}, 15, 15), QColor(0x2f9e63));
            paintLine(painter, {25, 32}, {30, 38}, Qt::white, 4.5);
            paintLine(painter, {30, 38}, {39, 26}, Qt::white, 4.5);
        }
    };
}

AchievementLabels::Description AchievementLabels::describe(Achievement achievement)
{
    using enum Achievement;
    using namespace pet;
    const int goal = goalOf(achievement);
    switch (achievement) {
    case NewFriend:
        return {tr("New Friend"), tr("Adopt a rat."), facePicture(RatLook::of(Breed::Brown, LifeStage::Kitten))};
    case FirstToy:
        return {tr("First Toy"), tr("Buy your rat a toy."), paintPlaySymbol};
    case ToyCollector:
        return {tr("Toy Collector"), tr("Give one rat all its toys."), toyPicture(Toy::ExerciseWheel)};
    case FavouriteFound:
        return {tr("Gourmet"), tr("Find a rat’s favourite treat."), treatPicture(Treat::Blueberry)};
    case FirstTrick:
        return {tr("Show-off"), tr("Ask your rat for a trick."), paintTrickSymbol};
    case BestFriends:
        return {tr("Best Friends"), tr("Build the strongest bond there is."), paintBondSymbol};
    case PictureOfHealth:
        return {tr("Bright-eyed"), tr("Fill health and happiness at the same time."), paintHappinessSymbol};
    case GoldenYears:
        return {tr("Golden Years"), tr("Care for one rat for %Ln day(s).", nullptr, ElderFrom),
                facePicture(RatLook::of(Breed::Grey, LifeStage::Elder))};
    case Storyteller:
        return {tr("Storyteller"), tr("Collect %L1 different stories in the scrapbook.").arg(goal), paintAlbumSymbol};
    case LuckyGuess:
        return {tr("Lucky Guess"), tr("Find your rat’s number within %Ln guess(es).", nullptr, goal),
                toyPicture(Toy::String)};
    case Decorator:
        return {tr("Rat Palace"), tr("Buy every furnishing for the cage."), furnishingPicture(Furnishing::MirrorBall)};
    case PocketMoney:
        return {tr("Pocket Money"), tr("Win money in Breakout or Rock Paper Scissors."), paintCoin};
    case BreakOut:
        return {tr("Over the Wall"), tr("Get the ball above the classic wall."), breakout::paintBreakoutSymbol};
    case ChainReaction:
        return {tr("Chain Reaction"), tr("Break %Ln brick(s) without touching the paddle.", nullptr, goal),
                breakout::paintBreakoutSymbol};
    case Demolition:
        return {tr("Demolition"), tr("Win a classic game of Breakout."), paintTrophy};
    case Flawless:
        return {tr("Flawless"), tr("Win classic Breakout without a miss."), paintTrickSymbol};
    case Lightning:
        return {tr("Lightning"), tr("Clear a wall of at least %Ln brick(s) at top speed.", nullptr, goal), paintBolt};
    case SeriesWinner:
        return {tr("Upper Hand"), tr("Take a series of rock paper scissors."), rps::handPicture(rps::Throw::Paper)};
    case HatTrick:
        return {tr("Hat Trick"), tr("Win %Ln game(s) of a series in a row.", nullptr, goal),
                rps::handPicture(rps::Throw::Scissors)};
    case Unbeaten:
        return {tr("Unbeaten"), tr("Take a series of at least %Ln game(s) without losing one.", nullptr, goal),
                paintTrophy};
    case Marathon:
        return {tr("Marathon"), tr("Finish a series of at least %Ln game(s).", nullptr, goal),
                rps::handPicture(rps::Throw::Rock)};
    }
    return {};
}

} // namespace ratcade
