#include "model/levels/formats.h"

#include <QHash>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace ratcade::breakout::formats {
namespace {

using Cause = PackError::Cause;

bool isNamed(QStringView name, QStringView wanted)
{
    return name.compare(wanted, Qt::CaseInsensitive) == 0;
}

/// Builds a level from lines and gifts, in the order given. The grid grows to hold rows that overhang the usual one.
class LevelBuilder
{
public:
    int lastRow() const { return m_lastRow; }

    Outcome addLine(QStringView number, QStringView bricks, int line)
    {
        const int row = number.trimmed().toInt();
        if (row < 1)
            return PackError{Cause::BadNumber, line, excerpt(number)};
        while (!bricks.isEmpty() && bricks.back().isSpace())
            bricks.chop(1);
        if (row > Level::MaxRows || bricks.size() > Level::MaxColumns)
            return PackError{Cause::GridTooLarge, line};

        m_lastRow = row;
        m_rows = std::max(m_rows, row);
        m_columns = std::max(m_columns, static_cast<int>(bricks.size()));
        for (int column = 0; column < bricks.size(); ++column) {
            if (bricks[column] != u'-')
                m_largest.at(row - 1, column).brick =
                    findSymbol(Bricks, &BrickInfo::kbreakoutSymbol, bricks[column].unicode()).value_or(Brick::Red);
        }
        return std::nullopt;
    }

    Outcome addGift(QStringView type, QStringView count, QStringView position, int line)
    {
        bool isNumber = false;
        const int copies = count.trimmed().toInt(&isNumber);
        if (!isNumber || copies < 0)
            return PackError{Cause::BadNumber, line, excerpt(count)};
        const PowerUp gift = giftOf(type.trimmed());
        if (copies != 1 || position.trimmed().isEmpty()) {
            scatter(gift, copies);
            return std::nullopt;
        }

        const qsizetype comma = position.indexOf(u',');
        const int column = position.left(comma).trimmed().toInt() - 1;
        const int row = position.sliced(comma + 1).trimmed().toInt() - 1;
        if (comma < 0)
            return PackError{Cause::BadNumber, line, excerpt(position)};
        if (row >= 0 && column >= 0 && row < m_rows && column < m_columns && m_largest.at(row, column).brick) {
            if (const auto older = std::exchange(m_largest.at(row, column).drop, gift))
                scatter(*older, 1);
        }
        return std::nullopt;
    }

    Level level(const QString &title) const
    {
        Level level = m_largest.resized({m_columns, m_rows});
        level.title = title;
        return level;
    }

private:
    /// In KBreakout, an unknown gift gives points and nothing else.
    static PowerUp giftOf(QStringView type)
    {
        for (const PowerUpInfo &info : PowerUps) {
            if (!type.isEmpty() && isNamed(type, info.kbreakoutType))
                return info.id;
        }
        return PowerUp::Points100;
    }

    void scatter(PowerUp gift, int count)
    {
        m_largest.setScatterCount(gift, m_largest.scatterCount(gift) + std::min(count, Level::MaxCells));
    }

    Level m_largest = Level().resized({Level::MaxColumns, Level::MaxRows});
    int m_columns = KBreakoutUsualGrid.width();
    int m_rows = KBreakoutUsualGrid.height();
    int m_lastRow = 0;
};

class XmlReader
{
public:
    explicit XmlReader(const QString &text)
        : m_skippedLines(static_cast<int>(QStringView(text).left(text.indexOf(u'<')).count(u'\n')))
        , m_xml(text.sliced(text.indexOf(u'<'))) // nothing may come before the XML declaration
    {
    }

    Outcome read(Pack &pack)
    {
        if (nextChild()) {
            while (nextChild()) {
                if (isNamed(m_xml.name(), u"Level"))
                    readLevel(pack);
                else
                    readText(2);
            }
        }
        while (!m_error && !m_xml.atEnd())
            m_xml.readNext(); // a second root would hold levels that must not go missing unnoticed
        if (!m_error && m_xml.hasError())
            m_error = PackError{Cause::BadXml, line(), m_xml.errorString()};
        return m_error;
    }

private:
    /// An element's attributes and children, by their names in lower case, and its own text.
    struct Values
    {
        QHash<QString, QString> attributes;
        QHash<QString, QString> children;
        QString text;

        std::optional<QString> named(const QString &name) const
        {
            if (attributes.contains(name))
                return attributes[name];
            return children.contains(name) ? std::optional(children[name]) : std::nullopt;
        }
    };

    int line() const { return m_skippedLines + static_cast<int>(m_xml.lineNumber()); }

    bool nextChild()
    {
        while (!m_error && !m_xml.atEnd()) {
            const auto token = m_xml.readNext();
            // No pack needs declarations of its own, and they can expand without bound.
            if (token == QXmlStreamReader::DTD && m_xml.text().contains(u'['))
                m_error = PackError{Cause::UnknownWord, line(), u"<!DOCTYPE … [ ]>"_s};
            else if (token == QXmlStreamReader::StartElement || token == QXmlStreamReader::EndElement)
                return token == QXmlStreamReader::StartElement;
        }
        return false;
    }

