#pragma once

class QWidget;

namespace ratcade {

/// Names the widget that gets the focus when \a panel is given it. A focus proxy would do that too, but it also makes
/// the panel a tab stop, from which Tab jumps over every control that comes before the proxy.
void setFirstFocus(QWidget *panel, QWidget *first);
QWidget *firstFocusOf(const QWidget *panel);

/// Focuses \a widget, or what setFirstFocus() named for it, and so on down.
void giveFocus(QWidget *widget);

/// Whether \a widget has the focus and should mark it, as it should once the keyboard has been used to move it.
bool showsKeyboardFocus(const QWidget &widget);

} // namespace ratcade
