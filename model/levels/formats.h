#pragma once

#include "model/levels/pack_reader.h"

/// The reader of each format, and what they share. docs/packs.md describes the formats.
namespace ratcade::breakout::formats {

/// Empty if all is well.
using Outcome = std::optional<PackError>;

/// Walks through a text whose lines end in "\n". The text must outlive it.
class Lines
{
public:
    explicit Lines(QStringView text)
        : m_rest(text)
    {
    }

    bool atEnd() const { return m_rest.isEmpty(); }
    QStringView peek() const { return m_rest.left(m_rest.indexOf(u'\n')); }
    QStringView take();
    void skipBlanks();
    void skipBlanksAndComments();

    /// The number of the line last taken, and of the one after it.
    int number() const { return m_number; }
    int nextNumber() const { return m_number + 1; }

private:
    QStringView m_rest;
    int m_number = 0;
};

/// A title or an author: one line, of a bounded length.
QString tidyText(QStringView text);
/// What a message quotes from a file.
QString excerpt(QStringView text);
Outcome addLevel(Pack &pack, const Level &level, int line);

Outcome readRatcade(Lines &lines, Pack &pack);
Outcome readLBreakout(Lines &lines, Pack &pack);
Outcome readKBreakoutXml(const QString &text, Pack &pack);
Outcome readKBreakoutIni(Lines &lines, Pack &pack);

} // namespace ratcade::breakout::formats
