#pragma once

class QWidget;

namespace ratcade {

namespace breakout {
class Match;
}
class Arcade;
class AnimationClock;

/// The rat, wired to react to one arcade game, which itself knows nothing of rats. The caller owns the widget.
QWidget *makeBreakoutCompanion(Arcade &arcade, const AnimationClock &clock, const breakout::Match &match);
QWidget *makeSeriesCompanion(Arcade &arcade, const AnimationClock &clock);

} // namespace ratcade
