#include "model/rps/throw.h"

#include "model/common/typed_text.h"

namespace ratcade::rps {

std::optional<Throw> parseThrow(const QString &text, const std::function<QStringList(Throw)> &localWords)
{
    static constexpr EnumMap<Throw, QStringView> EnglishWords{
        {Throw::Rock, u"rock"}, {Throw::Paper, u"paper"}, {Throw::Scissors, u"scissors"}};

    const QString wanted = typed::folded(text);
    if (wanted.isEmpty())
        return std::nullopt;
    for (const Throw candidate : AllThrows) {
        if (wanted == EnglishWords[candidate])
            return candidate;
        for (const QString &word : localWords(candidate)) {
            if (wanted == typed::folded(word))
                return candidate;
        }
    }
    return std::nullopt;
}

} // namespace ratcade::rps
