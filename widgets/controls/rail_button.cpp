#include "widgets/controls/rail_button.h"

#include "widgets/controls/arcade_style.h"
#include "widgets/theme/scale.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/typography.h"

#include <QStylePainter>

namespace ratcade {
namespace {

constexpr double RailInset = 3;

} // namespace

RailButton::RailButton(Picture picture)
{
    setPicture(std::move(picture));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

/// Nine buttons with captions need a window of about the usual height.
bool RailButton::hasRoomForCaptions()
{
    constexpr double LeastShare = 0.88;
    return Scale::current().layout >= LeastShare * Scale::current().text;
}

QRectF RailButton::pictureBox() const
{
    const QRectF caption = captionBox();
    return {QPointF(caption.left(), face().top() + scaled(RailInset)), caption.topRight()};
}

void RailButton::paintEvent(QPaintEvent * /*event*/)
{
    QStylePainter painter(this);
    paintFaceAndPicture(painter);
    if (!hasRoomForCaptions())
        return;
    const Theme &theme = Theme::of(palette());
    const QColor &ink = property(ArcadeStyle::PrimaryProperty).toBool() ? theme.onAccent : theme.ink;
    paintText(painter, captionBox(), Qt::AlignCenter, text(), fontFor(TextStyle::Caption),
              isEnabled() ? ink : theme.muted);
}

/// Without room for a caption, it has no height.
QRectF RailButton::captionBox() const
{
    const QRectF inner = face().marginsRemoved(QMarginsF() + scaled(RailInset));
    const int height = hasRoomForCaptions() ? QFontMetrics(fontFor(TextStyle::Caption)).height() : 0;
    return inner.adjusted(0, inner.height() - height, 0, 0);
}

} // namespace ratcade
