#pragma once

#include "widgets/art/painting.h"

namespace ratcade {

/// The colours that the drawings share.
namespace hue {
inline constexpr QRgb Ink = OutlineColour, White = 0xfffdf6, Cream = 0xfff1d6, Pink = 0xf8b4c4, Rose = 0xee6a8c;
inline constexpr QRgb Red = 0xdf4d52, Orange = 0xff8f33, Amber = 0xffc53d, Yellow = 0xffe07a, Lime = 0xa4d96f;
inline constexpr QRgb Green = 0x4fae57, Teal = 0x4fb6a8, Sky = 0x9fd8f5, Blue = 0x4f8fd4, Violet = 0x9a7be0;
inline constexpr QRgb Night = 0x2b2560, Sand = 0xe2b277, Wood = 0xb9804e, Bark = 0x7d5238, Hollow = 0x4a302d;
inline constexpr QRgb Steel = 0xd5dbe6, Slate = 0x8e9bb5;
} // namespace hue

/// Draws in the game's style with one short call for each shape. A shape has the usual outline unless its name begins
/// with "flat".
class Sketch
{
public:
    using Points = std::initializer_list<QPointF>;

    explicit Sketch(QPainter &painter)
        : m_painter(painter)
    {
    }

    QPainter &painter() const { return m_painter; }

    void shape(const QPainterPath &path, const QColor &fill) const;
    void oval(QPointF centre, double radiusX, double radiusY, const QColor &fill) const;
    void disc(QPointF centre, double radius, const QColor &fill) const { oval(centre, radius, radius, fill); }
    void box(const QRectF &rect, double radius, const QColor &fill) const;
    void poly(Points corners, const QColor &fill) const;
    /// A smooth shape that cuts each of the \a corners. One that is given twice stays sharp.
    void blob(Points corners, const QColor &fill) const;
    void rod(QPointF from, QPointF to, double radius, const QColor &fill) const;
    void joined(std::initializer_list<Capsule> capsules, const QColor &fill) const;
    /// A smooth, outlined rope from the first of \a points to the last.
    void cord(Points points, double width, const QColor &fill) const;

    void flatShape(const QPainterPath &path, const QColor &fill) const;
    void flatOval(QPointF centre, double radiusX, double radiusY, const QColor &fill) const;
    void flatDisc(QPointF centre, double radius, const QColor &fill) const { flatOval(centre, radius, radius, fill); }
    void flatBox(const QRectF &rect, double radius, const QColor &fill) const;
    void flatPoly(Points corners, const QColor &fill) const;
    void flatBlob(Points corners, const QColor &fill) const;
    /// Straight for two \a points, and smooth for more.
    void line(Points points, double width = 2.5, const QColor &colour = hue::Ink) const;
    /// A friendly eye, with a glint.
    void eye(QPointF centre, double radius = 5) const;

    /// Calls \a draw with the origin at \a origin, turned by \a degrees and scaled by \a size.
    void placed(QPointF origin, double degrees, double size, const std::function<void()> &draw) const;

private:
    QPainter &m_painter;
};

/// The paths of Sketch::blob() and Sketch::line().
QPainterPath smoothLoop(Sketch::Points corners);
QPainterPath smoothLine(Sketch::Points points);

} // namespace ratcade
