#pragma once

#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QWidget>

#include <variant>

/// Short ways to lay widgets out. They take design units, and follow the scale.
namespace ratcade {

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
QBoxLayout *row(std::initializer_list<LayoutPart> parts, int spacing = Gap);
QBoxLayout *column(std::initializer_list<LayoutPart> parts, int spacing = Gap);
/// \a main with a panel beside it that holds \a side, and that widens a little in a wide window.
QBoxLayout *withSidePanel(LayoutPart main, QLayout *side);
/// The least width of that panel, in pixels.
int sidePanelWidth();

void setPadding(QWidget *widget, QMargins margins);
/// Fixes the size of a picture. With a width of 0, it takes any width.
void setArtSize(QWidget *widget, QSize size);
/// Hides \a decoration while the scale is cramped.
void hideWhenCramped(QWidget *decoration);

/// \a size with room for enlarged text, in pixels, but no larger than the window of \a parent.
QSize dialogSize(QSize size, const QWidget &parent);

} // namespace ratcade
