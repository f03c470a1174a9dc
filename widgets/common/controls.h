#pragma once

#include "widgets/common/painting.h"

#include <QBoxLayout>
#include <QPushButton>

#include <initializer_list>
#include <variant>

/// Short ways to build controls and lay them out.
namespace ratcade {

enum class ButtonRole { Plain, Primary };

/// A Button that tests find by \a name.
QPushButton *makeButton(const char *name, ButtonRole role = ButtonRole::Plain);

QPushButton *makeButton(const char *name, const Picture &icon);

/// Gives \a object the \a name by which tests find it.
template <typename Object>
Object *named(const char *name, Object *object)
{
    object->setObjectName(QLatin1StringView(name));
    return object;
}

struct Stretch
{
};

/// A widget, a layout or empty space, with its share of the spare room.
struct LayoutPart
{
    LayoutPart(QWidget *widget, int share = 0)
        : item(widget)
        , stretch(share)
    {
    }
    LayoutPart(QLayout *layout, int share = 0)
        : item(layout)
        , stretch(share)
    {
    }
    LayoutPart(Stretch space, int share = 1)
        : item(space)
        , stretch(share)
    {
    }

    std::variant<QWidget *, QLayout *, Stretch> item;
    int stretch;
};

/// Layouts without margins of their own.
QBoxLayout *row(std::initializer_list<LayoutPart> parts);
QBoxLayout *column(std::initializer_list<LayoutPart> parts, int spacing = -1);

} // namespace ratcade
