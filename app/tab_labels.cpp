#include "app/tab_labels.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/pet/art/rat_painter.h"
#include "widgets/rps/art/hand_painter.h"

namespace ratcade {

QString TabLabels::title(Tab tab)
{
    return EnumMap<Tab, QString>{
        {Tab::Pet, tr("My Rat")}, {Tab::Breakout, tr("Breakout")}, {Tab::Rps, tr("Rock Paper Scissors")}}[tab];
}

QIcon TabLabels::icon(Tab tab, bool hasNews)
{
    const EnumMap<Tab, Picture> pictures{{Tab::Pet, pet::facePicture(pet::RatLook::of(pet::Breed::Grey))},
                                         {Tab::Breakout, breakout::paintBreakoutSymbol},
                                         {Tab::Rps, rps::handPicture(rps::Throw::Scissors)}};
    return iconOf(hasNews ? withCornerBadge(pictures[tab], paintSparkle) : pictures[tab]);
}

void TabLabels::paintApplicationIcon(QPainter &painter, const QRectF &box)
{
    const PainterScope scope(painter, {0, 0, 100, 100}, box);
    painter.fillPath(roundedBox({2, 2, 96, 96}, 22), QColor(0x4a2a8b));
    pet::facePicture(pet::RatLook::of(pet::Breed::Grey))(painter, {8, 6, 84, 74});
    breakout::paintPaddle(painter, {22, 81, 56, 10});
}

} // namespace ratcade
