#include "model/breakout/arcade/level_maker.h"

#include "model/breakout/rules.h"
#include "model/levels/campaign.h"

namespace ratcade::breakout {
namespace {

constexpr int MadeColumns = 14;
constexpr int MadeRows = 16;
constexpr int FirstBrickRow = 2;

/// Whether there is a brick \a x columns from the middle, and \a y rows down.
using Shape = bool (*)(int x, int y);

constexpr std::array<Shape, 10> Shapes{
    [](int, int y) { return y % 3 != 2; },                              // bands
    [](int x, int y) { return x + std::abs(y - 4) < 7; },               // a diamond
    [](int x, int y) { return (x / 2 + y / 2) % 2 == 0; },              // a chessboard
    [](int x, int y) { return y < 3 || x % 4 > 1; },                    // arches
    [](int x, int y) { return x <= y; },                                // a pyramid
    [](int x, int y) { return x < 7 - y * 2 / 3; },                     // a funnel
    [](int x, int y) { return (x + y) % 4 < 2; },                       // chevrons
    [](int x, int y) { return std::max(x, std::abs(y - 4)) % 3 != 2; }, // frames
    [](int x, int y) { return x % 3 != 0 && y % 5 != 4; },              // towers
    [](int x, int y) { return std::abs(x - 3) + std::abs(y - 4) < 5; }, // wings
};

Brick madeBrick(Random &random, int depth, Brick plain)
{
    constexpr double SpecialShare = 0.07;
    if (random.chance(SpecialShare))
        return random.pick(std::array{Brick::Bomb, Brick::Bomb, Brick::Fire, depth > 2 ? Brick::Seed : Brick::Bomb});
    if (!random.chance(std::min(0.08 + 0.11 * depth, 0.9)))
        return plain;
    constexpr std::array Harder{Brick::Tough2, Brick::Tough2, Brick::Tough3,
                                Brick::Crate,  Brick::Tough3, Brick::Healing3};
    return Harder[random.between(0, std::min<int>(depth, Harder.size() - 1))];
}

void addMadeParts(Level &level, Random &random, int depth)
{
    constexpr int Last = MadeColumns - 1;
    QList<Part> lanes{{PartKind::Shuttle, {1, 13}, {Last - 1, 13}, depth > 3 ? Brick::Steel : Brick::Tough2},
                      {PartKind::Moth, {Last, 14}, {0, 14}},
                      {PartKind::Beetle, {0, 12}, {Last, 12}},
                      {PartKind::Portal, {random.between(1, Last - 1), 15}, {random.between(1, Last - 1), 0}}};
    if (depth > 2) {
        lanes.append({PartKind::Spider, {Last - 1, 15}, {1, 15}});
        lanes.append(depth % 2 == 0 ? Part{PartKind::Wind, {0, 12}, {Last, 15}}
                                    : Part{PartKind::Wind, {Last, 12}, {0, 15}});
    }
    for (int count = std::min((depth + 1) / 2, 5); count > 0; --count)
        level.parts.append(lanes.takeAt(random.between(0, static_cast<int>(lanes.size()) - 1)));
}

} // namespace

Level makeLevel(Seed seed, int depth)
{
    Random shapes(seed);
    const int firstShape = shapes.between(0, Shapes.size() - 1);
    Random random(Seed{static_cast<std::uint64_t>(shapes.fork()) + static_cast<std::uint64_t>(depth)});
    const Shape shape = Shapes[(firstShape + 3 * depth) % Shapes.size()];
    const int firstColour = random.between(0, BrickOrder.size() - 1);

    Level level = Level{.backdrop = Worlds[depth % Worlds.size()]}.resized({MadeColumns, MadeRows});
    for (int y = 0; y < std::min(6 + depth, 10); ++y) {
        for (int x = 0; x < MadeColumns / 2; ++x) {
            const bool isPost = depth > 1 && x % 3 == 1 && y % 4 == 3 && random.chance(0.4);
            const Brick brick =
                isPost ? Brick::Steel : madeBrick(random, depth, BrickOrder[(firstColour + y / 2) % BrickOrder.size()]);
            for (const int column : {MadeColumns / 2 + x, MadeColumns / 2 - 1 - x})
                level.at(FirstBrickRow + y, column).brick = shape(x, y) ? std::optional(brick) : std::nullopt;
        }
    }
    using enum PowerUp;
    level.scattered = {{ExtraBall, 1},
                       {random.pick(std::array{Wider, Gun, Energy, Explosive, Floor}), 2},
                       {Points500, 3},
                       {random.pick(std::array{Narrower, Faster, Chaos, Weak}), std::min(2 + depth / 2, 12)}};
    addMadeParts(level, random, depth);
    return level;
}

} // namespace ratcade::breakout
