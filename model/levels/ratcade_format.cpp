#include "model/levels/formats.h"

using namespace Qt::StringLiterals;

namespace ratcade::breakout::formats {
namespace {

using Cause = PackError::Cause;

class Reader
{
public:
    Reader(Lines &lines, Pack &pack)
        : m_lines(lines)
        , m_pack(pack)
    {
    }

    Outcome read()
    {
        Outcome error = readHeading();
        for (m_lines.skipBlanks(); !error && !m_lines.atEnd(); m_lines.skipBlanks()) {
            const QStringView line = m_lines.take().trimmed();
            // In a grid, "#rr#" is a row with LBreakout's steel in it, and must not vanish as a comment.
            if (line.startsWith(u'#') && (!m_isInGrid || line.contains(u' ')))
                continue;
            const qsizetype colon = line.indexOf(u':');
            error =
                colon < 0 ? readRow(line) : readSetting(line.left(colon).trimmed(), line.sliced(colon + 1).trimmed());
        }
        return error ? error : finishLevel();
    }

private:
    PackError fault(Cause cause, QStringView detail = {}) const { return {cause, m_lines.number(), excerpt(detail)}; }

    Outcome readHeading()
    {
        constexpr QStringView Heading = u"ratcade pack ";
        const QString line = excerpt(m_lines.take()).toLower();
        const int version = line.startsWith(Heading) ? line.sliced(Heading.size()).toInt() : 0;
        if (version < 1)
            return fault(Cause::Expected, u"Ratcade pack 1");
        return version > PackFormatVersion ? Outcome(fault(Cause::NewerFormat)) : std::nullopt;
    }

    Outcome readSetting(QStringView keyword, QStringView value)
    {
        const QString key = excerpt(keyword).toLower();
        m_isInGrid = false;
        if (key == u"level") {
            const Outcome error = finishLevel();
            m_level = Level{.title = tidyTitle(value), .author = m_packAuthor};
            m_levelStart = m_lines.number();
            return error;
        }
        if (key == u"author")
            (m_level ? m_level->author : m_packAuthor) = tidyTitle(value);
        else if (key == u"title" && !m_level)
            m_pack.title = tidyTitle(value);
        else if (!QStringList{u"bricks"_s, u"backdrop"_s, u"drop"_s, u"scatter"_s, u"part"_s, u"par"_s}.contains(key))
            return fault(Cause::UnknownWord, keyword);
        else
            return m_level ? readLevelSetting(key, value) : fault(Cause::Expected, u"level:");
        return std::nullopt;
    }

    Outcome readLevelSetting(const QString &key, QStringView value)
    {
        if (key == u"bricks") {
            m_isInGrid = true;
            if (!m_level->grid.isEmpty()) // a second grid: its "level:" line has gone missing
                return fault(Cause::Expected, u"level:");
            return value.isEmpty() ? std::nullopt : readRow(value);
        }
        if (key == u"par") {
            m_level->par = value.toInt();
            return m_level->par < 1 || m_level->par > Level::MaxPar ? Outcome(fault(Cause::BadNumber, value))
                                                                    : std::nullopt;
        }
        QStringList words = value.toString().simplified().replace(u", "_s, u","_s).split(u' ');
        const QString name = words.takeFirst().toLower();
        if (key == u"part")
            return readPart(name, words);
        if (key == u"backdrop") {
            m_level->backdrop = idOf(Backdrops, name);
            return m_level->backdrop ? std::nullopt : Outcome(fault(Cause::UnknownWord, value));
        }
        const auto drop = idOf(PowerUps, name);
        if (!drop)
            return fault(Cause::UnknownWord, name);
        return key == u"drop" ? readPositions(*drop, words) : readScatter(*drop, words.join(u' '));
    }

