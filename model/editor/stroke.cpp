#include "model/editor/stroke.h"

#include "model/editor/areas.h"

#include <algorithm>

namespace ratcade::editor {

std::optional<Brush> Brush::pickedFrom(Slot slot, Layer layer)
{
    if (slot.drop && (layer == Layer::Drops || !slot.brick))
        return of(slot.drop);
    return slot.brick ? std::optional(of(slot.brick)) : std::nullopt;
}

Slot Brush::appliedTo(Slot slot) const
{
    if (layer == Layer::Parts)
        return slot;
    if (layer == Layer::Drops)
        return {slot.brick, drop};
    return brick ? Slot{brick, slot.drop} : Slot{};
}

Stroke::Stroke(const Level &level, Brush brush, Shape shape, Symmetry symmetry, Cell start)
    : m_before(level)
    , m_result(level)
    , m_brush(brush)
    , m_shape(shape)
    , m_symmetry(symmetry)
    , m_start(nearestCell(level, start))
    , m_last(m_start)
{
    if (brush.part) {
        placePart();
        return;
    }
    if (shape != Shape::Fill) {
        paint(m_start);
        return;
    }
    // Bricks that look alike are one area, whatever they hide. Drops also stop at other drops.
    const Slot first = level.at(m_start.row, m_start.column);
    const auto isAlike = [&](Slot slot) {
        return slot.brick == first.brick && (brush.layer != Brush::Layer::Drops || slot.drop == first.drop);
    };
    for (const Cell cell : areaAround(level, {m_start}, isAlike))
        paint(cell);
}

void Stroke::moveTo(Cell cell)
{
    const Cell from = std::exchange(m_last, nearestCell(m_before, cell));
    if (m_brush.part)
        placePart();
    else if (m_shape == Shape::Freehand)
        paintLine(from, m_last);
    else if (m_shape == Shape::Rectangle)
        paintRectangle(m_start, m_last);
}

bool Stroke::release()
{
    const bool hasTwoEnds = m_brush.part && m_brush.part->kind != PartKind::Cheese;
    const bool hasRoom = !m_refusal || m_refusal == Refusal::SameCell;
    m_awaitsSecondClick = !m_awaitsSecondClick && hasTwoEnds && hasRoom && m_last == m_start;
    return !m_awaitsSecondClick;
}

void Stroke::placePart()
{
    Part part = *m_brush.part;
    part.from = pointOf(part.kind == PartKind::Cheese ? m_last : m_start);
    part.to = pointOf(m_last);
    QList<Part> parts{part};
    // A boss has no twin, and nor has a part that lies on its own mirror image.
    const Part twin = mirrored(part, m_before.size(), Qt::Horizontal);
    const bool isOwnImage = twin == part || (twin.from == part.to && twin.to == part.from);
    if (m_symmetry == Symmetry::LeftRight && part.kind != PartKind::Boss && !isOwnImage)
        parts.append(twin);

    m_refusal = refusalOf(m_before, parts);
    m_result.parts = m_refusal ? m_before.parts : m_before.parts + parts;
    // It stays on show, since the second click may be yet to come.
    if (!m_refusal && part.from == part.to && (part.kind == PartKind::Portal || part.kind == PartKind::Switch))
        m_refusal = Refusal::SameCell;
}

void Stroke::paint(Cell cell)
{
    const bool takesParts = m_brush == Brush::eraser() || m_brush.layer == Brush::Layer::Parts;
    const int twin = m_symmetry == Symmetry::LeftRight ? m_result.columns - 1 - cell.column : cell.column;
    for (const int column : {cell.column, twin}) {
        m_result.at(cell.row, column) = m_brush.appliedTo(m_result.at(cell.row, column));
        if (takesParts)
            m_result.parts.removeIf(
                [end = QPoint(column, cell.row)](const Part &part) { return part.from == end || part.to == end; });
    }
}

/// A fast mouse skips cells.
void Stroke::paintLine(Cell from, Cell to)
{
    const int steps = std::max(std::abs(to.row - from.row), std::abs(to.column - from.column));
    for (int step = 1; step <= steps; ++step) {
        const double share = double(step) / steps;
        paint(
            {from.row + qRound((to.row - from.row) * share), from.column + qRound((to.column - from.column) * share)});
    }
}

void Stroke::paintRectangle(Cell corner, Cell opposite)
{
    m_result = m_before;
    const auto [top, bottom] = std::minmax(corner.row, opposite.row);
    const auto [left, right] = std::minmax(corner.column, opposite.column);
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column)
            paint({row, column});
    }
}

} // namespace ratcade::editor
