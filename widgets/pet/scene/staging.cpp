#include "widgets/pet/scene/staging.h"

#include "widgets/pet/art/item_painter.h"
#include "widgets/pet/scene/rat_animator.h"

namespace ratcade::pet {
namespace {

RatAnimator heldAt(const PlanStep &step, double time)
{
    RatAnimator animator;
    animator.follow({.facing = step.facing.value_or(1), .step = step, .stepSeconds = time, .isHeld = true}, 0);
    return animator;
}

} // namespace

void paintActing(const Sketch &sketch, QPointF feet, double size, const RatLook &look, const PlanStep &step,
                 double time)
{
    const RatAnimator animator = heldAt(step, time);
    sketch.placed(feet + animator.frame().shift * size, 0, size * std::lerp(look.size(), 1, 0.4), [&] {
        animator.paint(sketch.painter(), look);
        animator.paintAbove(sketch.painter());
    });
}

Picture itemInUsePicture(ItemKind kind, const RatLook &look, double time)
{
    const ItemInfo &info = ItemKinds[kind];
    if (info.use == ItemUse::Eat || info.use == ItemUse::Drink)
        return itemPicture(kind);
    return [kind, look, time, &info](QPainter &painter, const QRectF &box) {
        const bool hangs = info.mounting == Mounting::Hangs;
        const Item item{kind, {hangs ? QPointF(90, -140 - info.extent.bottom()) : QPointF()}};
        const RatAnimator rat = heldAt({.behaviour = Behaviour::UseItem, .item = item}, time);
        const RatFrame &frame = rat.frame();
        const double scale = BackRowScale * frame.size;
        const QTransform ratTransform(scale, 0, 0, scale, frame.shift.x(), frame.shift.y());
        const PainterScope scope(painter, areaInPlay(item) | ratTransform.mapRect(rat.extent(look)), box);
        const auto paintLayer = [&](Layer layer) { paintItem(painter, item, layer, {.motion = frame.toyMotion}); };
        paintLayer(Layer::Back);
        if (!frame.isInsideItem)
            paintLayer(Layer::Front);
        Sketch(painter).placed(frame.shift, 0, scale, [&] { rat.paint(painter, look); });
        if (frame.isInsideItem)
            paintLayer(Layer::Front);
        Sketch(painter).placed(frame.shift, 0, scale, [&] { rat.paintAbove(painter); });
    };
}

} // namespace ratcade::pet
