#include "model/levels/formats.h"

#include <algorithm>

namespace ratcade::breakout::formats {

QStringView Lines::take()
{
    const QStringView line = peek();
    m_rest = m_rest.sliced(std::min(line.size() + 1, m_rest.size()));
    ++m_number;
    return line;
}

void Lines::skipBlanks()
{
    while (!atEnd() && peek().trimmed().isEmpty())
        take();
}

void Lines::skipBlanksAndComments()
{
    for (skipBlanks(); peek().trimmed().startsWith(u'#'); skipBlanks())
        take();
}

QString excerpt(QStringView text)
{
    constexpr int MaxLength = 40;
    return tidyTitle(text.trimmed().left(MaxLength));
}

bool isPadding(QStringView text)
{
    return std::ranges::all_of(text, [](QChar c) { return c.isSpace() || c.category() == QChar::Other_Control; });
}

bool isNamed(QStringView name, QStringView wanted)
{
    return name.compare(wanted, Qt::CaseInsensitive) == 0;
}

bool opensWith(QStringView text, QStringView opening)
{
    return text.startsWith(opening, Qt::CaseInsensitive);
}

Outcome addLevel(Pack &pack, const Level &level, int line)
{
    if (pack.levels.size() == Pack::MaxLevels)
        return PackError{PackError::Cause::TooManyLevels, line};
    pack.levels.append(level);
    return std::nullopt;
}

void addWarning(Pack &pack, PackWarning::Cause cause, int line, QStringView text)
{
    if (pack.warnings.size() < Pack::MaxWarnings)
        pack.warnings.append({cause, line, excerpt(text)});
}

} // namespace ratcade::breakout::formats
