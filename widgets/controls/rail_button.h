#pragma once

#include "widgets/controls/illustrated_button.h"

namespace ratcade {

/// One of a column of buttons at the edge of a page: a picture, with its text below where the window has room.
class RailButton : public IllustratedButton
{
    Q_OBJECT

public:
    explicit RailButton(Picture picture);

    static bool hasRoomForCaptions();

    QSize minimumSizeHint() const override { return {}; }

protected:
    QRectF pictureBox() const override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF captionBox() const;
};

} // namespace ratcade
