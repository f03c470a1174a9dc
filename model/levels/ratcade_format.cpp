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
        else if (!QStringList{u"bricks"_s, u"backdrop"_s, u"drop"_s, u"scatter"_s}.contains(key))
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
        QStringList words = value.toString().simplified().toLower().replace(u", "_s, u","_s).split(u' ');
        const QString name = words.takeFirst();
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
            const QStringList parts = position.split(u',');
            const int column = parts[0].toInt();
            const int row = parts.value(1).toInt();
            if (parts.size() != 2 || column < 1 || row < 1)
                return fault(Cause::BadNumber, position);
            if (column > m_level->columns || row > m_level->rows())
                return fault(Cause::OutsideGrid, position);
            m_level->at(row - 1, column - 1).drop = drop;
        }
        return std::nullopt;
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
