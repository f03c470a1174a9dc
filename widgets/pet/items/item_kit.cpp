#include "widgets/pet/items/item_kit.h"

#include "model/pet/habitat/spot.h"

namespace ratcade::pet::kit {

QColor shaded(const QColor &colour, double depth)
{
    return mix(colour, hue::Ink, depth);
}

QColor tinted(const QColor &colour, double paleness)
{
    return mix(colour, hue::White, paleness);
}

QPainterPath archway(QPointF sill, double radius, double height)
{
    QPainterPath path(sill - QPointF(radius, 0));
    path.arcTo(squareAround(sill - QPointF(0, height - radius), radius), 180, -180);
    path.lineTo(sill + QPointF(radius, 0));
    path.closeSubpath();
    return path;
}

QPainterPath tubWall(const QRectF &rim, double height, double taper)
{
    QPainterPath path;
    path.arcMoveTo(rim, 180);
    path.arcTo(rim, 180, 180);
    path.arcTo(rim.adjusted(taper, height, -taper, height), 0, -180);
    path.closeSubpath();
    return path;
}

void groundShadow(const Sketch &sketch, double radius, double x)
{
    paintShadow(sketch.painter(), {x, -1}, radius, 9);
}

void barClip(const Sketch &sketch, QPointF eyelet, const QColor &colour)
{
    sketch.disc(eyelet + QPointF(0, 3), 5, hue::Steel);
    sketch.box({eyelet - QPointF(13, 12), QSizeF(26, 13)}, 5, colour);
    sketch.flatDisc(eyelet - QPointF(0, 5.5), 2.6, hue::White);
}

void shinyBall(const Sketch &sketch, QPointF centre, double radius, const QColor &colour)
{
    sketch.flatDisc(centre, radius + 2, hue::Ink);
    sketch.flatDisc(centre, radius - 0.5, colour);
    sketch.flatDisc(centre - QPointF(0.33, 0.38) * radius, radius * 0.26, tinted(colour, 0.7));
}

void cartWheel(const Sketch &sketch, QPointF hub, double radius, double degrees, const QColor &tyre, const QColor &cap)
{
    sketch.disc(hub, radius, tyre);
    sketch.flatDisc(hub, radius * 0.58, cap);
    for (const double angle : {0.0, 120.0, 240.0})
        sketch.flatDisc(hub + turned({0, radius * 0.33}, degrees + angle), radius * 0.12, hue::Ink);
}

double during(double time, double start, double end)
{
    return time > start && time < end ? (time - start) / (end - start) : 0;
}

QPointF between(QPointF from, QPointF to, double share)
{
    return from + (to - from) * share;
}

QPointF turned(QPointF point, double degrees)
{
    return QTransform().rotate(degrees).map(point);
}

RatPose cheerful(RatPose pose, double amount)
{
    pose.delight = amount;
    pose.mouthOpen = 0.7 * amount;
    return pose;
}

RatPose blissful(RatPose pose)
{
    pose.delight = 1;
    pose.eyesOpen = 0;
    return pose;
}

RatPose tailRaised(RatPose pose, double sway)
{
    pose.tailBend = pose.hip + QPointF(-74, 24);
    pose.tailCurl = pose.hip + QPointF(-78, -40);
    pose.tailTip = pose.hip + QPointF(-56 + sway, -76);
    return pose;
}

RatPose tailDangling(RatPose pose, double amount, double sway)
{
    pose.tailBend = between(pose.tailBend, {-76, 6}, amount);
    pose.tailCurl = between(pose.tailCurl, {-50, 56}, amount);
    pose.tailTip = between(pose.tailTip, {-96 + sway, 62}, amount);
    return pose;
}

QPointF reaching(const RatFrame &frame, QPointF point)
{
    const QPointF onScreen = (point - frame.shift) / (BackRowScale * frame.size);
    return {onScreen.x() / frame.pose.facing, onScreen.y() + frame.pose.hop};
}

RatFrame rolledAboutFeet(RatFrame frame)
{
    const RatPose &pose = frame.pose;
    QPointF middle = (pose.hip * 2 + pose.chest) / 3;
    middle.rx() *= pose.facing;
    frame.shift += (turned(middle, pose.roll * pose.facing) - middle) * BackRowScale * frame.size;
    return frame;
}

} // namespace ratcade::pet::kit
