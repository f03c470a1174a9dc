#include "model/levels/pack.h"

#include <QCryptographicHash>
#include <QHash>

#include <algorithm>

namespace ratcade::breakout {

int Level::brickCount() const
{
    return static_cast<int>(std::ranges::count_if(grid, [](const Slot &slot) { return slot.brick.has_value(); }));
}

bool Level::isPlayable() const
{
    return std::ranges::any_of(
        grid, [](const Slot &slot) { return slot.brick && isRequired(*slot.brick, infoOf(*slot.brick).hits); });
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
    return levels[index].backdrop.value_or(Backdrops[index % Backdrops.size()].id);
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
        hash.addData(bytes);
    }
    return QString::fromLatin1(hash.result().toHex().left(Length));
}

} // namespace ratcade::breakout
