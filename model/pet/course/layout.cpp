#include "model/pet/course/layout.h"

#include "model/common/keys.h"

#include <QRect>

#include <limits>

using namespace Qt::StringLiterals;

namespace ratcade::pet {

CourseLayout CourseLayout::example()
{
    return *fromRows({
        u"...#.....#."_s, //
        u".#.#.###.#."_s, //
        u".#...#...#."_s, //
        u".###.#.#..."_s, //
        u"...#.h.###."_s, //
        u"##.###.#..."_s, //
        u".....#...#."_s,
    });
}

std::optional<CourseLayout> CourseLayout::fromRows(const QStringList &rows)
{
    if (rows.size() != Rows || std::ranges::any_of(rows, [](const QString &row) { return row.size() != Columns; }))
        return std::nullopt;
    CourseLayout layout;
    const QString letters = rows.join(QString());
    for (qsizetype index = 0; index < letters.size(); ++index) {
        const auto tile = idOf(Tiles, QStringView(letters).sliced(index, 1));
        if (!tile)
            return std::nullopt;
        layout.m_tiles[index] = *tile;
    }
    return layout.at(Start) == Tile::Floor && layout.at(Goal) == Tile::Floor ? std::optional(layout) : std::nullopt;
}

QStringList CourseLayout::toRows() const
{
    QStringList rows(Rows);
    for (int index = 0; const Tile tile : m_tiles)
        rows[index++ / Columns] += Tiles[tile].key;
    return rows;
}

bool CourseLayout::contains(QPoint square)
{
    return QRect(0, 0, Columns, Rows).contains(square);
}

QList<QPoint> CourseLayout::waysFrom(QPoint square) const
{
    QList<QPoint> ways;
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
        if (contains(square + step) && at(square + step) != Tile::Wall)
            ways.append(square + step);
    }
    return ways;
}

CourseLayout::Grid<int> CourseLayout::stepsToGoal() const
{
    Grid<int> steps;
    steps.fill(NoWay);
    steps[indexOf(Goal)] = 0;
    for (QList<QPoint> queue{Goal}; !queue.isEmpty();) {
        const QPoint square = queue.takeFirst();
        for (const QPoint next : waysFrom(square)) {
            if (steps[indexOf(next)] == NoWay) {
                steps[indexOf(next)] = steps[indexOf(square)] + 1;
                queue.append(next);
            }
        }
    }
    return steps;
}

int CourseLayout::points() const
{
    const Grid<int> steps = stepsToGoal();
    Grid<int> least;
    least.fill(std::numeric_limits<int>::max());
    least[indexOf(Start)] = 0;
    for (QList<QPoint> queue{Start}; !queue.isEmpty();) {
        const QPoint square = queue.takeFirst();
        for (const QPoint next : waysFrom(square)) {
            const int sum = least[indexOf(square)] + 1 + (isObstacle(at(next)) ? PointsPerObstacle : 0);
            if (steps[indexOf(next)] == steps[indexOf(square)] - 1 && sum < least[indexOf(next)]) {
                least[indexOf(next)] = sum;
                queue.append(next);
            }
        }
    }
    return steps[indexOf(Start)] == NoWay ? 0 : least[indexOf(Goal)];
}

bool CourseLayout::set(QPoint square, Tile tile)
{
    return contains(square) && square != Start && square != Goal &&
           std::exchange(m_tiles[indexOf(square)], tile) != tile;
}

} // namespace ratcade::pet
