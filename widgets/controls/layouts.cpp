#include "widgets/controls/layouts.h"

namespace ratcade {
namespace {

QBoxLayout *filled(QBoxLayout *box, std::initializer_list<LayoutPart> parts, int spacing)
{
    box->setContentsMargins({});
    followScale(box, [box, spacing] { box->setSpacing(scaled(spacing)); });
    for (const LayoutPart &part : parts) {
        if (const auto *widget = std::get_if<QWidget *>(&part.item))
            box->addWidget(*widget, part.stretch);
        else if (const auto *layout = std::get_if<QLayout *>(&part.item))
            box->addLayout(*layout, part.stretch);
        else
            box->addStretch(part.stretch);
    }
    return box;
}

} // namespace

QBoxLayout *row(std::initializer_list<LayoutPart> parts, int spacing)
{
    return filled(new QHBoxLayout, parts, spacing);
}

QBoxLayout *column(std::initializer_list<LayoutPart> parts, int spacing)
{
    return filled(new QVBoxLayout, parts, spacing);
}

QBoxLayout *withSidePanel(LayoutPart main, QLayout *side)
{
    auto *panel = new QWidget;
    panel->setLayout(side);
    followScale(panel, [panel] {
        panel->setMinimumWidth(sidePanelWidth());
        panel->setMaximumWidth(sidePanelWidth() * 3 / 2);
    });
    main.stretch = 4;
    return row({main, {panel, 1}});
}

int sidePanelWidth()
{
    constexpr int ForText = 160;
    constexpr int ForArtAndGaps = 72;
    return scaledWithText(ForText) + scaled(ForArtAndGaps);
}

void setPadding(QWidget *widget, QMargins margins)
{
    followScale(widget, [widget, margins] { widget->setContentsMargins(scaled(margins)); });
}

void setArtSize(QWidget *widget, QSize size)
{
    followScale(widget, [widget, size] {
        widget->setFixedHeight(scaled(size.height()));
        if (size.width() > 0)
            widget->setFixedWidth(scaled(size.width()));
    });
}

void hideWhenCramped(QWidget *decoration)
{
    followScale(decoration, [decoration] {
        // Showing a widget that has no parent yet would open it as a window.
        if (const bool isCramped = Scale::current().isCramped(); isCramped || decoration->parentWidget())
            decoration->setHidden(isCramped);
    });
}

QSize dialogSize(QSize size, const QWidget &parent)
{
    return scaledWithText(size).boundedTo(parent.window()->size());
}

} // namespace ratcade
