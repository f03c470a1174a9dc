#include "widgets/breakout/sparks.h"

#include "widgets/breakout/field_painter.h"
#include "widgets/breakout/scene.h"
#include "widgets/theme/easing.h"
#include "widgets/theme/theme.h"

namespace ratcade::breakout {
namespace {

constexpr double ShardSeconds = 0.75;
constexpr double FlashSeconds = 0.08;
constexpr double WordSeconds = 0.9;
constexpr double TrailInterval = 0.015;
constexpr int TrailLength = 5;
constexpr double TrailRadius = 6;
constexpr int MaxWords = 10;
constexpr double Gravity = 900;
constexpr double WordHeight = 24;
constexpr double WordRise = 45;
constexpr double LetterWidth = 12;

template <typename Things>
void dropOlder(Things &things, double bornBefore)
{
    while (!things.empty() && things.front().born < bornBefore)
        things.pop_front();
}

} // namespace

void Sparks::burst(QPointF centre, const QColor &colour, int count, double speed, double now)
{
    for (int index = 0; index < count && shardCount() < MaxShards; ++index) {
        const double turn = m_random.real(0, 1);
        const QPointF way(wave(turn, 1), wave(turn, 1, 0.25));
        const QPointF velocity = way * speed * m_random.real(0.3, 1) - QPointF(0, speed * 0.4);
        const QColor shade = colour.lighter(m_random.between(85, 135));
        m_shards.push_back({centre + way * 8, velocity, shade, now, m_random.real(3.5, 8)});
    }
}

void Sparks::flash(const QRectF &box, double now)
{
    m_flashes.push_back({box, now});
}

void Sparks::bolt(QPointF from, QPointF to, double now)
{
    constexpr int Links = 14;
    constexpr double Lingers = 0.1;
    for (int link = 1; link <= Links && std::ssize(m_flashes) < MaxShards; ++link) {
        const double jag = m_random.real(-7, 7);
        m_flashes.push_back({squareAround(from + (to - from) * link / Links + QPointF(jag, -jag), 3), now + Lingers});
    }
}

void Sparks::say(const QString &text, QPointF centre, const QColor &colour, double now)
{
    if (std::ssize(m_words) == MaxWords)
        m_words.pop_front();
    Word word{text, centre, colour, now};
    const auto clashes = [&](const Word &other) { return pathOf(other).intersects(pathOf(word)); };
    for (const double lines : {1, -1, 2, -2, 0}) {
        if (std::ranges::none_of(m_words, clashes))
            break;
        word.start = centre + QPointF(0, lines * (WordHeight + 1));
    }
    std::erase_if(m_words, clashes);
    m_words.push_back(word);
}

void Sparks::advance(double now, const QList<QPointF> &balls)
{
    m_now = now;
    dropOlder(m_shards, now - ShardSeconds);
    std::erase_if(m_flashes, [now](const Flash &flash) { return flash.born < now - FlashSeconds; });
    dropOlder(m_words, now - WordSeconds);
    if (std::abs(now - m_lastTrailTime) < TrailInterval)
        return;
    m_lastTrailTime = now;
    m_trail.push_back(balls);
    if (std::ssize(m_trail) > TrailLength)
        m_trail.pop_front();
}

void Sparks::clear()
{
    m_shards.clear();
    m_flashes.clear();
    m_words.clear();
    m_trail.clear();
}

QList<QRectF> Sparks::wordBoxes() const
{
    QList<QRectF> boxes;
    for (const Word &word : m_words)
        boxes.append(boxOf(word));
    return boxes;
}

QList<QRectF> Sparks::extents() const
{
    QList<QRectF> boxes(1);
    for (const Shard &shard : m_shards)
        boxes.first() |= boxOf(shard);
    for (const Flash &flash : m_flashes)
        boxes.append(flash.box);
    boxes += wordBoxes();

    const qsizetype firstTrail = boxes.size();
    for (const QList<QPointF> &positions : m_trail) {
        boxes.resize(std::max(boxes.size(), firstTrail + positions.size()));
        for (qsizetype ball = 0; ball < positions.size(); ++ball)
            boxes[firstTrail + ball] |= squareAround(positions[ball], TrailRadius);
    }
    return boxes;
}

void Sparks::paintTrails(PixelPainter &pixels) const
{
    for (std::size_t age = 0; age < m_trail.size(); ++age) {
        const double freshness = double(age + 1) / double(m_trail.size());
        for (const QPointF position : m_trail[age]) {
            pixels.stamp(FieldSprite::Trail, squareAround(position, TrailRadius * freshness),
                         [](QPainter &stamp, const QRectF &box) {
                             stamp.fillPath(oval(box.center(), box.width() / 2, box.height() / 2),
                                            withAlpha(0xffe9a8, 0.3));
                         });
        }
    }
}

void Sparks::paint(PixelPainter &pixels) const
{
    // Plain opaque rectangles are the one thing that can be painted by the hundred at no cost.
    for (const Flash &flash : m_flashes)
        pixels.fill(flash.box, Qt::white);
    for (const Shard &shard : m_shards) {
        if (const QRectF box = boxOf(shard); !box.isEmpty())
            pixels.fill(box, shard.colour);
    }
    for (const Word &word : m_words) {
        const SpriteKey key(FieldSprite::Word, qHash(word.text), word.colour.rgb());
        pixels.stamp(key, boxOf(word), [&word](QPainter &stamp, const QRectF &box) {
            QFont font = fontFor(TextStyle::Strong);
            font.setPointSizeF(box.height() * 0.5);
            paintText(stamp, box.translated(0, box.height() / 16), Qt::AlignCenter, word.text, font, FieldShade);
            paintText(stamp, box, Qt::AlignCenter, word.text, font, word.colour);
        });
    }
}

QRectF Sparks::boxOf(const Shard &shard) const
{
    const double age = std::max(m_now - shard.born, 0.0);
    const QPointF centre = shard.start + shard.velocity * age + QPointF(0, Gravity * age * age / 2);
    return squareAround(centre, shard.size / 2 * (1 - age / ShardSeconds)) & FieldRect;
}

/// All words rise alike, so those that are apart at one moment stay apart.
QRectF Sparks::pathOf(const Word &word)
{
    const double width = std::min(LetterWidth * double(word.text.size() + 1), FieldWidth);
    const double left = std::clamp(word.start.x() - width / 2, 0.0, FieldWidth - width);
    const double top = std::max(word.start.y() - WordHeight, WordRise * WordSeconds);
    return {left, top + WordRise * word.born, width, WordHeight};
}

QRectF Sparks::boxOf(const Word &word) const
{
    return pathOf(word).translated(0, -WordRise * m_now);
}

} // namespace ratcade::breakout
