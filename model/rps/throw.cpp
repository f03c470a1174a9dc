#include "model/rps/throw.h"

#include "model/common/typed_text.h"

namespace ratcade::rps {

std::optional<Throw> parseThrow(const QString &text, const std::function<QStringList(Throw)> &localWords)
{
    static constexpr std::array<QStringView, AllThrows.size()> EnglishWords{u"rock", u"paper", u"scissors"};

    const QString wanted = typed::folded(text);
    if (wanted.isEmpty())
        return std::nullopt;
    for (const Throw candidate : AllThrows) {
        if (wanted == EnglishWords[static_cast<std::size_t>(candidate)])
            return candidate;
        for (const QString &word : localWords(candidate)) {
            if (wanted == typed::folded(word))
                return candidate;
        }
    }
    return std::nullopt;
}

} // namespace ratcade::rps
