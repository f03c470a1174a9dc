#pragma once

namespace ratcade {

class Achievements;
namespace breakout {
class ArcadeGame;
class Game;
} // namespace breakout
namespace pet {
class Care;
class NumberGuess;
} // namespace pet
namespace rps {
class Series;
}

/// Each of these awards a model's achievements as their conditions are met, for as long as both objects live.
/// What a restored rat has already done is awarded at once.
void watch(const pet::Care &care, Achievements &achievements);
void watch(const pet::NumberGuess &game, Achievements &achievements);
void watch(const breakout::Game &game, Achievements &achievements);
void watch(const breakout::ArcadeGame &game, Achievements &achievements);
void watch(const rps::Series &series, Achievements &achievements);

} // namespace ratcade
