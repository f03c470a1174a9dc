#pragma once

#include "model/editor/clips.h"

namespace ratcade::editor {

using breakout::Boss;
using breakout::Brick;
using breakout::Cell;
using breakout::Level;
using breakout::Part;
using breakout::PartKind;
using breakout::PowerUp;
using breakout::Slot;

/// What is painted: a brick, a drop or a part. With no brick it empties the cell, and takes the parts that end there.
/// With no drop or no part, it takes only that.
struct Brush
{
    enum class Layer { Bricks, Drops, Parts };

    Layer layer = Layer::Bricks;
    std::optional<Brick> brick;
    std::optional<PowerUp> drop;
    std::optional<Part> part; ///< The stroke gives it its cells.

    static Brush eraser() { return {}; }
    static Brush of(std::optional<Brick> brick) { return {Layer::Bricks, brick, {}}; }
    static Brush of(std::optional<PowerUp> drop) { return {Layer::Drops, {}, drop}; }
    static Brush of(PartKind kind) { return {.layer = Layer::Parts, .part = Part{.kind = kind}}; }
    static Brush of(Boss boss) { return {.layer = Layer::Parts, .part = Part{.kind = PartKind::Boss, .boss = boss}}; }
    /// What lies in \a slot, from \a layer if that has anything. Empty for an empty slot.
    static std::optional<Brush> pickedFrom(Slot slot, Layer layer);

    Slot appliedTo(Slot slot) const;

    friend bool operator==(const Brush &, const Brush &) = default;
};

enum class Shape {
    Freehand,
    Rectangle,
    Fill, ///< The area of like cells around the first.
};
enum class Symmetry { None, LeftRight };

/// One drag of the mouse over a level, from press to release. With a part, it places one from its first cell to its
/// last.
class Stroke
{
public:
    /// Here and in moveTo(), a cell outside the grid counts as the nearest one inside.
    Stroke(const Level &level, Brush brush, Shape shape, Symmetry symmetry, Cell start);

    void moveTo(Cell cell);
    /// Returns whether the stroke is over. A part that was not dragged waits for a second click, on its other end.
    bool release();
    bool awaitsSecondClick() const { return m_awaitsSecondClick; }
    /// Why the part cannot be placed. The result must then be thrown away.
    std::optional<Refusal> refusal() const { return m_refusal; }
    /// The level as it is if the stroke ends here.
    const Level &result() const { return m_result; }

private:
    void placePart();
    void paint(Cell cell);
    void paintLine(Cell from, Cell to);
    void paintRectangle(Cell corner, Cell opposite);

    Level m_before;
    Level m_result;
    Brush m_brush;
    Shape m_shape;
    Symmetry m_symmetry;
    Cell m_start;
    Cell m_last;
    std::optional<Refusal> m_refusal;
    bool m_awaitsSecondClick = false;
};

} // namespace ratcade::editor
