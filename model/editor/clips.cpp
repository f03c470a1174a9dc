#include "model/editor/clips.h"

#include <algorithm>

namespace ratcade::editor {

using namespace breakout;

namespace {

bool liesWithin(const Part &part, const QRect &area)
{
    return area.contains(part.from) && area.contains(part.to);
}

Part translated(Part part, QPoint offset)
{
    part.from += offset;
    part.to += offset;
    return part;
}

QPoint mirrorImage(QPoint point, QSize size, Qt::Orientation orientation)
{
    return orientation == Qt::Horizontal ? QPoint(size.width() - 1 - point.x(), point.y())
                                         : QPoint(point.x(), size.height() - 1 - point.y());
}

} // namespace

std::optional<Refusal> refusalOf(const Level &level, const QList<Part> &parts)
{
    const QList<Part> all = level.parts + parts;
    if (std::ranges::count(all, PartKind::Boss, &Part::kind) > 1)
        return Refusal::SecondBoss;
    return all.size() > Level::MaxParts ? std::optional(Refusal::TooManyParts) : std::nullopt;
}

Level clipOf(const Level &level, const QRect &area)
{
    Level clip = Level().resized(area.size());
    for (int row = 0; row < area.height(); ++row) {
        for (int column = 0; column < area.width(); ++column)
            clip.at(row, column) = level.at(area.top() + row, area.left() + column);
    }
    for (const Part &part : level.parts) {
        if (liesWithin(part, area))
            clip.parts.append(translated(part, -area.topLeft()));
    }
    return clip;
}

Level withoutClip(Level level, const QRect &area)
{
    for (int row = area.top(); row <= area.bottom(); ++row) {
        for (int column = area.left(); column <= area.right(); ++column)
            level.at(row, column) = {};
    }
    level.parts.removeIf([&area](const Part &part) { return liesWithin(part, area); });
    return level;
}

Level withClip(Level level, const Level &clip, QPoint corner)
{
    for (int row = 0; row < clip.rows(); ++row) {
        for (int column = 0; column < clip.columns; ++column) {
            if (const Slot slot = clip.at(row, column); slot != Slot{})
                level.at(corner.y() + row, corner.x() + column) = slot;
        }
    }
    for (const Part &part : clip.parts)
        level.parts.append(translated(part, corner));
    return level;
}

Part mirrored(Part part, QSize size, Qt::Orientation orientation)
{
    part.from = mirrorImage(part.from, size, orientation);
    part.to = mirrorImage(part.to, size, orientation);
    // A ring turns by the side on which its second cell lies, and its mirror image must turn the other way.
    const int otherSide = 2 * part.from.x() - part.to.x();
    if (part.kind == PartKind::Ring && orientation == Qt::Vertical && otherSide >= 0 && otherSide < size.width())
        part.to.setX(otherSide);
    return part;
}

Level mirrored(const Level &level, Qt::Orientation orientation)
{
    Level image = level;
    for (int row = 0; row < level.rows(); ++row) {
        for (int column = 0; column < level.columns; ++column) {
            const QPoint twin = mirrorImage({column, row}, level.size(), orientation);
            image.at(row, column) = level.at(twin.y(), twin.x());
        }
    }
    for (Part &part : image.parts)
        part = mirrored(part, level.size(), orientation);
    return image;
}

} // namespace ratcade::editor
