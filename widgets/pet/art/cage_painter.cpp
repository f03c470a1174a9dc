#include "widgets/pet/art/cage_painter.h"

#include "model/common/random.h"

#include <cmath>

namespace ratcade::pet {
namespace {

constexpr double TrayTop = 530;
constexpr double BarPitch = 50;
constexpr QRectF Pane(392, 34, 216, 150);
constexpr QPointF SunCentre(552, 72);
constexpr std::array Stars{QPointF(410, 60), QPointF(456, 84), QPointF(590, 138), QPointF(444, 146)};

void paintWindow(QPainter &painter, bool isDark)
{
    const QColor frame = isDark ? QColor(0x6d6194) : QColor(0xfffdf6);
    painter.fillPath(roundedBox(Pane.adjusted(-10, -10, 10, 10), 16), frame);
    QLinearGradient sky(Pane.topLeft(), Pane.bottomLeft());
    sky.setColorAt(0, isDark ? QColor(0x24245c) : QColor(0x9fd8f5));
    sky.setColorAt(1, isDark ? QColor(0xb5679a) : QColor(0xe2f5fb));
    painter.fillPath(roundedBox(Pane, 8), sky);
    painter.fillPath(oval(SunCentre, 21, 21), isDark ? QColor(0xfff1c9) : QColor(0xffd95e));
    if (isDark) {
        for (const QPointF twinkle : Stars)
            painter.fillPath(star(twinkle, 6, 4, 0.35), QColor(0xfff1c9));
    } else {
        paintJoined(painter, {{{420, 86}, 11, {470, 86}, 11}, {{436, 77}, 13, {452, 73}, 16}}, Qt::white, 0, Qt::white);
    }
    paintLine(painter, {Pane.center().x(), Pane.top()}, {Pane.center().x(), Pane.bottom()}, frame, 7);
    paintLine(painter, {Pane.left(), 116}, {Pane.right(), 116}, frame, 7);
}

void paintBars(QPainter &painter, const QRectF &view, bool isDark)
{
    const QColor wire = isDark ? QColor(0x756c9e) : QColor(0xffffff);
    const QColor shade = withAlpha(isDark ? 0x15102e : 0x5f8f96, 0.22);
    const int first = static_cast<int>(std::floor(view.left() / BarPitch));
    for (int bar = first; bar * BarPitch < view.right(); ++bar) {
        const QRectF rod(bar * BarPitch + BarPitch / 2 - 2, view.top(), 4, BeddingTop + 10 - view.top());
        painter.fillRect(rod.translated(2.5, 0), shade);
        painter.fillRect(rod, wire);
    }
    for (const double y : {8.0, 232.0}) {
        painter.fillRect(QRectF(view.left(), y + 3, view.width(), 6), shade);
        painter.fillRect(QRectF(view.left(), y, view.width(), 6), wire);
    }
}

void paintBedding(QPainter &painter, const QRectF &view, bool isDark)
{
    constexpr double Mound = 62;
    constexpr int ShavingsPerMound = 11;
    const QColor shaving = isDark ? QColor(0xc7a37c) : QColor(0xf6dca8);
    const int first = static_cast<int>(std::floor(view.left() / Mound));
    const int last = static_cast<int>(view.right() / Mound);

    QPainterPath heap({first * Mound, view.bottom()});
    heap.lineTo(first * Mound, BeddingTop + 6);
    for (int mound = first; mound <= last; ++mound)
        heap.quadTo((mound + 0.5) * Mound, BeddingTop - (mound % 2 == 0 ? 16 : 6), (mound + 1) * Mound, BeddingTop + 6);
    heap.lineTo((last + 1) * Mound, view.bottom());
    QLinearGradient depth(0, BeddingTop, 0, TrayTop);
    depth.setColorAt(0, shaving.darker(110));
    depth.setColorAt(1, shaving.lighter(103));
    painter.fillPath(heap, depth);

    // Each mound has its own seed, so that resizing the view moves no shavings.
    QPainterPath dark;
    QPainterPath light;
    for (int mound = first; mound <= last; ++mound) {
        Random random(Seed{static_cast<std::uint64_t>(mound + 1000)});
        for (int count = 0; count < ShavingsPerMound; ++count) {
            const QPointF start{(mound + random.real(0, 1)) * Mound, random.real(BeddingTop + 14, TrayTop)};
            const QPointF end = start + QPointF{random.real(9, 19), random.real(-5, 5)};
            (count % 2 == 0 ? dark : light)
                .addPath(curve(start, (start + end) / 2 + QPointF(0, random.real(-8, 8)), end));
        }
    }
    painter.strokePath(dark, roundPen(shaving.darker(120), 3));
    painter.strokePath(light, roundPen(shaving.lighter(114), 3.5));
}

} // namespace

void paintCage(QPainter &painter, const QRectF &view, bool isDark)
{
    painter.fillRect(view, isDark ? QColor(0x3d3560) : QColor(0xcdebe4));
    paintWindow(painter, isDark);
    paintBars(painter, view, isDark);
    paintBedding(painter, view, isDark);
}

void paintNightInWindow(QPainter &painter, double darkness)
{
    painter.fillPath(roundedBox(Pane, 8), withAlpha(0x120e3a, 0.8 * darkness));
    const QColor light = withAlpha(0xfff1c9, darkness);
    painter.fillPath(oval(SunCentre, 22, 22), light);
    for (const QPointF twinkle : Stars)
        painter.fillPath(star(twinkle, 8, 4, 0.35), light);
}

void paintTray(QPainter &painter, const QRectF &view)
{
    const QColor plastic(0x4f9fc4);
    painter.fillRect(QRectF(view.left(), TrayTop, view.width(), view.bottom() - TrayTop), plastic);
    painter.fillRect(QRectF(view.left(), TrayTop, view.width(), 12), plastic.lighter(125));
    painter.fillRect(QRectF(view.left(), TrayTop - 2, view.width(), 3), QColor(OutlineColour));
}

void paintHide(QPainter &painter, Layer layer)
{
    const QColor shell(0xb0714a);
    QPainterPath door({-52, 0});
    door.cubicTo({-58, -132}, {78, -132}, {72, 0});
    door.closeSubpath();
    if (layer == Layer::Back) {
        paintShadow(painter, {0, -1}, 112, 11);
        painter.fillPath(door, QColor(0x4a302d));
        return;
    }
    QPainterPath dome({-102, 0});
    dome.cubicTo({-112, -204}, {112, -204}, {102, 0});
    dome.lineTo(72, 0);
    dome.cubicTo({78, -132}, {-58, -132}, {-52, 0});
    dome.closeSubpath();
    paintOutlined(painter, dome, shell);
    for (const QLineF fibre : {QLineF(-86, -22, -84, -48), QLineF(-70, -62, -62, -88), QLineF(-78, -84, -62, -112),
                               QLineF(-40, -112, -22, -124), QLineF(24, -124, 46, -114), QLineF(66, -100, 79, -76),
                               QLineF(87, -52, 89, -26)})
        paintLine(painter, fibre.p1(), fibre.p2(), shell.darker(130), 3);
    for (const QPointF tip : {QPointF(-36, -180), QPointF(38, -186)}) {
        const QPointF stem(0, -152);
        QPainterPath leaf = curve(stem, (stem + tip) / 2 - QPointF(0, 26), tip);
        leaf.quadTo((stem + tip) / 2 + QPointF(0, 18), stem);
        paintOutlined(painter, leaf, QColor(0x6cc25f), 2.5);
    }
}

void paintBottle(QPainter &painter)
{
    paintJoined(painter, {{{40, -70}, 5.5, {40, -44}, 5.5}, {{40, -44}, 5.5, {2, -3}, 5}}, QColor(0xd5dbe6), 3);
    const QRectF flask(8, -236, 64, 150);
    painter.fillPath(roundedBox(flask, 22), withAlpha(0xf0fbff, 0.85));
    QPainterPath water = roundedBox(flask.adjusted(0, 44, 0, 0), 22);
    water.addRect(QRectF(flask.left(), flask.top() + 44, flask.width(), 30));
    water.setFillRule(Qt::WindingFill);
    painter.fillPath(water, QColor(0x86d0f2));
    painter.strokePath(roundedBox(flask, 22), roundPen(QColor(OutlineColour), 3));
    paintLine(painter, {21, -212}, {21, -160}, withAlpha(Qt::white, 0.8), 6);
    paintOutlined(painter, roundedBox({3, -142, 74, 11}, 4), QColor(0x8e9bb5), 2.5);
    paintOutlined(painter, roundedBox({21, -92, 38, 26}, 6), QColor(0xee6a8c));
}

void paintBowl(QPainter &painter, double fullness)
{
    const QColor glaze(0xe8587a);
    paintShadow(painter, {0, -1}, 68, 9);
    paintOutlined(painter, oval({0, -40}, 52, 12), glaze.darker(150));

    constexpr std::array Pellets{QPointF(-4, -40), QPointF(22, -40),  QPointF(-28, -40), QPointF(38, -42),
                                 QPointF(8, -49),  QPointF(-18, -50), QPointF(28, -51),  QPointF(-36, -47),
                                 QPointF(-4, -59), QPointF(15, -60)};
    constexpr std::array<QRgb, 4> Flavours{0xb9804e, 0xe9b95c, 0x8fc15c, 0xd9935a};
    for (auto index = std::lround(fullness * Pellets.size()); index-- > 0;)
        paintOutlined(painter, oval(Pellets[index], 11, 8), QColor(Flavours[index % Flavours.size()]), 2.2);

    QPainterPath side = curve({-52, -40}, {0, -22}, {52, -40});
    side.lineTo(62, -8);
    side.quadTo({0, 12}, {-62, -8});
    side.closeSubpath();
    paintOutlined(painter, side, glaze);
    painter.fillPath(heart({0, -14}, 10), QColor(0xfff1e0));
}

} // namespace ratcade::pet
