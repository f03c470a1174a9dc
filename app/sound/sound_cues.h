#pragma once

namespace ratcade {

class Arcade;
class Speaker;

/// Makes \a speaker sound what happens in all three games, for as long as both live.
void connectSounds(Arcade &arcade, Speaker &speaker);

} // namespace ratcade
