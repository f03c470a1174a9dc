#include "widgets/controls/focus.h"

#include <QVariant>
#include <QWidget>

namespace ratcade {
namespace {

constexpr const char *FirstFocusProperty = "firstFocus";

} // namespace

void setFirstFocus(QWidget *panel, QWidget *first)
{
    panel->setProperty(FirstFocusProperty, QVariant::fromValue(first));
}

QWidget *firstFocusOf(const QWidget *panel)
{
    return panel->property(FirstFocusProperty).value<QWidget *>();
}

void giveFocus(QWidget *widget)
{
    while (QWidget *first = firstFocusOf(widget))
        widget = first;
    widget->setFocus();
}

bool showsKeyboardFocus(const QWidget &widget)
{
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

} // namespace ratcade
