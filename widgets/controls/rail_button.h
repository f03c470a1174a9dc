#pragma once

#include "widgets/art/sprite_cache.h"
#include "widgets/controls/button.h"

namespace ratcade {

/// One of a column of buttons at the edge of a page: a picture, with its text below where the window has room.
class RailButton : public Button
{
    Q_OBJECT

public:
    explicit RailButton(Picture picture);

    static bool hasRoomForCaptions();

    QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Picture m_picture;
    SpriteCache m_sprites;
};

/// An empty column of the right width for them.
QWidget *makeRail();

} // namespace ratcade
