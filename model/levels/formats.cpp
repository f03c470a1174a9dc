#include "model/levels/formats.h"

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

Outcome addLevel(Pack &pack, const Level &level, int line)
{
    if (pack.levels.size() == Pack::MaxLevels)
        return PackError{PackError::Cause::TooManyLevels, line};
    pack.levels.append(level);
    return std::nullopt;
}

} // namespace ratcade::breakout::formats
