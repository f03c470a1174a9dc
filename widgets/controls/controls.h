#pragma once

#include "widgets/art/painting.h"
#include "widgets/controls/layouts.h"

#include <QPushButton>

#include <initializer_list>

class QLineEdit;
class QSpinBox;

/// Short ways to build controls.
namespace ratcade {

enum class ButtonRole { Plain, Primary };

/// A Button that tests find by \a name.
QPushButton *makeButton(const char *name, ButtonRole role = ButtonRole::Plain);

QPushButton *makeButton(const char *name, const Picture &icon, ButtonRole role = ButtonRole::Plain);
/// A button that is on or off, and shows a tick while it is on.
QPushButton *makeSwitch(const char *name);
void setButtonRole(QPushButton *button, ButtonRole role);
/// A tool with no text, such as Undo, which counts every click. It needs describe() or setDisabledReason().
QPushButton *makeIconButton(const char *name, const Picture &icon);
QLineEdit *makeLineEdit(const char *name);
/// It reports a typed number only once that is complete.
QSpinBox *makeSpinBox(const char *name, int minimum, int maximum);

/// Gives \a control its tooltip, and the same for screen readers. Both texts are plain.
void describe(QWidget *control, const QString &name, const QString &detail = {});
/// Disables \a control for as long as there is an \a obstacle, and describes it with that.
void setDisabledReason(QWidget *control, const QString &name, const QString &obstacle);
/// A tooltip that shows its texts as they are, whatever they hold.
QString toolTipOf(const QString &name, const QString &detail);

/// The platform's keys for \a standard, and \a usual too, since some platforms have none.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence &usual);

/// Gives \a object the \a name by which tests find it.
template <typename Object>
Object *named(const char *name, Object *object)
{
    object->setObjectName(QLatin1StringView(name));
    return object;
}

} // namespace ratcade
