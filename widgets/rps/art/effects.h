#pragma once

#include "widgets/art/sketch.h"
#include "widgets/rps/art/character_painter.h"

/// The sparkles, sweat and weather that go with a pose.
namespace ratcade::rps::cast {

/// In the units of FigureBox.
void effectsBehind(const Sketch &sketch, Pose pose);
/// With the centre of the head at the origin.
void effectsAroundHead(const Sketch &sketch, Pose pose);

} // namespace ratcade::rps::cast
