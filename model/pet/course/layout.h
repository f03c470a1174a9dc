#pragma once

#include "model/pet/skills.h"

#include <QList>
#include <QPoint>
#include <QStringList>

namespace ratcade::pet {

struct TileInfo
{
    Tile id;
    QStringView key; ///< One letter. Saves hold it, so it never changes.
    double seconds;  ///< To cross it without a fumble.
};

inline constexpr Table<TileInfo> Tiles{
    {Tile::Floor, u".", 0.22}, {Tile::Wall, u"#", 0},     {Tile::Hurdle, u"h", 0.45}, {Tile::Tunnel, u"t", 0.6},
    {Tile::Weave, u"w", 0.8},  {Tile::Seesaw, u"s", 0.9}, {Tile::Hoop, u"o", 0.5},
};

/// A maze or an agility course: a grid of tiles with a start and a goal. A square is given as its column and row.
class CourseLayout
{
public:
    static constexpr int Columns = 11;
    static constexpr int Rows = 7;
    static constexpr QPoint Start{0, Rows / 2};
    static constexpr QPoint Goal{Columns - 1, Rows / 2};
    static constexpr int NoWay = -1;
    static constexpr int PointsPerObstacle = 2;

    template <typename Value>
    using Grid = std::array<Value, std::size_t{Columns} * Rows>;

    /// A first maze, to show what can be built.
    static CourseLayout example();
    /// Empty unless they are rows of the right size that hold the keys of Tiles, with floor at the start and the goal.
    static std::optional<CourseLayout> fromRows(const QStringList &rows);
    QStringList toRows() const;

    static bool contains(QPoint square);
    /// Its place in a Grid.
    static int indexOf(QPoint square) { return square.y() * Columns + square.x(); }
    Tile at(QPoint square) const { return m_tiles[indexOf(square)]; }
    /// The squares next to \a square that are no walls.
    QList<QPoint> waysFrom(QPoint square) const;
    /// For each square, the steps from there to the goal, or NoWay.
    Grid<int> stepsToGoal() const;
    /// What the shortest way is worth: a point for each step, and more for obstacles. Of several shortest ways, the
    /// easiest counts. 0 if there is none.
    int points() const;

    /// Returns whether anything changed. The start and the goal cannot.
    bool set(QPoint square, Tile tile);

    friend bool operator==(const CourseLayout &, const CourseLayout &) = default;

private:
    Grid<Tile> m_tiles{};
};

} // namespace ratcade::pet
