#include "widgets/art/symbols.h"

#include "widgets/theme/theme.h"

namespace ratcade {
namespace {

constexpr QRgb DeepGold = 0xdd9416;

} // namespace

void paintCoin(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintOutlined(painter, oval({}, 45, 45), QColor(Gold), 6);
    painter.strokePath(oval({}, 33, 33), roundPen(QColor(DeepGold), 4));
    painter.fillPath(oval({0, 9}, 13, 10), QColor(DeepGold));
    for (const QPointF toe : {QPointF(-17, -4), QPointF(-7, -14), QPointF(7, -14), QPointF(17, -4)})
        painter.fillPath(oval(toe, 5.5, 6.5), QColor(DeepGold));
}

void paintTrophy(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    for (const double side : {-1.0, 1.0}) {
        QPainterPath handle({side * 26, -32});
        handle.cubicTo({side * 52, -36}, {side * 46, -2}, {side * 18, 0});
        painter.strokePath(handle, roundPen(QColor(OutlineColour), 11));
        painter.strokePath(handle, roundPen(QColor(DeepGold), 5));
    }
    paintOutlined(painter, roundedBox({-6, 8, 12, 24}, 2), QColor(DeepGold));
    paintOutlined(painter, roundedBox({-24, 30, 48, 15}, 4), QColor(0x9a6340));
    QPainterPath cup({-29, -44});
    cup.lineTo(29, -44);
    cup.cubicTo({32, 34}, {-32, 34}, {-29, -44});
    paintOutlined(painter, cup, QColor(Gold));
    painter.fillPath(star({0, -18}, 15), QColor(0xfff6d8));
}

void paintTick(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    QPainterPath tick({-32, 4});
    tick.lineTo(-10, 28);
    tick.lineTo(33, -28);
    painter.strokePath(tick, roundPen(QColor(OutlineColour), 27));
    painter.strokePath(tick, roundPen(QColor(0x5fd07a), 15));
}

void paintWarningSign(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    const QPainterPath sign = polygon({{0, -35}, {39, 34}, {-39, 34}});
    painter.strokePath(sign, roundPen(QColor(OutlineColour), 21));
    painter.strokePath(sign, roundPen(QColor(Gold), 12));
    painter.fillPath(sign, QColor(Gold));
    paintLine(painter, {0, -14}, {0, 9}, OutlineColour, 10);
    painter.fillPath(oval({0, 26}, 6, 6), QColor(OutlineColour));
}

void paintMoreSymbol(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    for (const auto &[x, colour] : {std::pair<double, QRgb>(-30, 0xe8557c), {0, Gold}, {30, 0x4fb6a8}})
        paintOutlined(painter, oval({x, 0}, 11, 11), QColor(colour));
}

void paintSparkle(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, SymbolBox, box);
    paintOutlined(painter, star({}, 47, 10, 0.76), QColor(Gold), 5);
    paintLine(painter, {0, -19}, {0, 4}, OutlineColour, 12);
    painter.fillPath(oval({0, 21}, 7, 7), QColor(OutlineColour));
}

Picture withCornerBadge(const Picture &picture, const Picture &badge)
{
    return [=](QPainter &painter, const QRectF &box) {
        picture(painter, box);
        const double size = 0.5 * std::min(box.width(), box.height());
        badge(painter, {box.bottomRight() - QPointF(size, size), QSizeF(size, size)});
    };
}

Picture withBadge(const Picture &picture, const QString &text, std::optional<int> fixedHeight)
{
    return [=, bold = fontFor(TextStyle::Strong)](QPainter &painter, const QRectF &box) {
        const int height = fixedHeight ? *fixedHeight : scaledWithText(16);
        picture(painter, box);
        QFont font = bold;
        font.setPointSizeF(height / 2.0);
        QRectF badge(0, 0, std::max<double>(QFontMetricsF(font).horizontalAdvance(text) + height / 2.0, height),
                     height);
        badge.moveBottomRight(box.bottomRight() - QPointF(1, 1));
        const PainterScope scope(painter);
        paintOutlined(painter, roundedBox(badge, height / 2.0), QColor(Qt::white), 1);
        paintText(painter, badge, Qt::AlignCenter, text, font, OutlineColour);
    };
}

} // namespace ratcade