    Outcome readRow(QStringView row)
    {
        if (!m_isInGrid)
            return fault(Cause::Expected, m_level ? u"bricks:" : u"level:");
        if (row.size() > Level::MaxColumns || m_level->rows() == Level::MaxRows)
            return fault(Cause::GridTooLarge);
        if (m_level->columns != 0 && row.size() != m_level->columns)
            return fault(Cause::UnevenRow, QString::number(m_level->columns));
        m_level->columns = static_cast<int>(row.size());
        for (const QChar symbol : row) {
            const auto brick = findSymbol(Bricks, &BrickInfo::symbol, symbol.unicode());
            if (!brick && symbol != u'.')
                return fault(Cause::UnknownWord, QString(symbol));
            m_level->grid.append({brick});
        }
        return std::nullopt;
    }

    Outcome readPositions(PowerUp drop, const QStringList &positions)
    {
        if (m_level->grid.isEmpty())
            return fault(Cause::Expected, u"bricks:");
        if (positions.isEmpty())
            return fault(Cause::BadNumber);
        for (const QString &position : positions) {
            QPoint cell;
            if (const Outcome error = readCell(position, cell))
                return error;
            m_level->at(cell.y(), cell.x()).drop = drop;
        }
        return std::nullopt;
    }

    Outcome readCell(const QString &position, QPoint &cell) const
    {
        const QStringList numbers = position.split(u',');
        const int column = numbers[0].toInt();
        const int row = numbers.value(1).toInt();
        if (numbers.size() != 2 || column < 1 || row < 1)
            return fault(Cause::BadNumber, position);
        if (column > m_level->columns || row > m_level->rows())
            return fault(Cause::OutsideGrid, position);
        cell = {column - 1, row - 1};
        return std::nullopt;
    }

    /// The word after a part's kind, where that names a brick or a boss.
    Outcome readMake(const QString &word, Part &part) const
    {
        if (part.kind == PartKind::Boss) {
            const auto boss = idOf(BossKeys, word.toLower());
            part.boss = boss.value_or(part.boss);
            return boss ? std::nullopt : Outcome(fault(Cause::UnknownWord, word));
        }
        const auto brick = word.size() == 1 ? findSymbol(Bricks, &BrickInfo::symbol, word[0].unicode()) : std::nullopt;
        part.brick = brick.value_or(part.brick);
        if (!brick)
            return fault(Cause::UnknownWord, word);
        return canMove(*brick) ? std::nullopt : Outcome(fault(Cause::FixedBrick, word));
    }

    Outcome readPart(const QString &name, QStringList words)
    {
        const auto kind = idOf(PartKinds, name);
        if (!kind)
            return fault(Cause::UnknownWord, name);
        if (m_level->grid.isEmpty())
            return fault(Cause::Expected, u"bricks:");
        if (m_level->parts.size() == Level::MaxParts || (kind == PartKind::Boss && m_level->has(PartKind::Boss)))
            return fault(Cause::TooManyParts);
        Part part{*kind};
        if (!words.isEmpty() && (PartKinds[*kind].isOfBricks || kind == PartKind::Boss)) {
            if (const Outcome error = readMake(words.takeFirst(), part))
                return error;
        }
        if (words.size() != (kind == PartKind::Cheese ? 1 : 2))
            return fault(Cause::BadNumber, words.join(u' '));
        Outcome error = readCell(words.constFirst(), part.from);
        if (!error)
            error = readCell(words.constLast(), part.to);
        m_level->parts.append(part);
        return error;
    }

    Outcome readScatter(PowerUp drop, const QString &count)
    {
        const int copies = count.isEmpty() ? 1 : count.toInt();
        if (copies < 1 || copies > Level::MaxCells)
            return fault(Cause::BadNumber, count);
        m_level->scattered.append({drop, copies});
        return std::nullopt;
    }

    Outcome finishLevel()
    {
        if (!m_level)
            return std::nullopt;
        if (m_level->grid.isEmpty())
            return fault(Cause::Expected, u"bricks:");
        return addLevel(m_pack, *m_level, m_levelStart);
    }

    Lines &m_lines;
    Pack &m_pack;
    QString m_packAuthor;
    std::optional<Level> m_level;
    int m_levelStart = 0;
    bool m_isInGrid = false;
};

} // namespace

Outcome readRatcade(Lines &lines, Pack &pack)
{
    return Reader(lines, pack).read();
}

} // namespace ratcade::breakout::formats
