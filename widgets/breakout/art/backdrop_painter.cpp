#include "widgets/breakout/art/backdrop_painter.h"

#include "model/breakout/arcade/part_motion.h"
#include "model/common/random.h"
#include "widgets/breakout/art/boss_painter.h"
#include "widgets/breakout/art/brick_painter.h"
#include "widgets/breakout/art/part_painter.h"
#include "widgets/breakout/field_painter.h"

namespace ratcade::breakout {
namespace {

void pantry(QPainter &painter, const QColor &shade)
{
    Random random(Seed{2});
    for (const double shelf : {190.0, 370.0, 550.0}) {
        painter.fillRect(QRectF(0, shelf, FieldWidth, 14), shade);
        for (int place = 0; place < 8; ++place) {
            const double height = random.real(50, 104);
            const QSizeF size(random.real(42, 66), height);
            const QRectF jar(QPointF(14 + place * 88 + random.real(0, 14), shelf - size.height()), size);
            painter.fillPath(roundedBox(jar, place % 3 == 0 ? 3 : 13), shade);
            painter.fillPath(roundedBox({jar.left() + 6, jar.top() - 11, jar.width() - 12, 9}, 3), shade);
            painter.fillPath(oval(jar.center(), jar.width() * 0.28, 12), shade.darker(118));
        }
    }
}

void garden(QPainter &painter, const QColor &shade)
{
    Random random(Seed{3});
    painter.fillPath(oval({590, 120}, 58, 58), shade);
    for (int blade = 0; blade < 46; ++blade) {
        const QPointF root(blade * 16, FieldHeight);
        const QPointF tip = root + QPointF{random.real(-40, 40), -random.real(70, blade % 9 == 4 ? 330 : 170)};
        QPainterPath leaf = curve(root - QPointF(8, 0), {root.x() - 6, tip.y() + 40}, tip);
        leaf.quadTo({root.x() + 4, tip.y() + 50}, root + QPointF(8, 0));
        painter.fillPath(leaf, shade);
        if (blade % 9 == 4)
            painter.fillPath(star(tip, 30, 9, 0.62), shade.lighter(116));
    }
    for (int firefly = 0; firefly < 22; ++firefly)
        painter.fillPath(oval({random.real(0, FieldWidth), random.real(60, 520)}, 2, 2), QColor(0x6f8a45));
}

void sewer(QPainter &painter, const QColor &shade)
{
    for (int row = 0; row < 16; ++row) {
        for (int column = -1; column < 9; ++column)
            painter.strokePath(roundedBox({column * 84.0 + row % 2 * 42, row * 40.0, 84, 40}, 4),
                               QPen(withAlpha(shade, 0.5), 2));
    }
    painter.fillPath(oval({360, 560}, 170, 190), shade);
    painter.fillPath(oval({360, 566}, 146, 168), shade.darker(190));
    for (const double x : {46.0, 674.0}) {
        painter.fillRect(QRectF(x - 16, 0, 32, FieldHeight), shade);
        for (const double y : {120.0, 330.0, 520.0})
            painter.fillPath(roundedBox({x - 23, y, 46, 18}, 4), shade.lighter(118));
    }
    painter.fillRect(QRectF(0, 572, FieldWidth, 68), QColor(0x14424f));
}

void attic(QPainter &painter, const QColor &shade)
{
    painter.fillPath(oval({360, 250}, 84, 84), shade.lighter(112));
    paintLine(painter, {276, 250}, {444, 250}, shade.darker(150), 8);
    paintLine(painter, {360, 166}, {360, 334}, shade.darker(150), 8);
    for (const double side : {-1.0, 1.0}) {
        for (const double drop : {0.0, 150.0})
            paintLine(painter, {360, drop - 90}, {360 + side * 420, drop + 270}, shade, 26);
    }
    for (const QRectF box :
         {QRectF(20, 520, 150, 120), QRectF(50, 446, 92, 70), QRectF(560, 548, 140, 92), QRectF(470, 584, 84, 56)})
        painter.fillPath(roundedBox(box, 5), shade);
}

void moon(QPainter &painter, const QColor &shade)
{
    Random random(Seed{5});
    for (int count = 0; count < 110; ++count) {
        const QPointF centre{random.real(0, FieldWidth), random.real(0, 540)};
        painter.fillPath(star(centre, random.real(1.5, 4), 4, 0.35), QColor(0x5d6394));
    }
    painter.fillPath(oval({120, 400}, 44, 44), QColor(0x23437a));
    painter.fillPath(Capsule{{104, 386}, 14, {132, 412}, 9}.path(), QColor(0x27605f));
    painter.fillPath(oval({360, 900}, 700, 372), shade);
    for (const QPointF crater : {QPointF(130, 604), QPointF(330, 562), QPointF(470, 618), QPointF(610, 586)})
        painter.fillPath(oval(crater, 42, 11), shade.darker(128));
}

struct Scenery
{
    Backdrop id;
    QRgb top;
    QRgb bottom;
    QRgb shade;
    void (*paint)(QPainter &, const QColor &);
};

/// The city is the classic game's sky.
constexpr Table<Scenery> Sceneries{
    {Backdrop::City, 0x15102e, 0x4a2a6b, 0, nullptr},         {Backdrop::Pantry, 0x24141c, 0x3d2224, 0x46292a, pantry},
    {Backdrop::Garden, 0x0b1a2a, 0x133a3a, 0x174538, garden}, {Backdrop::Sewer, 0x0e1722, 0x15293a, 0x1f3646, sewer},
    {Backdrop::Attic, 0x1d1428, 0x33203a, 0x3b2843, attic},   {Backdrop::Moon, 0x07081c, 0x191c42, 0x3b3d5e, moon},
};

/// In field units. Creatures are larger than life, or they would be specks.
void paintMiniature(QPainter &painter, const Part &part, QSizeF cellSize)
{
    constexpr double SymbolRadius = 42;
    for (const Piece &piece : piecesOf(part, 0, cellSize)) {
        if (PartKinds[part.kind].isOfBricks)
            painter.fillRect(piece.box, colourOf(part.brick));
        else if (part.kind == PartKind::Boss)
            bossPicture(part.boss)(painter, piece.box.marginsAdded(QMarginsF() + BossOverhang));
        else
            partPicture(part.kind)(painter, squareAround(piece.box.center(), SymbolRadius));
    }
}

} // namespace

void paintBackdrop(QPainter &painter, Backdrop backdrop)
{
    const Scenery &scenery = Sceneries[backdrop];
    const PainterScope scope(painter);
    painter.setClipRect(FieldRect, Qt::IntersectClip);
    if (!scenery.paint) {
        paintSky(painter);
        return;
    }
    QLinearGradient ground(0, 0, 0, FieldHeight);
    ground.setColorAt(0, scenery.top);
    ground.setColorAt(1, scenery.bottom);
    painter.fillRect(FieldRect, ground);
    scenery.paint(painter, scenery.shade);
}

Picture levelPicture(const Level &level, Backdrop backdrop)
{
    return [level, backdrop](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter);
        painter.fillPath(roundedBox(box, 6), QColor(Sceneries[backdrop].bottom).darker(130));
        const QRectF room = box.adjusted(4, 4, -4, -4);
        const double width = room.width() / level.columns;
        const double height = std::min(width / 2, room.height() / level.rows());
        for (int row = 0; row < level.rows(); ++row) {
            for (int column = 0; column < level.columns; ++column) {
                if (const auto brick = level.at(row, column).brick) {
                    const QColor colour = colourOf(*brick);
                    painter.fillRect(
                        QRectF(room.left() + column * width, room.top() + row * height, width * 0.9, height * 0.85),
                        isUnseen(*brick, infoOf(*brick).hits) ? colour.darker(260) : colour);
                }
            }
        }
        const double zoom = room.width() / FieldWidth;
        painter.setClipRect(box, Qt::IntersectClip);
        painter.translate(room.topLeft());
        painter.scale(zoom, zoom);
        for (const Part &part : level.parts) {
            if (part.kind != PartKind::Cheese) // it is there to be found
                paintMiniature(painter, part, QSizeF(width, height) / zoom);
        }
    };
}

} // namespace ratcade::breakout
