#pragma once

#include "widgets/art/sprite_cache.h"
#include "widgets/controls/button.h"

class QStylePainter;

namespace ratcade {

/// A button with a picture on its face. Subclasses place the picture and add the words.
class IllustratedButton : public Button
{
    Q_OBJECT

public:
    using Button::Button;

    /// \a picture may be painted on another thread, so it must own all that it uses.
    void setPicture(Picture picture);

protected:
    /// It sinks while the button is down.
    QRectF face() const;
    virtual QRectF pictureBox() const = 0;
    void paintFaceAndPicture(QStylePainter &painter);

    void showEvent(QShowEvent *event) override;

private:
    SpriteCache::Drawing drawing() const;

    Picture m_picture;
    SpriteCache m_sprites;
};

} // namespace ratcade
