#include "widgets/breakout/part_figures.h"

#include "model/breakout/arcade/brick_field.h"
#include "model/breakout/geometry.h"
#include "widgets/breakout/art/boss_painter.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/art/part_painter.h"

namespace ratcade::breakout {
namespace {

constexpr double PartFramesPerSecond = 8;
/// Wings and legs reach beyond what balls hit.
constexpr double PartOverhang = 7;

Picture mirroredIf(bool isMirrored, const Picture &picture)
{
    return [=](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter);
        if (isMirrored)
            painter.setTransform(QTransform(-1, 0, 0, 1, 2 * box.center().x(), 0), true);
        picture(painter, box);
    };
}

void addGusts(std::vector<FieldFigure> &figures, const ShownPart &shown, const QRectF &area)
{
    constexpr QSizeF Gust(48, 16);
    constexpr double AreaPerGust = 9000;
    constexpr double Speed = 150;
    constexpr double GoldenShare = 0.618; // spreads them evenly, with no pattern to see
    const bool blowsLeft = shown.part.to.x() < shown.part.from.x();
    const double way = std::max(area.width() - Gust.width(), 1.0);
    const int count = std::clamp(qRound(area.width() * area.height() / AreaPerGust), 2, 12);
    for (int index = 0; index < count; ++index) {
        const double gone = std::fmod(index * GoldenShare * way + shown.seconds * Speed, way);
        const QPointF corner(blowsLeft ? way - gone : gone, (area.height() - Gust.height()) * index / (count - 1));
        figures.push_back(
            {{FieldSprite::Gust, blowsLeft}, {area.topLeft() + corner, Gust}, mirroredIf(blowsLeft, paintGust)});
    }
}

void addWire(std::vector<FieldFigure> &figures, QPointF from, QPointF to)
{
    constexpr double Pitch = 16;
    const int count = std::min(qRound(length(to - from) / Pitch), 24);
    for (int dot = 1; dot <= count; ++dot) {
        figures.push_back({FieldSprite::Wire, squareAround(from + (to - from) * dot / count, dot == count ? 7 : 2.5),
                           [](QPainter &painter, const QRectF &box) {
                               painter.fillPath(oval(box.center(), box.width() / 2, box.height() / 2),
                                                QColor(0xff6b6b));
                           }});
    }
}

} // namespace

void addFigures(std::vector<FieldFigure> &figures, const ShownPart &shown, QSizeF cellSize)
{
    constexpr double Moment = 0.02;
    const Part &part = shown.part;
    const QList<Piece> pieces = piecesOf(part, shown.seconds, cellSize);
    for (qsizetype index = 0; index < pieces.size() && part.kind != PartKind::Boss; ++index) {
        const int hits = shown.hits.value(index, infoOf(part.brick).hits);
        const QRectF box = pieces[index].extent();
        if (hits < 0)
            continue;
        if (PartKinds[part.kind].isOfBricks) {
            figures.push_back(
                {{FieldSprite::Brick, part.brick, hits}, box, [part, hits](QPainter &painter, const QRectF &place) {
                     paintArcadeBrick(painter, place, part.brick, hits);
                 }});
        } else if (part.kind == PartKind::Wind) {
            addGusts(figures, shown, box);
        } else {
            if (part.kind == PartKind::Switch)
                addWire(figures, box.center(), centreOf(part.to, cellSize));
            const int frame = shown.isStill ? 0 : static_cast<int>(shown.seconds * PartFramesPerSecond) % PartFrames;
            const int pair = part.kind == PartKind::Portal ? shown.pair : 0;
            const bool goesLeft = piecesOf(part, shown.seconds + Moment, cellSize)[index].extent().x() < box.x();
            figures.push_back({{FieldSprite::Part, part.kind, (pair * PartFrames + frame) * 2 + int{goesLeft}},
                               box.marginsAdded(QMarginsF() + PartOverhang),
                               mirroredIf(goesLeft, partPicture(part.kind, frame, pair))});
        }
    }
}

void paintParts(QPainter &painter, const Level &level, double seconds)
{
    const QSizeF cellSize(FieldWidth / level.columns, BrickField::rowHeightFor(level.rows() + 1, level.columns));
    std::vector<FieldFigure> figures;
    for (int pair = 0; const Part &part : level.parts) {
        addFigures(figures, {part, seconds, pair}, cellSize);
        pair += int{part.kind == PartKind::Portal};
        if (part.kind == PartKind::Boss) {
            const QRectF body = piecesOf(part, seconds, cellSize).constFirst().box;
            figures.push_back(
                {FieldSprite::Boss, body.marginsAdded(QMarginsF() + BossOverhang), bossPicture(part.boss)});
        }
    }
    for (const FieldFigure &figure : figures)
        figure.picture(painter, figure.box);
}

} // namespace ratcade::breakout
