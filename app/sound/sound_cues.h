#pragma once

namespace ratcade {

class Arcade;
class Speaker;
class Suspense;

/// Makes \a speaker sound what happens in all three games, for as long as all of them live.
void connectSounds(Arcade &arcade, Speaker &speaker, const Suspense &suspense);
/// The same without a window, where no throw is held back.
void connectSounds(Arcade &arcade, Speaker &speaker);

} // namespace ratcade
