#pragma once

#include "widgets/pet/pictures/vignette.h"

/// The poses and small things that several surprises share.
namespace ratcade::pet::surprise_art {

RatPose amazed();
RatPose delighted();
RatPose pleading();
RatPose sniffing();
RatPose reaching();
RatPose leaping();
RatPose facingLeft(RatPose pose);

/// Calls \a draw, and then again mirrored about x = 0.
void onBothSides(const Sketch &sketch, const std::function<void()> &draw);
/// Calls \a draw, of which only what is inside \a shape shows, and then outlines \a shape.
void within(const Sketch &sketch, const QPainterPath &shape, const QColor &fill, const std::function<void()> &draw);
/// The point at \a radius from the origin, \a degrees clockwise from the top.
QPointF onDial(double degrees, double radius);

/// Two eyes, two rosy cheeks and a smile, about 50 wide at a \a size of 1.
void paintSmiley(const Sketch &sketch, QPointF centre, double size);
void paintSparkles(const Sketch &sketch, Sketch::Points centres, const QColor &colour = hue::Yellow);
void paintHearts(const Sketch &sketch, Sketch::Points centres);
void paintNotes(const Sketch &sketch, Sketch::Points centres);
/// Three letters Z that rise from \a from.
void paintSnores(const Sketch &sketch, QPointF from);
/// Streaks that trail to the left of \a from.
void paintWhoosh(const Sketch &sketch, QPointF from);
void paintGlow(const Sketch &sketch, QPointF centre, double radius, const QColor &colour = hue::Yellow);
/// A dotted line, such as the path of a flight.
void paintTrail(const Sketch &sketch, Sketch::Points points, const QColor &colour = hue::Ink);
void paintCloud(const Sketch &sketch, QPointF centre, double size, const QColor &colour);

void paintGoldCoin(const Sketch &sketch, QPointF centre, double radius);
void paintGreenPea(const Sketch &sketch, QPointF centre, double radius = 11);
/// It grows upward from \a stalk, 60 long at a \a size of 1.
void paintLeaf(const Sketch &sketch, QPointF stalk, double degrees, double size, const QColor &colour);
void paintBloom(const Sketch &sketch, QPointF centre, double radius, const QColor &petals);
void paintBerry(const Sketch &sketch, QPointF centre, double size);
void paintFlowerpot(const Sketch &sketch, QPointF base, double size);
void paintMound(const Sketch &sketch, QPointF base, double size, const QColor &colour);
/// A closed book, lying flat.
void paintBook(const Sketch &sketch, const QRectF &box, const QColor &cover);
void paintSpiral(const Sketch &sketch, QPointF centre, double radius, double width, const QColor &colour);
void paintPartyHat(const Sketch &sketch, QPointF base, double degrees, double size);

} // namespace ratcade::pet::surprise_art
