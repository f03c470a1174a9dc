#include "widgets/pet/art/cage_painter.h"

#include "model/common/random.h"

#include <cmath>

namespace ratcade::pet {
namespace {

constexpr double BeddingTop = 352;
constexpr double TrayTop = 530;
constexpr double BarPitch = 50;
constexpr double LowestRail = 232;
constexpr double RailPitch = 224;
constexpr QRgb Plywood = 0xe2b277;
constexpr double RampHalfWidth = 12;
constexpr QRectF Pane(392, 34, 216, 150);
constexpr QPointF SunCentre(552, 72);
constexpr std::array Stars{QPointF(410, 60), QPointF(456, 84), QPointF(590, 138), QPointF(444, 146)};

/// The window is near the top of any cage, and in a large one, clear of the ramps.
QPointF windowShift(const QRectF &cage)
{
    return {(cage.width() - Habitat::SmallestSize.width()) * 0.9, cage.top()};
}

void paintRoom(QPainter &painter, const QRectF &view, bool isDark)
{
    constexpr double StripePitch = 90;
    constexpr double TableTop = 470;
    const QColor wall = isDark ? QColor(0x3d3560) : QColor(0xcdebe4);
    painter.fillRect(view, wall.darker(isDark ? 118 : 106));
    for (int stripe = static_cast<int>(std::floor(view.left() / StripePitch)); stripe * StripePitch < view.right();
         ++stripe)
        painter.fillRect(QRectF(stripe * StripePitch, view.top(), StripePitch / 2, view.height()),
                         wall.darker(isDark ? 110 : 102));
    painter.fillRect(view.adjusted(0, TableTop - view.top(), 0, 0), QColor(Plywood).darker(isDark ? 190 : 112));
}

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
    for (int rail = 0; LowestRail - rail * RailPitch > view.top() - RailPitch; ++rail) {
        const double y = LowestRail - rail * RailPitch;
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

void paintCage(QPainter &painter, const QRectF &view, const QRectF &cage, bool isDark)
{
    const QRectF inside = cage.adjusted(-4, -4, 4, 4);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false); // far quicker, and the walls' edges are faint or covered
    if (!inside.contains(view))
        paintRoom(painter, view, isDark);
    painter.setClipRect(inside, Qt::IntersectClip);
    painter.fillRect(inside, isDark ? QColor(0x3d3560) : QColor(0xcdebe4));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(windowShift(cage));
    paintWindow(painter, isDark);
    painter.translate(-windowShift(cage));
    paintBars(painter, inside, isDark);
    paintBedding(painter, inside, isDark);
}

void paintNightInWindow(QPainter &painter, const QRectF &cage, double darkness)
{
    const PainterScope scope(painter);
    painter.translate(windowShift(cage));
    painter.fillPath(roundedBox(Pane, 8), withAlpha(0x120e3a, 0.8 * darkness));
    const QColor light = withAlpha(0xfff1c9, darkness);
    painter.fillPath(oval(SunCentre, 22, 22), light);
    for (const QPointF twinkle : Stars)
        painter.fillPath(star(twinkle, 8, 4, 0.35), light);
}

void paintTray(QPainter &painter, const QRectF &cage, bool isDark)
{
    constexpr double Post = 12;
    const QColor plastic(0x4f9fc4);
    const QPainterPath frame = roundedBox(cage.adjusted(-Post / 2, -Post / 2, Post / 2, 4 * Post), 2 * Post);
    painter.strokePath(frame, QPen(QColor(OutlineColour), Post + 5));
    painter.strokePath(frame, QPen(isDark ? QColor(0x8f86b8) : QColor(Qt::white), Post));
    const QRectF rim(cage.left() - 2 * Post, TrayTop, cage.width() + 4 * Post, cage.bottom() - TrayTop + 2 * Post);
    paintOutlined(painter, roundedBox(rim, Post), plastic);
    painter.fillPath(roundedBox({rim.left() + 4, TrayTop + 2, rim.width() - 8, 10}, 5), plastic.lighter(125));
}

void paintChain(QPainter &painter, const QRectF &cage, QPointF end)
{
    constexpr double LinkPitch = 18;
    QPainterPath links;
    for (int link = 0; end.y() - link * LinkPitch > cage.top(); ++link)
        links.addEllipse(end - QPointF(0, link * LinkPitch), link % 2 == 0 ? 5 : 1.5, 11);
    painter.strokePath(links, QPen(QColor(0x8e9bb5), 3));
}

void paintShelf(QPainter &painter, const Platform &shelf)
{
    const QRectF board = shelf.area.translated(0, -shelf.height).adjusted(0, -10, 0, 6);
    for (const double x : {board.left() + 40, board.right() - 40}) {
        const QPointF corner(x, board.bottom());
        paintOutlined(painter, polygon({corner - QPointF(14, 0), corner + QPointF(14, 0), corner + QPointF(0, 44)}),
                      QColor(Plywood).darker(135));
    }
    paintOutlined(painter, roundedBox(board.adjusted(0, 0, 0, 12), 7), QColor(Plywood).darker(118));
    paintOutlined(painter, roundedBox(board, 7), QColor(Plywood), 2);
}

void paintRamp(QPainter &painter, const Ramp &way)
{
    constexpr double RungPitch = 30;
    const QLineF line(way.foot.point(), way.top.point());
    const PainterScope scope(painter);
    painter.translate(line.p1());
    painter.rotate(-line.angle());
    paintOutlined(painter, roundedBox({-6, -RampHalfWidth, line.length() + 12, 2 * RampHalfWidth}, 6), QColor(Plywood));
    for (int rung = 1; rung * RungPitch < line.length(); ++rung)
        paintLine(painter, {rung * RungPitch, 5 - RampHalfWidth}, {rung * RungPitch, RampHalfWidth - 5},
                  QColor(Plywood).darker(140), 4);
}

QRectF areaOf(const Ramp &way)
{
    constexpr double Reach = 1.5 * RampHalfWidth;
    return squareAround(way.foot.point(), Reach) | squareAround(way.top.point(), Reach);
}

} // namespace ratcade::pet
