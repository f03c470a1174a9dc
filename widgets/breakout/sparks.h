#pragma once

#include "model/breakout/arcade/level_state.h"

#include <QColor>

#include <deque>

namespace ratcade {
class PixelPainter;
}

namespace ratcade::breakout {

/// Shards, flashes, trails and floating words: all that only decorates the field. Times are in seconds of the game's
/// own clock, so that a pause freezes them.
class Sparks
{
public:
    static constexpr int MaxShards = 800;

    void burst(QPointF centre, const QColor &colour, int count, double speed, double now);
    void flash(const QRectF &box, double now);
    /// A jagged line.
    void bolt(QPointF from, QPointF to, double now);
    /// Words never overprint: it goes higher or lower if it must, and older ones make way if that is not enough.
    void say(const QString &text, QPointF centre, const QColor &colour, double now);
    /// Forgets what has faded, and adds the \a balls' positions to their trails.
    void advance(double now, const QList<QPointF> &balls);
    void clear();

    int shardCount() const { return static_cast<int>(m_shards.size()); }
    bool isEmpty() const { return m_shards.empty() && m_flashes.empty() && m_words.empty() && m_trail.empty(); }
    QList<QRectF> wordBoxes() const;
    /// Boxes around all that the two paint functions may touch.
    QList<QRectF> extents() const;
    void paintTrails(PixelPainter &pixels) const;
    void paint(PixelPainter &pixels) const;

private:
    struct Shard
    {
        QPointF start;
        QPointF velocity;
        QColor colour;
        double born;
        double size;
    };
    struct Flash
    {
        QRectF box;
        double born;
    };
    struct Word
    {
        QString text;
        QPointF start;
        QColor colour;
        double born;
    };

    QRectF boxOf(const Shard &shard) const;
    QRectF boxOf(const Word &word) const;
    /// Where it would have been at the time 0.
    static QRectF pathOf(const Word &word);

    Random m_random{Seed{1}};
    double m_now = 0;
    double m_lastTrailTime = 0;
    // Each has the oldest first.
    std::deque<Shard> m_shards;
    std::deque<Flash> m_flashes;
    std::deque<Word> m_words;
    std::deque<QList<QPointF>> m_trail;
};

} // namespace ratcade::breakout
