#include "widgets/rps/ladder/ladder_pictures.h"

#include "model/rps/character_habits.h"
#include "widgets/art/sketch.h"
#include "widgets/rps/art/character_painter.h"

#include <QImage>

namespace ratcade::rps {
namespace {

constexpr double TileSize = 100;

} // namespace

Picture silhouetteOf(Character character)
{
    return [picture = figureOf(character, Pose::Ready)](QPainter &painter, const QRectF &box) {
        const double ratio = painter.device()->devicePixelRatio() * std::abs(painter.worldTransform().m11());
        QImage image((box.size() * ratio).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        {
            QPainter shadow(&image);
            shadow.setRenderHint(QPainter::Antialiasing);
            picture(shadow, image.rect());
            shadow.setCompositionMode(QPainter::CompositionMode_SourceIn);
            shadow.fillRect(image.rect(), hue::Slate);
        }
        painter.drawImage(box, image);
    };
}

Picture beatenPortraitOf(Character character)
{
    return [character](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, {0, 0, 130, 100}, box);
        portraitOf(character)(painter, {0, 0, 100, 100});
        trophyOf(character)(painter, {82, 32, 48, 68});
    };
}

Picture habitPicture(Character character, Character opponent)
{
    QList<Round> rounds;
    for (const Throw yours : {Throw::Paper, Throw::Scissors, Throw::Paper, Throw::Rock}) {
        const Throw opening = rounds.isEmpty() ? Throw::Rock : throwThatLosesTo(rounds.constLast().opponent);
        rounds.append({yours, habitualThrow(character, rounds, yours).value_or(opening)});
    }
    return roundsPicture(rounds, opponent);
}

Picture roundsPicture(const QList<Round> &rounds, Character opponent)
{
    return [rounds, opponent](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, {0, 0, rounds.size() * TileSize, 2 * TileSize}, box);
        for (QRectF tile(0, 0, TileSize, TileSize); const Round round : rounds) {
            paintFaded(painter, tile.adjusted(12, 12, -12, -12), handPicture(round.player), 0.6);
            paintHand(painter, tile.translated(0, TileSize), round.opponent, handOf(opponent));
            tile.translate(TileSize, 0);
        }
    };
}

} // namespace ratcade::rps
