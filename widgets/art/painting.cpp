#include "widgets/art/painting.h"

#include "widgets/art/fitted_text.h"
#include "widgets/theme/format.h"

#include <QIconEngine>
#include <QtMath>

#include <cmath>
#include <numbers>

namespace ratcade {
namespace {

class PictureIconEngine : public QIconEngine
{
public:
    explicit PictureIconEngine(Picture picture)
        : m_picture(std::move(picture))
    {
    }

    QIconEngine *clone() const override { return new PictureIconEngine(m_picture); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        // A tab or a button asks for the same one at every repaint.
        if (m_last.size() != size || m_lastMode != mode) {
            m_last = QPixmap(size);
            m_last.fill(Qt::transparent);
            m_lastMode = mode;
            QPainter painter(&m_last);
            paintFaded(painter, m_last.rect(), m_picture, mode == QIcon::Disabled ? DisabledOpacity : 1.0);
        }
        return m_last;
    }

    /// Otherwise a window's icon is painted at four sizes before the window can appear.
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override { return {{64, 64}}; }

private:
    Picture m_picture;
    QPixmap m_last;
    QIcon::Mode m_lastMode = QIcon::Normal;
};

} // namespace

PainterScope::PainterScope(QPainter &painter)
    : m_painter(painter)
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
}

PainterScope::PainterScope(QPainter &painter, const QRectF &design, const QRectF &target)
    : PainterScope(painter)
{
    m_painter.setTransform(fitInto(design, target), true);
}

PainterScope::~PainterScope()
{
    m_painter.restore();
}

QTransform fitInto(const QRectF &design, const QRectF &target)
{
    const double scale = std::min(target.width() / design.width(), target.height() / design.height());
    const QPointF offset = target.center() - design.center() * scale;
    return {scale, 0, 0, scale, offset.x(), offset.y()};
}

QPen roundPen(const QBrush &brush, double width)
{
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF squareAround(QPointF centre, double radius)
{
    return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius};
}

QPainterPath Capsule::path(double growth) const
{
    const double startRadius = fromRadius + growth;
    const double endRadius = toRadius + growth;
    const QLineF axis(from, to);
    const double span = axis.length();
    if (span <= std::abs(startRadius - endRadius) + 0.01)
        return startRadius > endRadius ? oval(from, startRadius, startRadius) : oval(to, endRadius, endRadius);

    // A straight side leaves both circles at the same angle from the axis. A curved one leaves the first circle
    // earlier and meets the second later, so that it joins each without a kink.
    const double straight = qRadiansToDegrees(std::acos((startRadius - endRadius) / span));
    const double lean = qRadiansToDegrees(std::atan(4 * bulge / span));
    const double leaves = std::min(straight + lean, 179.0);
    const double meets = std::max(straight - lean, 1.0);
    const QPointF along = (to - from) / span;
    const QPointF across(along.y(), -along.x());
    const auto spoke = [](double degrees) {
        return QPointF(std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees)));
    };
    const QPointF start = spoke(leaves) * startRadius;
    const QPointF end = spoke(meets) * endRadius + QPointF(span, 0);
    const QPointF control = (start + end) / 2 + spoke(straight) * 2 * bulge * QLineF(start, end).length() / span;
    const auto onSide = [&](QPointF point, double side) {
        return from + along * point.x() + across * point.y() * side;
    };

    const double angle = axis.angle();
    QPainterPath shape(onSide(start, 1));
    shape.arcTo(squareAround(from, startRadius), angle + leaves, 360 - 2 * leaves);
    shape.quadTo(onSide(control, -1), onSide(end, -1));
    shape.arcTo(squareAround(to, endRadius), angle - meets, 2 * meets);
    shape.quadTo(onSide(control, 1), onSide(start, 1));
    return shape;
}

void paintJoined(QPainter &painter, std::initializer_list<Capsule> capsules, const QBrush &fill, double outlineWidth,
                 const QColor &outline)
{
    // Filling twice is far cheaper than uniting paths and stroking the result.
    for (const Capsule &capsule : capsules)
        painter.fillPath(capsule.path(outlineWidth), outline);
    for (const Capsule &capsule : capsules)
        painter.fillPath(capsule.path(), fill);
}

QPainterPath curve(QPointF from, QPointF control, QPointF to)
{
    QPainterPath path(from);
    path.quadTo(control, to);
    return path;
}

QPainterPath polygon(std::initializer_list<QPointF> corners)
{
    QPainterPath path;
    path.addPolygon(QPolygonF(QList<QPointF>(corners)));
    path.closeSubpath();
    return path;
}

QPainterPath roundedBox(const QRectF &box, double radius)
{
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QPainterPath oval(QPointF centre, double radiusX, double radiusY)
{
    QPainterPath path;
    path.addEllipse(centre, radiusX, radiusY);
    return path;
}

QPainterPath star(QPointF centre, double radius, int points, double innerShare)
{
    QPainterPath path(centre - QPointF(0, radius));
    for (int corner = 1; corner < 2 * points; ++corner) {
        const double angle = corner * std::numbers::pi / points;
        const double reach = corner % 2 == 0 ? radius : radius * innerShare;
        path.lineTo(centre + QPointF(std::sin(angle), -std::cos(angle)) * reach);
    }
    path.closeSubpath();
    return path;
}

QPainterPath heart(QPointF centre, double radius)
{
    QPainterPath path({0, 0.92});
    path.cubicTo({-1.55, -0.1}, {-0.75, -1.35}, {0, -0.48});
    path.cubicTo({0.75, -1.35}, {1.55, -0.1}, {0, 0.92});
    return QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(path);
}

void paintOutlined(QPainter &painter, const QPainterPath &shape, const QBrush &fill, double outlineWidth)
{
    painter.fillPath(shape, fill);
    painter.strokePath(shape, roundPen(QColor(OutlineColour), outlineWidth));
}

void paintShadow(QPainter &painter, QPointF centre, double radiusX, double radiusY)
{
    // It is too faint for its edge to show, and a smooth see-through fill is slow.
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(oval(centre, radiusX, radiusY), withAlpha(0x3a1e10, 0.17));
}

void paintLine(QPainter &painter, QPointF from, QPointF to, const QColor &colour, double width)
{
    QPainterPath line(from);
    line.lineTo(to);
    painter.strokePath(line, roundPen(colour, width));
}

void paintText(QPainter &painter, const QRectF &box, int flags, const QString &text, const QFont &font,
               const QColor &colour)
{
    const FittedText fitted = fitText(box, flags, text, font);
    const PainterScope scope(painter);
    painter.setFont(fitted.font);
    painter.setPen(colour);
    painter.drawText(box, flags | Qt::TextDontClip, Format::withoutIdleMarks(fitted.text));
}

void paintFaded(QPainter &painter, const QRectF &box, const Picture &picture, double opacity)
{
    if (opacity >= 1) {
        picture(painter, box);
        return;
    }
    const QTransform toDevice = painter.deviceTransform();
    const double scale = std::hypot(toDevice.m11(), toDevice.m12());
    QImage sheet((box.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (sheet.isNull())
        return;
    sheet.fill(Qt::transparent);
    {
        QPainter sheetPainter(&sheet);
        sheetPainter.setRenderHint(QPainter::Antialiasing);
        sheetPainter.scale(scale, scale);
        picture(sheetPainter, QRectF({}, box.size()));
    }
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(opacity);
    painter.drawImage(box, sheet);
}

QIcon iconOf(Picture picture)
{
    return QIcon(new PictureIconEngine(std::move(picture)));
}

} // namespace ratcade
