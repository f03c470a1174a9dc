#include "model/levels/pack_writer.h"

#include "model/levels/pack_reader.h"

#include <QMap>
#include <QXmlStreamWriter>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

/// The symbols that \a table has in \a column for one layer of one row.
template <typename Layer, typename Column>
QByteArray rowOf(const Level &level, int row, Layer layer, Column column, char empty)
{
    QByteArray symbols;
    for (int index = 0; index < level.columns; ++index) {
        const auto content = level.at(row, index).*layer;
        symbols += content ? infoOf(*content).*column : empty;
    }
    return symbols;
}

template <typename Layer, typename Column>
QByteArray rowsOf(const Level &level, Layer layer, Column column)
{
    QByteArray rows;
    for (int row = 0; row < level.rows(); ++row)
        rows += rowOf(level, row, layer, column, '.') + '\n';
    return rows;
}

/// The cells of each drop, as "column,row" from 1.
QMap<PowerUp, QStringList> positionsOfDrops(const Level &level)
{
    QMap<PowerUp, QStringList> positions;
    for (int index = 0; index < level.grid.size(); ++index) {
        if (const auto drop = level.grid[index].drop)
            positions[*drop].append(u"%1,%2"_s.arg(index % level.columns + 1).arg(index / level.columns + 1));
    }
    return positions;
}

QByteArray setting(const char *keyword, const QString &value)
{
    return QByteArray(keyword) + (value.isEmpty() ? ":" : ": ") + value.toUtf8() + '\n';
}

QByteArray levelText(const Level &level, const QString &packAuthor)
{
    QByteArray text = '\n' + setting("level", level.title);
    if (level.author != packAuthor)
        text += setting("author", level.author);
    if (level.backdrop)
        text += setting("backdrop", keyOf(Backdrops, *level.backdrop));
    text += "bricks:\n" + rowsOf(level, &Slot::brick, &BrickInfo::symbol);
    const auto drops = positionsOfDrops(level);
    for (auto drop = drops.begin(); drop != drops.end(); ++drop)
        text += setting("drop", keyOf(PowerUps, drop.key()) + u' ' + drop->join(u' '));
    for (const Scatter &scatter : level.scattered)
        text += setting("scatter", keyOf(PowerUps, scatter.drop) + u' ' + QString::number(scatter.count));
    for (const Part &part : level.parts)
        text += setting("part", textOf(part));
    if (level.par > 0)
        text += setting("par", QString::number(level.par));
    return text;
}

void writeGift(QXmlStreamWriter &xml, PowerUp gift, int count)
{
    xml.writeEmptyElement(u"Gift"_s);
    xml.writeAttribute(u"Type"_s, infoOf(gift).kbreakoutType.toString());
    xml.writeAttribute(u"Count"_s, QString::number(count));
}

void writeLevel(QXmlStreamWriter &xml, const Level &level)
{
    xml.writeStartElement(u"Level"_s);
    xml.writeAttribute(u"Name"_s, level.title);
    for (int row = 0; row < level.rows(); ++row) {
        xml.writeStartElement(u"Line"_s);
        xml.writeAttribute(u"Number"_s, QString::number(row + 1));
        xml.writeCharacters(QString::fromLatin1(rowOf(level, row, &Slot::brick, &BrickInfo::kbreakoutSymbol, '-')));
        xml.writeEndElement();
    }
    // Placed gifts come first, since KBreakout moves a scattered one that is in their way.
    const auto gifts = positionsOfDrops(level);
    for (auto gift = gifts.begin(); gift != gifts.end(); ++gift) {
        for (const QString &position : *gift) {
            writeGift(xml, gift.key(), 1);
            xml.writeAttribute(u"Position"_s, position);
        }
    }
    for (const Scatter &scatter : level.scattered)
        writeGift(xml, scatter.drop, scatter.count);
    xml.writeEndElement();
}

} // namespace

QByteArray writePack(const Pack &pack)
{
    const QString author = pack.authors().value(0);
    // What an earlier release could read is marked so that it will.
    const bool isPlain =
        std::ranges::all_of(pack.levels, [](const Level &level) { return level.parts.isEmpty() && level.par == 0; });
    QByteArray text =
        "Ratcade pack " + QByteArray::number(isPlain ? 1 : PackFormatVersion) + '\n' + setting("title", pack.title);
    if (!author.isEmpty())
        text += setting("author", author);
    for (const Level &level : pack.levels)
        text += levelText(level, author);
    return text;
}

QByteArray writeLBreakout(const QList<Level> &levels)
{
    QByteArray text = "Version: 1.00\n";
    for (const Level &level : levels) {
        text += "Level:\n" + level.author.toUtf8() + '\n' + level.title.toUtf8() + '\n';
        text += "Bricks:\n" + rowsOf(level, &Slot::brick, &BrickInfo::lbreakoutSymbol);
        text += "Bonus:\n" + rowsOf(level, &Slot::drop, &PowerUpInfo::lbreakoutSymbol);
    }
    return text;
}

QByteArray writeKBreakout(const QList<Level> &levels)
{
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(u"KBreakOutLevelSet"_s);
    for (const Level &level : levels)
        writeLevel(xml, level);
    xml.writeEndDocument();
    return text;
}

} // namespace ratcade::breakout
