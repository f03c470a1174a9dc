#include "model/levels/conversion.h"

#include "model/common/random.h"
#include "model/levels/formats.h"
#include "model/levels/pack_writer.h"

#include <QSet>
#include <QTextBoundaryFinder>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

using Loss = Conversion::Loss;

/// The nearest brick of the other format. Every brick is in at least one of the two.
Brick standInFor(Brick brick)
{
    using enum Brick;
    switch (brick) {
    case Cyan:
    case GrownBlue:
    case Slate:
    case GrownSlate:
        return Blue;
    case Magenta:
    case GrownMagenta:
        return Red;
    case White:
    case GrownWhite:
    case Tough1:
        return Cyan;
    case GrownYellow:
        return Yellow;
    case Tough2:
    case Tough3:
    case Healing2:
    case Healing3:
        return Crate;
    case Crate:
        return Tough3;
    case Invisible:
        return Hidden;
    case Hidden:
        return Invisible;
    case Bomb:
        return Fire;
    case Fire:
        return Bomb;
    case Stone:
        return Steel;
    case Steel:
    case Bumper:
    case Wall:
        return Stone;
    default:
        return Green;
    }
}

/// The same for drops, where there is one.
std::optional<PowerUp> standInFor(PowerUp drop)
{
    using enum PowerUp;
    constexpr auto Twins = std::to_array<std::pair<PowerUp, PowerUp>>({{Wider, Enlarge},
                                                                       {Narrower, Shrink},
                                                                       {Sticky, Glue},
                                                                       {Energy, Unstoppable},
                                                                       {Explosive, Burning},
                                                                       {Slowest, Slower},
                                                                       {Fastest, Faster}});
    for (const auto &[one, other] : Twins) {
        if (drop == one || drop == other)
            return drop == one ? other : one;
    }
    if (infoOf(drop).points > 0)
        return drop == Points100 ? Points200 : Points1000;
    return drop == SplitBalls ? std::optional(ExtraBall) : std::nullopt;
}

/// The whole characters of \a text that fit into \a maxBytes of UTF-8.
QString cutToBytes(const QString &text, int maxBytes)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    qsizetype end = 0;
    while (finder.toNextBoundary() > 0 && text.left(finder.position()).toUtf8().size() <= maxBytes)
        end = finder.position();
    return text.left(end).trimmed();
}

/// Converts one level.
class Converter
{
public:
    Converter(Conversion &conversion, const Level &level)
        : m_conversion(conversion)
        , m_isLBreakout(conversion.format == ForeignFormat::LBreakout)
        , m_level(level)
    {
    }

    /// Returns whether the level was kept.
    bool run()
    {
        if (!leaveOutParts())
            return false;
        fitGrid();
        swapContents();
        noteIf(Loss::Backdrop, std::exchange(m_level.backdrop, std::nullopt).has_value());
        if (m_isLBreakout)
            finishForLBreakout();
        else
            finishForKBreakout();

        // LBreakout passes over a level with nothing to break, as we do.
        const auto canBreak = [](Slot slot) { return slot.brick && infoOf(*slot.brick).hits > 0; };
        const bool isKept = m_isLBreakout || std::ranges::any_of(m_level.grid, canBreak);
        if (isKept)
            m_conversion.levels.append(m_level);
        noteIf(m_level.brickCount() == 0 ? Loss::EmptyLevel : Loss::Unbreakable, !isKept);
        return isKept;
    }

private:
    void noteIf(Loss loss, bool isLost)
    {
        if (isLost)
            ++m_conversion.losses[loss];
    }

    /// Returns whether the level can do without them.
    bool leaveOutParts()
    {
        const Level before = m_level;
        m_level.parts.clear();
        m_level.par = 0;
        const bool needsParts = before.isPlayable() && !m_level.isPlayable();
        noteIf(needsParts ? Loss::OnlyParts : Loss::Parts, m_level != before);
        return !needsParts;
    }

