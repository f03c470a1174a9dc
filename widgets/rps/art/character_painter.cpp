#include "widgets/rps/art/character_painter.h"

#include "widgets/rps/art/cast.h"
#include "widgets/rps/art/effects.h"

namespace ratcade::rps {
namespace {

constexpr EnumMap<Character, const cast::Design *> CastDesigns{
    {Character::Random, &cast::Robot},
    {Character::Copycat, &cast::Cat},
    {Character::Clockwork, &cast::AlarmClock},
    {Character::Tortoise, &cast::Tortoise},
    {Character::MindReader, &cast::Owl},
    {Character::Bear, &cast::Bear},
    {Character::Crab, &cast::Crab},
    {Character::Rabbit, &cast::Rabbit},
    {Character::Frog, &cast::Frog},
    {Character::Fox, &cast::Fox},
    {Character::Parrot, &cast::Parrot},
    {Character::Elephant, &cast::Elephant},
    {Character::Raccoon, &cast::Raccoon},
};

void paintCastFigure(const Sketch &sketch, const cast::Design &design, const cast::Act &act)
{
    const cast::Stance &stance = act.stance;
    const QPointF headCentre = design.headCentre + stance.nod;
    cast::effectsBehind(sketch, act.pose);
    sketch.placed({0, stance.sink}, stance.lean, 1, [&] {
        design.body(sketch, act);
        sketch.placed(headCentre, stance.tilt, 1, [&] { design.head(sketch, act); });
        design.limbs(sketch, act);
        sketch.placed(headCentre, 0, 1, [&] { cast::effectsAroundHead(sketch, act.pose); });
    });
    if (design.prop)
        design.prop(sketch, act);
}

} // namespace

Picture figureOf(Character character, Pose pose, std::optional<Throw> sign)
{
    return [character, pose, sign](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, FigureBox, box);
        // Bodies go on below the table's edge, so that they can lean and hop.
        painter.setClipRect(FigureBox.adjusted(-20, -20, 20, 0), Qt::IntersectClip);
        paintCastFigure(Sketch(painter), *CastDesigns[character], cast::actOf(pose, sign));
    };
}

Picture portraitOf(Character character)
{
    return [character](QPainter &painter, const QRectF &box) {
        const cast::Design &design = *CastDesigns[character];
        const PainterScope scope(painter, design.portraitBox, box);
        const Sketch sketch(painter);
        if (design.portraitBackdrop)
            design.portraitBackdrop(sketch);
        design.head(sketch, cast::actOf(Pose::Ready));
    };
}

HandLook handOf(Character character)
{
    return CastDesigns[character]->hand();
}

Picture trophyOf(Character character)
{
    return [character](QPainter &painter, const QRectF &box) {
        const PainterScope scope(painter, TrophyBox, box);
        paintTrophy(painter, character);
    };
}

void paintTrophy(QPainter &painter, Character character)
{
    const PainterScope scope(painter);
    CastDesigns[character]->trophy(Sketch(painter));
}

} // namespace ratcade::rps
