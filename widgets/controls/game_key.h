#pragma once

#include <Qt>

class QKeyEvent;

namespace ratcade {

/// The Latin letter or the digit that \a event stands for on any keyboard layout, or else its own key.
///
/// What the layout makes of a key comes first. The key's place on a US keyboard counts only for the letter keys of a
/// layout with another alphabet, and for a digit row that needs Shift for its digits.
Qt::Key gameKeyOf(const QKeyEvent &event);

} // namespace ratcade