    /// The middle of the level stays in the middle.
    void fitGrid()
    {
        const QSize largest = gridOf(m_conversion.format);
        const int fewestRows = m_isLBreakout ? largest.height() : formats::KBreakoutUsualGrid.height();
        const Level fitted =
            m_level.resized({largest.width(), std::clamp(m_level.rows(), fewestRows, largest.height())},
                            (largest.width() - m_level.columns) / 2);
        const auto filled = [](const Level &level) { return level.grid.size() - level.grid.count(Slot{}); };
        noteIf(Loss::CutOff, filled(fitted) < filled(m_level));
        noteIf(Loss::Narrowed, fitted.columns > m_level.columns);
        m_level = fitted;
    }

    Brick swapped(Brick brick)
    {
        if ((m_isLBreakout ? infoOf(brick).lbreakoutSymbol : infoOf(brick).kbreakoutSymbol) != 0)
            return brick;
        return *m_conversion.swappedBricks.insert(brick, standInFor(brick));
    }

    std::optional<PowerUp> swapped(PowerUp drop)
    {
        if (m_isLBreakout ? infoOf(drop).lbreakoutSymbol != 0 : !infoOf(drop).kbreakoutType.isEmpty())
            return drop;
        return *m_conversion.swappedDrops.insert(drop, standInFor(drop));
    }

    void swapContents()
    {
        for (Slot &slot : m_level.grid) {
            slot.brick = slot.brick ? std::optional(swapped(*slot.brick)) : std::nullopt;
            slot.drop = slot.drop ? swapped(*slot.drop) : std::nullopt;
        }
        for (const Scatter &scatter : std::exchange(m_level.scattered, {})) {
            if (const auto drop = swapped(scatter.drop))
                m_level.setScatterCount(*drop, m_level.scatterCount(*drop) + scatter.count);
        }
    }

    void finishForLBreakout()
    {
        noteIf(Loss::Unscattered, !m_level.scattered.isEmpty());
        Random random(Seed{static_cast<quint64>(m_conversion.levels.size())});
        m_level = m_level.withDropsScattered(random);

        const Level before = m_level;
        m_level.title = cutToBytes(before.title, Conversion::MaxLBreakoutTextBytes);
        m_level.author = cutToBytes(before.author, Conversion::MaxLBreakoutTextBytes);
        noteIf(Loss::LongText, m_level != before);
    }

    void finishForKBreakout()
    {
        noteIf(Loss::Author, !std::exchange(m_level.author, {}).isEmpty());
        const Level before = m_level;
        int room = 0;
        for (Slot &slot : m_level.grid) {
            room += int{slot.brick && !slot.drop};
            if (!slot.brick)
                slot.drop.reset();
        }
        // More gifts than bricks would hang KBreakout.
        for (const Scatter &scatter : before.scattered) {
            m_level.setScatterCount(scatter.drop, std::min(scatter.count, room));
            room -= m_level.scatterCount(scatter.drop);
        }
        noteIf(Loss::StrayDrops, m_level != before);
    }

    Conversion &m_conversion;
    bool m_isLBreakout;
    Level m_level;
};

} // namespace

QByteArray Conversion::bytes() const
{
    return format == ForeignFormat::LBreakout ? writeLBreakout(levels) : writeKBreakout(levels);
}

Conversion convertFor(ForeignFormat format, const Pack &pack)
{
    Conversion conversion{.format = format};
    for (int index = 0; index < pack.levels.size(); ++index) {
        if (Converter(conversion, pack.levels[index]).run())
            conversion.sources.append(index);
    }
    return conversion;
}

QSize gridOf(ForeignFormat format)
{
    return format == ForeignFormat::LBreakout ? formats::LBreakoutGrid : formats::KBreakoutField;
}

QString fileNameFor(ForeignFormat format, const QString &stem)
{
    if (format == ForeignFormat::KBreakout)
        return u"default.levelset"_s;
    const QString name = cutToBytes(stem, Conversion::MaxLBreakoutNameBytes);
    if (name.isEmpty()) // one letter with a heap of accents
        return u"levels"_s;
    return name.endsWith(u'-') ? name.chopped(1) : name;
}

} // namespace ratcade::breakout
