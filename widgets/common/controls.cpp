#include "widgets/common/controls.h"

#include "widgets/common/arcade_style.h"
#include "widgets/common/button.h"
#include "widgets/common/theme.h"

namespace ratcade {
namespace {

QBoxLayout *filled(QBoxLayout *box, std::initializer_list<LayoutPart> parts)
{
    box->setContentsMargins({});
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

QPushButton *makeButton(const char *name, ButtonRole role)
{
    auto *button = named(name, new Button);
    button->setProperty(ArcadeStyle::PrimaryProperty, role == ButtonRole::Primary);
    return button;
}

QPushButton *makeButton(const char *name, const Picture &icon)
{
    QPushButton *button = makeButton(name);
    button->setIcon(iconOf([icon](QPainter &painter, const QRectF &box) { icon(painter, box.adjusted(2, 0, -2, 0)); }));
    button->setIconSize({26, 22});
    return button;
}

QBoxLayout *row(std::initializer_list<LayoutPart> parts)
{
    QBoxLayout *box = filled(new QHBoxLayout, parts);
    box->setSpacing(Gap);
    return box;
}

QBoxLayout *column(std::initializer_list<LayoutPart> parts, int spacing)
{
    QBoxLayout *box = filled(new QVBoxLayout, parts);
    box->setSpacing(spacing < 0 ? Gap : spacing);
    return box;
}

} // namespace ratcade
