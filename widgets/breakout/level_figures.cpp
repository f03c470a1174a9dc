#include "widgets/breakout/level_figures.h"

#include "widgets/art/symbols.h"
#include "widgets/breakout/art/boss_painter.h"
#include "widgets/breakout/art/part_painter.h"
#include "widgets/breakout/art/upgrade_painter.h"
#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/part_figures.h"
#include "widgets/theme/format.h"
#include "widgets/theme/typography.h"

namespace ratcade::breakout {
namespace {

enum class Mark { Shield, Arrow, Words, Upgrade };

/// A bar for each phase, so that the next can be seen coming.
FieldFigure healthFigure(int health, int full)
{
    return {{FieldSprite::Meter, health, full}, {210, 8, 300, 16}, [=](QPainter &painter, const QRectF &box) {
                const double pitch = box.width() / BossFight::Phases;
                for (int phase = 0; phase < BossFight::Phases; ++phase) {
                    const QRectF bar =
                        QRectF(box.left() + phase * pitch, box.top(), pitch, box.height()).adjusted(2, 1, -2, -1);
                    const double share = std::clamp(double(health) * BossFight::Phases / full - phase, 0.0, 1.0);
                    painter.fillPath(roundedBox(bar, bar.height() / 2), QColor(FieldShade));
                    painter.fillPath(
                        roundedBox({bar.topLeft(), QSizeF(bar.width() * share, bar.height())}, bar.height() / 2),
                        QColor(0xff5a6e));
                    painter.strokePath(roundedBox(bar, bar.height() / 2), QPen(QColor(FieldInk), bar.height() / 9));
                }
            }};
}

void paintShield(QPainter &painter, const QRectF &box)
{
    const double width = box.height() / 28;
    const QPainterPath dome = roundedBox(box.marginsRemoved(QMarginsF() + width), box.height() / 3);
    painter.fillPath(dome, withAlpha(0x55e6ff, 0.18));
    painter.strokePath(dome, QPen(QColor(0x55e6ff), width, Qt::DashLine));
}

void addBoss(std::vector<FieldFigure> &figures, const BossFight &fight, bool isStill)
{
    constexpr int StepsPerFrame = StepsPerSecond / 4;
    const BossState &boss = fight.state();
    if (!boss.isPresent || boss.health == 0)
        return;
    const BossPose calm = boss.hurtSteps > 0 ? BossPose::Hurt : BossPose::Idle;
    const BossPose pose = fight.isAboutToAttack() ? BossPose::Warning : calm;
    const int phase = std::max(boss.phase, 0);
    const int frame = isStill ? 0 : boss.clock / StepsPerFrame % 2;
    const QRectF body = fight.piece().extent();
    figures.push_back(
        {{FieldSprite::Boss, boss.part.boss, (static_cast<int>(pose) * BossFight::Phases + phase) * 2 + frame},
         body.marginsAdded(QMarginsF() + BossOverhang),
         bossPicture(boss.part.boss, pose, phase, frame)});
    if (fight.isShielded())
        figures.push_back(
            {{FieldSprite::Mark, Mark::Shield}, body.marginsAdded(QMarginsF() + BossOverhang / 2), paintShield});
}

void addBonusMarks(std::vector<FieldFigure> &figures, const BonusGame &bonus, const BrickWall &wall)
{
    if (const auto seconds = bonus.secondsLeft()) // above the head of the rat that rides the paddle
        figures.push_back(wordsFigure(Format::number(*seconds), {0, FieldHeight - 170, 80, 50}));
    for (int index = 0; bonus.state().kind == Bonus::Hunter && index < std::ssize(BonusGame::Arrows); ++index) {
        const QPointF way = BonusGame::Arrows[index].way;
        figures.push_back({{FieldSprite::Mark, Mark::Arrow, index},
                           squareAround(wall.boxOf(BonusGame::Arrows[index].cell).center(), 17),
                           [way](QPainter &painter, const QRectF &box) {
                               const PainterScope scope(painter, SymbolBox, box);
                               const QPointF across(-way.y(), way.x());
                               paintOutlined(painter,
                                             polygon({way * 42, across * 36 - way * 28, -across * 36 - way * 28}),
                                             QColor(Gold), 8);
                           }});
    }
}

} // namespace

std::vector<FieldFigure> figuresOf(const LevelSimulation &level, bool isStill)
{
    std::vector<FieldFigure> figures;
    const BrickWall &wall = level.world().wall();
    for (int pair = 0; const PartState &state : level.parts().parts()) {
        const bool moves = PartKinds[state.part.kind].speed > 0 || !isStill;
        const Cell cell{state.part.from.y(), state.part.from.x()};
        const bool isBuried =
            state.part.kind == PartKind::Cheese && level.bricks().contains(cell) && wall.brickAt(cell);
        if ((state.isPresent || level.progress().steps == 0) && !isBuried)
            addFigures(figures, {state.part, moves ? state.clock * StepSeconds : 0, pair, state.hits, isStill},
                       wall.boxOf({}).size());
        pair += int{state.part.kind == PartKind::Portal};
    }
    if (const std::optional<BossFight> &boss = level.boss()) {
        addBoss(figures, *boss, isStill);
        figures.push_back(healthFigure(boss->state().health, BossFight::fullHealthOf(boss->state().part.boss)));
    }
    if (level.bonus())
        addBonusMarks(figures, *level.bonus(), wall);
    const Boss thrower = level.boss() ? level.boss()->state().part.boss : Boss::Widow;
    for (const Missile &missile : level.missiles()) {
        figures.push_back({{FieldSprite::Missile, thrower, missile.isWeb},
                           squareAround(missile.position, Missile::Radius + 4),
                           missile.isWeb ? Picture(paintWeb) : missilePicture(thrower)});
    }
    return figures;
}

std::vector<FieldFigure> figuresOf(const Loadout &loadout, std::optional<Upgrade> lit)
{
    constexpr double Room = 400;
    constexpr double Radius = 13;
    const auto kinds = std::ranges::count_if(loadout, [](int copies) { return copies > 0; });
    std::vector<FieldFigure> figures;
    QPointF centre(FieldWidth - Radius - 6, 623);
    for (const Upgrade upgrade : EnumValues<Upgrade>) {
        const int copies = loadout[upgrade];
        if (copies == 0)
            continue;
        figures.push_back({{FieldSprite::Mark, Mark::Upgrade, static_cast<int>(upgrade) * (MaxCopies + 1) + copies},
                           squareAround(centre, upgrade == lit ? Radius + 4 : Radius),
                           [=](QPainter &painter, const QRectF &box) {
                               upgradePicture(upgrade)(painter, box);
                               for (int copy = 0; copy < copies && copies > 1; ++copy)
                                   paintOutlined(
                                       painter,
                                       oval(box.bottomLeft() + QPointF(0.22 + 0.28 * copy, -0.13) * box.width(),
                                            box.width() / 10, box.width() / 10),
                                       QColor(Gold), 1);
                           }});
        centre.rx() -= std::min(2 * Radius + 3, Room / double(kinds));
    }
    return figures;
}

FieldFigure wordsFigure(const QString &text, const QRectF &box)
{
    return {{FieldSprite::Mark, Mark::Words, qHash(text)}, box, [text](QPainter &painter, const QRectF &place) {
                QFont font = fontFor(TextStyle::Strong);
                font.setPointSizeF(place.height() * 0.5);
                paintText(painter, place.translated(0, place.height() / 16), Qt::AlignCenter, text, font, FieldShade);
                paintText(painter, place, Qt::AlignCenter, text, font, FieldInk);
            }};
}

} // namespace ratcade::breakout