    /// Reads to the end of the present element, which lies at \a depth.
    Values readValues(int depth, bool isInLevel = false)
    {
        Values values{.attributes = attributes()};
        // What is skipped must hold no levels or rows, or the pack would be shorter than it looks.
        if (isNamed(m_xml.name(), u"Level") || (isNamed(m_xml.name(), u"Line") && !isInLevel))
            m_error = PackError{Cause::UnknownWord, line(), u'<' + m_xml.name().toString() + u'>'};
        else if (depth > MaxXmlDepth)
            m_error = PackError{Cause::NestedTooDeeply, line()};
        while (!m_error && !m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters()) {
                values.text += m_xml.text();
            } else if (m_xml.isStartElement()) {
                const QString name = m_xml.name().toString().toLower();
                values.children.insert(name, readText(depth + 1));
            }
        }
        values.text = values.text.trimmed();
        return values;
    }

    QString readText(int depth) { return readValues(depth).text; }

    QHash<QString, QString> attributes() const
    {
        QHash<QString, QString> all;
        for (const QXmlStreamAttribute &attribute : m_xml.attributes())
            all.insert(attribute.name().toString().toLower(), attribute.value().toString());
        return all;
    }

    void readLevel(Pack &pack)
    {
        const int start = line();
        QString title = attributes().value(u"name"_s);
        LevelBuilder builder;
        while (nextChild()) {
            const QString name = m_xml.name().toString();
            const int at = line();
            const Values values = readValues(3, true);
            if (m_error || m_xml.hasError())
                return;
            if (isNamed(name, u"Line"))
                m_error = builder.addLine(values.named(u"number"_s).value_or(QString::number(builder.lastRow() + 1)),
                                          values.named(u"bricks"_s).value_or(values.text), at);
            else if (isNamed(name, u"Gift"))
                m_error = addGift(builder, values, at);
            else if (isNamed(name, u"Name") && title.isEmpty())
                title = values.text;
        }
        if (!m_error)
            m_error = addLevel(pack, builder.level(tidyTitle(title)), start);
    }

    /// The text stands in for a missing value, but for one only.
    static Outcome addGift(LevelBuilder &builder, const Values &values, int line)
    {
        const QString spare = values.attributes.contains(u"type"_s) ? values.text : QString();
        bool isCount = false;
        spare.toInt(&isCount);
        return builder.addGift(values.named(u"type"_s).value_or(values.text),
                               values.named(u"count"_s).value_or(isCount ? spare : u"1"_s),
                               values.named(u"position"_s).value_or(spare.contains(u',') ? spare : QString()), line);
    }

    int m_skippedLines;
    QXmlStreamReader m_xml;
    Outcome m_error;
};

/// Reads the lines of one group, up to the next.
Outcome readIniLevel(Lines &lines, LevelBuilder &builder)
{
    for (lines.skipBlanksAndComments(); !lines.atEnd() && !lines.peek().trimmed().startsWith(u'[');
         lines.skipBlanksAndComments()) {
        const QStringView line = lines.take().trimmed();
        const qsizetype equals = line.indexOf(u'=');
        if (equals < 0)
            return PackError{Cause::Expected, lines.number(), u"="_s};
        const QStringView key = line.left(equals).trimmed();
        Outcome error;
        if (key.startsWith(u"line", Qt::CaseInsensitive))
            error = builder.addLine(key.sliced(4), line.sliced(equals + 1).trimmed(), lines.number());
        else if (key.startsWith(u"gift", Qt::CaseInsensitive))
            error = builder.addGift(key, line.sliced(equals + 1), {}, lines.number());
        if (error)
            return error;
    }
    return std::nullopt;
}

} // namespace

Outcome readKBreakoutXml(const QString &text, Pack &pack)
{
    // Qt's parser slows down with the square of an element's attributes. Each has two quotes, and no tag holds a "<".
    int quotes = 0;
    int line = 1;
    for (const QChar c : text) {
        line += int{c == u'\n'};
        quotes = c == u'<' ? 0 : quotes + int{c == u'"' || c == u'\''};
        if (quotes > 2 * MaxXmlAttributes)
            return PackError{Cause::TooManyAttributes, line};
    }
    return XmlReader(text).read(pack);
}

Outcome readKBreakoutIni(Lines &lines, Pack &pack)
{
    // KDE writes the groups sorted as text, with level10 before level2.
    constexpr QStringView Opening = u"[level";
    QList<int> numbers;
    while (!lines.atEnd()) {
        const QStringView group = lines.take().trimmed();
        if (!group.startsWith(Opening, Qt::CaseInsensitive) || !group.endsWith(u']'))
            return PackError{pack.levels.isEmpty() ? Cause::UnknownFormat : Cause::Expected, lines.number(),
                             u"[level…]"_s};
        const int start = lines.number();
        LevelBuilder builder;
        if (auto error = readIniLevel(lines, builder))
            return error;
        if (auto error = addLevel(pack, builder.level({}), start))
            return error;

        const int number = group.sliced(Opening.size()).chopped(1).toInt();
        const qsizetype place = std::ranges::upper_bound(numbers, number) - numbers.begin();
        numbers.insert(place, number);
        pack.levels.move(pack.levels.size() - 1, place);
    }
    return std::nullopt;
}

} // namespace ratcade::breakout::formats
