#include "model/levels/pack.h"

#include "model/common/typed_text.h"

#include <QCryptographicHash>
#include <QHash>

#include <QRect>
#include <algorithm>

namespace ratcade::breakout {

int Level::brickCount() const
{
    return static_cast<int>(std::ranges::count_if(grid, [](const Slot &slot) { return slot.brick.has_value(); }));
}

bool Level::has(Brick brick) const
{
    return std::ranges::any_of(grid, [brick](Slot slot) { return slot.brick == brick; });
}

bool Level::has(PartKind kind) const
{
    return std::ranges::count(parts, kind, &Part::kind) > 0;
}

bool Level::isPlayable() const
{
    return bonus || std::ranges::any_of(grid, &Slot::mustBeBroken) || std::ranges::any_of(parts, &Part::mustBeBroken);
}

bool Level::hasDropWithoutBrick() const
{
    return std::ranges::any_of(grid, [](Slot slot) { return slot.drop && !slot.brick; });
}

QSize Level::usedSize() const
{
    QSize used(1, 1);
    for (int index = 0; index < grid.size(); ++index) {
        if (grid[index] != Slot{})
            used = used.expandedTo({index % columns + 1, index / columns + 1});
    }
    for (const Part &part : parts)
        used = used.expandedTo({part.from.x() + 1, part.from.y() + 1}).expandedTo({part.to.x() + 1, part.to.y() + 1});
    return used;
}

Level Level::resized(QSize newSize, int shift) const
{
    Level level = *this;
    level.columns = newSize.width();
    level.grid = QList<Slot>(qsizetype{newSize.width()} * newSize.height());
    for (int row = 0; row < std::min(rows(), newSize.height()); ++row) {
        for (int column = std::max(-shift, 0); column < std::min(columns, newSize.width() - shift); ++column)
            level.at(row, column + shift) = at(row, column);
    }
    for (Part &part : level.parts) {
        part.from.rx() += shift;
        part.to.rx() += shift;
    }
    const QRect cells({}, newSize);
    level.parts.removeIf([&cells](const Part &part) { return !cells.contains(part.from) || !cells.contains(part.to); });
    return level;
}

int Level::scatterCount(PowerUp drop) const
{
    int count = 0;
    for (const Scatter &scatter : scattered)
        count = std::min(count + (scatter.drop == drop ? scatter.count : 0), MaxCells);
    return count;
}

void Level::setScatterCount(PowerUp drop, int count)
{
    // It keeps its place, since the order is part of the pack's id.
    const qsizetype place = std::ranges::find(std::as_const(scattered), drop, &Scatter::drop) - scattered.cbegin();
    scattered.removeIf([drop](const Scatter &scatter) { return scatter.drop == drop; });
    if (count > 0)
        scattered.insert(place, {drop, std::min(count, MaxCells)});
}

Level Level::withDropsScattered(Random &random) const
{
    QList<qsizetype> giftless;
    for (qsizetype index = 0; index < grid.size(); ++index) {
        if (grid[index].brick && !grid[index].drop && grid[index].brick != Brick::Wall)
            giftless.append(index);
    }
    Level level = *this;
    for (const Scatter &scatter : std::exchange(level.scattered, {})) {
        for (int copy = 0; copy < scatter.count && !giftless.isEmpty(); ++copy)
            level.grid[giftless.takeAt(random.between(0, static_cast<int>(giftless.size()) - 1))].drop = scatter.drop;
    }
    return level;
}

int Pack::brickCount() const
{
    int count = 0;
    for (const Level &level : levels)
        count += level.brickCount();
    return count;
}

QStringList Pack::authors() const
{
    QStringList names;
    QHash<QString, int> counts;
    for (const Level &level : levels) {
        if (!level.author.isEmpty() && counts[level.author]++ == 0)
            names.append(level.author);
    }
    std::ranges::stable_sort(names, std::greater(), [&counts](const QString &name) { return counts.value(name); });
    return names;
}

std::optional<int> Pack::playableFrom(int index) const
{
    for (; index < levels.size(); ++index) {
        if (levels[index].isPlayable())
            return index;
    }
    return std::nullopt;
}

Backdrop Pack::backdropOf(int index) const
{
    return levels[index].backdrop.value_or(usualBackdropAt(index));
}

Backdrop usualBackdropAt(int index)
{
    return Backdrops[index % Backdrops.size()].id;
}

QString tidyTitle(QStringView text)
{
    // Half a surrogate pair, which cutting can leave, cannot be encoded, and XML refuses what is no character.
    QString kept;
    for (const char32_t c : text.trimmed().left(Pack::MaxTextLength).toUcs4()) {
        if (!QChar::isNonCharacter(c) && c != QChar::ReplacementCharacter)
            kept += QStringView(QChar::fromUcs4(c));
    }
    return typed::tidy(kept);
}

QString textOf(const Part &part)
{
    const auto place = [](QPoint cell) { return QStringLiteral(" %1,%2").arg(cell.x() + 1).arg(cell.y() + 1); };
    QString text = keyOf(PartKinds, part.kind);
    if (PartKinds[part.kind].isOfBricks)
        text += u' ' + QString(QLatin1Char(infoOf(part.brick).symbol));
    else if (part.kind == PartKind::Boss)
        text += u' ' + keyOf(BossKeys, part.boss);
    return text + place(part.from) + (part.kind == PartKind::Cheese ? QString() : place(part.to));
}

QString fingerprintOf(const QList<Level> &levels)
{
    constexpr int Length = 20;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Level &level : levels) {
        QByteArray bytes = '\n' + QByteArray::number(level.columns) + ' ';
        for (const Slot &slot : level.grid) {
            bytes += slot.brick ? infoOf(*slot.brick).symbol : '.';
            if (slot.drop)
                bytes += '(' + infoOf(*slot.drop).key.toLatin1() + ')';
        }
        for (const Scatter &scatter : level.scattered)
            bytes += ' ' + infoOf(scatter.drop).key.toLatin1() + ' ' + QByteArray::number(scatter.count);
        for (const Part &part : level.parts)
            bytes += ' ' + textOf(part).toLatin1();
        hash.addData(bytes);
    }
    return QString::fromLatin1(hash.result().toHex().left(Length));
}

} // namespace ratcade::breakout
