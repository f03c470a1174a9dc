#include "widgets/controls/illustrated_button.h"

#include "widgets/controls/arcade_style.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace ratcade {

void IllustratedButton::setPicture(Picture picture)
{
    m_picture = std::move(picture);
    m_sprites.clear();
    update();
}

QRectF IllustratedButton::face() const
{
    QStyleOptionButton option;
    initStyleOption(&option);
    return ArcadeStyle::faceOf(option);
}

void IllustratedButton::paintFaceAndPicture(QStylePainter &painter)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    if (!m_picture)
        return;
    const PainterScope scope(painter);
    painter.setOpacity(isEnabled() ? 1.0 : DisabledOpacity);
    m_sprites.draw(painter, drawing());
}

void IllustratedButton::showEvent(QShowEvent *event)
{
    Button::showEvent(event);
    if (m_picture)
        m_sprites.paintAhead(*this, {}, {drawing()});
}

SpriteCache::Drawing IllustratedButton::drawing() const
{
    const QRectF box = pictureBox();
    return {int{isDown()}, box, [picture = m_picture, box](QPainter &painter) { picture(painter, box); }};
}

} // namespace ratcade
