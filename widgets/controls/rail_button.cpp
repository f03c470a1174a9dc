#include "widgets/controls/rail_button.h"

#include "widgets/controls/arcade_style.h"
#include "widgets/controls/layouts.h"
#include "widgets/theme/scale.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/typography.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace ratcade {

RailButton::RailButton(Picture picture)
    : m_picture(std::move(picture))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

/// Nine buttons with captions need a window of about the usual height.
bool RailButton::hasRoomForCaptions()
{
    constexpr double LeastShare = 0.88;
    return Scale::current().layout >= LeastShare * Scale::current().text;
}

void RailButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    QRectF box = ArcadeStyle::faceOf(option).marginsRemoved(QMarginsF() + scaled(3.0));
    if (hasRoomForCaptions()) {
        const QFont font = fontFor(TextStyle::Caption);
        const QRectF caption = box.adjusted(0, box.height() - QFontMetrics(font).height(), 0, 0);
        const QColor &ink = property(ArcadeStyle::PrimaryProperty).toBool() ? theme.onAccent : theme.ink;
        paintText(painter, caption, Qt::AlignCenter, text(), font, isEnabled() ? ink : theme.muted);
        box.setBottom(caption.top());
    }
    painter.setOpacity(isEnabled() ? 1.0 : DisabledOpacity);
    m_sprites.draw(painter, int{isDown()}, box, [&](QPainter &sprite) { m_picture(sprite, box); });
}

QWidget *makeRail()
{
    auto *rail = new QWidget;
    rail->setLayout(column({}, Gap / 3));
    followScale(rail,
                [rail] { rail->setFixedWidth(RailButton::hasRoomForCaptions() ? scaledWithText(80) : scaled(56)); });
    return rail;
}

} // namespace ratcade
