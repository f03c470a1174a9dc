#pragma once

#include "model/levels/pack_reader.h"

/// The reader of each format, and what they share. docs/packs.md describes the formats.
namespace ratcade::breakout::formats {

inline constexpr QSize LBreakoutGrid{14, 18};
/// KBreakout's field takes in the paddle's rows. Its own levels keep to the usual grid.
inline constexpr QSize KBreakoutField{20, 24};
inline constexpr QSize KBreakoutUsualGrid{20, 18};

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

/// What a message quotes from a file.
QString excerpt(QStringView text);
/// Whether \a text holds nothing but blanks and the control characters with which old tools filled up a file.
bool isPadding(QStringView text);
/// These two ignore case.
bool isNamed(QStringView name, QStringView wanted);
bool opensWith(QStringView text, QStringView opening);

Outcome addLevel(Pack &pack, const Level &level, int line);
/// Does nothing once the pack has MaxWarnings.
void addWarning(Pack &pack, PackWarning::Cause cause, int line, QStringView text);

Outcome readRatcade(Lines &lines, Pack &pack);
Outcome readLBreakout(Lines &lines, Pack &pack);
Outcome readKBreakoutXml(const QString &text, Pack &pack);
/// Any text may come before its first level, so this is the format to try last.
Outcome readKBreakoutIni(Lines &lines, Pack &pack);

} // namespace ratcade::breakout::formats
