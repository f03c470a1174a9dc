#include "model/levels/formats.h"
#include "model/levels/kbreakout_level.h"

#include <QHash>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace ratcade::breakout::formats {
namespace {

using Cause = PackError::Cause;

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
        KBreakoutLevel builder;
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
    static Outcome addGift(KBreakoutLevel &builder, const Values &values, int line)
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

} // namespace ratcade::breakout::formats
