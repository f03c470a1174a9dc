#pragma once

#include "widgets/theme/colours.h"

#include <QIcon>
#include <QPainter>
#include <QPainterPath>

#include <functional>
#include <initializer_list>

/// Small tools that all the vector art shares.
namespace ratcade {

/// Paints itself to fit a rectangle.
using Picture = std::function<void(QPainter &, const QRectF &)>;

/// The line around every drawn thing.
inline constexpr QRgb OutlineColour = 0x43303a;

inline constexpr double DisabledOpacity = 0.4;
/// The units in which a square symbol is drawn.
inline constexpr QRectF SymbolBox(-50, -50, 100, 100);

/// Restores the painter's state when it goes out of scope.
class PainterScope
{
public:
    explicit PainterScope(QPainter &painter);
    /// Also centres \a design, a rectangle in the art's own units, in \a target, as large as fits.
    PainterScope(QPainter &painter, const QRectF &design, const QRectF &target);
    ~PainterScope();
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter &m_painter;
};

/// The transform that centres \a design in \a target, as large as fits.
QTransform fitInto(const QRectF &design, const QRectF &target);

QPen roundPen(const QBrush &brush, double width);
QRectF squareAround(QPointF centre, double radius);

/// Two circles and the taper between them: a finger, a limb, a body.
struct Capsule
{
    QPointF from;
    double fromRadius = 0;
    QPointF to;
    double toRadius = 0;
    double bulge = 0; ///< How far the sides curve outward.

    QPainterPath path(double growth = 0) const;
};

/// Paints \a capsules as one shape with one outline around it.
void paintJoined(QPainter &painter, std::initializer_list<Capsule> capsules, const QBrush &fill, double outlineWidth,
                 const QColor &outline = OutlineColour);

/// A quadratic curve from \a from to \a to.
QPainterPath curve(QPointF from, QPointF control, QPointF to);
QPainterPath polygon(std::initializer_list<QPointF> corners);
QPainterPath roundedBox(const QRectF &box, double radius);
QPainterPath oval(QPointF centre, double radiusX, double radiusY);
QPainterPath star(QPointF centre, double radius, int points = 5, double innerShare = 0.5);
QPainterPath heart(QPointF centre, double radius);

/// Fills \a shape and draws the outline around it.
void paintOutlined(QPainter &painter, const QPainterPath &shape, const QBrush &fill, double outlineWidth = 3);
void paintShadow(QPainter &painter, QPointF centre, double radiusX, double radiusY);
void paintLine(QPainter &painter, QPointF from, QPointF to, const QColor &colour, double width);

/// Draws plain text, as fitText() makes it fit \a box. Leading and trailing alignment follow the
/// application's direction.
void paintText(QPainter &painter, const QRectF &box, int flags, const QString &text, const QFont &font,
               const QColor &colour);

/// Paints \a picture see-through as a whole. QPainter's own opacity would show its parts through each other.
void paintFaded(QPainter &painter, const QRectF &box, const Picture &picture, double opacity);

/// An icon that is painted afresh at every size, and so is crisp at any scale.
QIcon iconOf(Picture picture);

} // namespace ratcade
