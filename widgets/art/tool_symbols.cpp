#include "widgets/art/tool_symbols.h"

#include "widgets/art/symbols.h"

#include <QGuiApplication>

namespace ratcade {
namespace {

constexpr double Outline = 6;
constexpr QRgb Sky = 0x62c5f5;
constexpr QRgb Leaf = 0x5fd07a;
constexpr QRgb Coral = 0xff7d8a;
constexpr QRgb Paper = 0xfff6e8;
constexpr QRgb Tin = 0xb9c2d8;

void paintShape(QPainter &painter, const QPainterPath &shape, QRgb colour)
{
    paintOutlined(painter, shape, QColor(colour), Outline);
}

void paintThickLine(QPainter &painter, const QPainterPath &line, QRgb colour, double width)
{
    painter.strokePath(line, roundPen(QColor(OutlineColour), width + 2 * Outline));
    painter.strokePath(line, roundPen(QColor(colour), width));
}

/// Paints \a picture, which points back in a left-to-right language.
Picture headed(Heading heading, void (*picture)(QPainter &))
{
    return [heading, picture](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, SymbolBox, box);
        if ((heading == Heading::Onward) == QGuiApplication::isLeftToRight())
            painter.scale(-1, 1);
        picture(painter);
    };
}

} // namespace

void paintPen(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    painter.rotate(45);
    paintShape(painter, roundedBox({-15, -54, 30, 30}, 8), Coral);
    paintShape(painter, roundedBox({-15, -34, 30, 58}, 0), Gold);
    paintShape(painter, polygon({{-15, 24}, {15, 24}, {0, 56}}), Paper);
}

void paintRectangle(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintShape(painter, roundedBox({-38, -28, 76, 56}, 3), Sky);
    for (const double side : {-1.0, 1.0})
        paintShape(painter, oval(QPointF(35, 27) * side, 11, 11), Paper);
}

void paintBucket(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintJoined(painter, {{{35, 6}, 1, {35, 32}, 9}}, QColor(Sky), Outline - 1);
    painter.translate(-9, 2);
    painter.rotate(40);
    paintShape(painter, polygon({{-29, -28}, {29, -28}, {22, 30}, {-22, 30}}), Tin);
    paintShape(painter, oval({0, -28}, 29, 11), Sky);
}

void paintPipette(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    painter.rotate(45);
    paintShape(painter, polygon({{-11, -16}, {11, -16}, {11, 32}, {0, 58}, {-11, 32}}), Sky);
    paintShape(painter, roundedBox({-14, -56, 28, 40}, 14), Coral);
    paintShape(painter, roundedBox({-23, -24, 46, 15}, 5), Coral);
}

void paintEraser(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    painter.rotate(-35);
    paintShape(painter, roundedBox({-44, -22, 88, 44}, 9), Paper);
    paintShape(painter, roundedBox({-12, -22, 56, 44}, 5), Coral);
}

void paintMirror(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintShape(painter, polygon({{-10, -36}, {-10, 34}, {-46, 34}}), Gold);
    paintShape(painter, polygon({{10, -36}, {10, 34}, {46, 34}}), Sky);
}

void paintPlus(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    QPainterPath plus = curve({-30, 0}, {}, {30, 0});
    plus.addPath(curve({0, -30}, {}, {0, 30}));
    paintThickLine(painter, plus, Leaf, 17);
}

void paintTwins(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintShape(painter, roundedBox({-44, -38, 64, 52}, 8), Paper);
    paintShape(painter, roundedBox({-20, -14, 64, 52}, 8), Sky);
}

void paintBin(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintShape(painter, roundedBox({-12, -45, 24, 16}, 5), Tin);
    paintShape(painter, polygon({{-30, -22}, {30, -22}, {24, 44}, {-24, 44}}), Tin);
    paintShape(painter, roundedBox({-38, -34, 76, 15}, 6), Coral);
    for (const double x : {-9.0, 9.0})
        paintLine(painter, {x, -3}, {x, 29}, OutlineColour, Outline);
}

void paintLabelTag(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    painter.rotate(-25);
    paintShape(painter, polygon({{-48, 0}, {-24, -25}, {40, -25}, {40, 25}, {-24, 25}}), Gold);
    painter.fillPath(oval({-25, 0}, 6, 6), QColor(OutlineColour));
    for (const double y : {-8.0, 8.0})
        paintLine(painter, {-6, y}, {26, y}, OutlineColour, Outline);
}

void paintPlayTriangle(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintShape(painter, polygon({{-28, -36}, {36, 0}, {-28, 36}}), Paper);
}

void paintRobot(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    for (const double side : {-1.0, 1.0})
        paintShape(painter, oval({side * 28, -26}, 17, 17), Coral);
    paintShape(painter, roundedBox({-36, -22, 72, 62}, 14), Tin);
    for (const double side : {-1.0, 1.0})
        painter.fillPath(roundedBox(squareAround({side * 15, 1}, 7), 2), QColor(OutlineColour));
    paintLine(painter, {-12, 23}, {12, 23}, OutlineColour, Outline);
}

Picture arrowPicture(Heading heading)
{
    return headed(heading, [](QPainter &painter) {
        paintShape(painter, polygon({{-44, 0}, {-4, -37}, {-4, -15}, {40, -15}, {40, 15}, {-4, 15}, {-4, 37}}), Gold);
    });
}

Picture turningArrowPicture(Heading heading)
{
    return headed(heading, [](QPainter &painter) {
        QPainterPath arrow({-46, -12});
        arrow.lineTo(-10, -43);
        arrow.lineTo(-10, -26);
        arrow.cubicTo({44, -28}, {58, 16}, {26, 44});
        arrow.cubicTo({32, 14}, {18, 2}, {-10, 2});
        arrow.lineTo(-10, 19);
        arrow.closeSubpath();
        paintShape(painter, arrow, Sky);
    });
}

} // namespace ratcade
