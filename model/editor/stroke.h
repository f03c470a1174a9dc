#pragma once

#include "model/breakout/brick_wall.h"
#include "model/levels/pack.h"

namespace ratcade::editor {

using breakout::Brick;
using breakout::Cell;
using breakout::Level;
using breakout::PowerUp;
using breakout::Slot;

/// What is painted: a brick or a drop. With no brick it empties the cell, and with no drop it takes only the drop.
struct Brush
{
    enum class Layer { Bricks, Drops };

    Layer layer = Layer::Bricks;
    std::optional<Brick> brick;
    std::optional<PowerUp> drop;

    static Brush eraser() { return {}; }
    static Brush of(std::optional<Brick> brick) { return {Layer::Bricks, brick, {}}; }
    static Brush of(std::optional<PowerUp> drop) { return {Layer::Drops, {}, drop}; }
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

/// One drag of the mouse over a level, from press to release.
class Stroke
{
public:
    /// Here and in moveTo(), a cell outside the grid counts as the nearest one inside.
    Stroke(const Level &level, Brush brush, Shape shape, Symmetry symmetry, Cell start);

    void moveTo(Cell cell);
    /// The level as it is if the stroke ends here.
    const Level &result() const { return m_result; }

private:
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
};

} // namespace ratcade::editor
