#pragma once

#include "model/breakout/arcade/effects.h"
#include "model/breakout/match.h"
#include "widgets/art/sprite_cache.h"

namespace ratcade::breakout {

/// The kinds of picture in a field's SpriteCache.
enum class FieldSprite {
    ClassicBrick,
    Brick,
    Floor,
    Drop,
    Seconds,
    Shot,
    Paddle,
    Ball,
    Trail,
    Word,
    Part,
    Gust,
    Wire,
    Boss,
    Missile,
    Meter,
    Rider,
    Mark
};

/// A picture that can move about the field. Figures with equal keys and sizes look the same.
struct FieldFigure
{
    SpriteKey key;
    QRectF box;
    Picture picture;

    friend bool operator==(const FieldFigure &one, const FieldFigure &other)
    {
        return one.key == other.key && one.box == other.box;
    }
};

/// What is on the field at one moment, in either game. The match has the paddles and the balls.
struct Scene
{
    enum class BrickStyle { Classic, Arcade };

    const Match &match;
    Backdrop backdrop = Backdrop::City;
    BrickStyle brickStyle = BrickStyle::Classic;
    QList<CellState> cells; ///< Of the match's wall, row by row.
    QList<Drop> drops;
    QList<QPointF> shots;
    Effects effects;
    bool isGlowing = false; ///< The frame and the sky cheer a breakout.
    bool hasNet = false;
    /// Whatever else the game has, behind its drops, paddles and balls.
    std::vector<FieldFigure> extras;
};

/// All that lies in front of the bricks, from the back to the front.
std::vector<FieldFigure> figuresOf(const Scene &scene);

} // namespace ratcade::breakout
