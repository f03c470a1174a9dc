#include "model/pet/story.h"

#include "model/common/typed_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace ratcade::pet {
namespace {

bool hasEnding(const QString &text, const QStringList &endings)
{
    static const QRegularExpression wordBreak(QStringLiteral("[^\\p{L}\\p{M}]+"));
    return std::ranges::any_of(text.split(wordBreak), [&endings](const QString &word) {
        return std::ranges::any_of(endings, [&word](const QString &ending) {
            return word.size() > ending.size() && word.endsWith(ending, Qt::CaseInsensitive);
        });
    });
}

} // namespace

QString Story::wordFor(Blank blank) const
{
    return words[std::ranges::find(EnumValues<Blank>, blank) - EnumValues<Blank>.begin()];
}

StoryGame::StoryGame(Seed seed, QObject *parent)
    : QObject(parent)
    , m_random(seed)
    , m_story{.plot = m_random.pick(EnumValues<Plot>)}
{
}

std::optional<Blank> StoryGame::nextBlank() const
{
    if (m_story.words.size() == BlankCount)
        return std::nullopt;
    return EnumValues<Blank>[m_story.words.size()];
}

void StoryGame::start(const QList<Plot> &told)
{
    QList<Plot> untold(EnumValues<Plot>.begin(), EnumValues<Plot>.end());
    untold.removeIf([&told](Plot plot) { return told.contains(plot); });
    if (untold.size() > 1)
        untold.removeOne(m_story.plot);
    m_story = {.plot = m_random.pick(untold)};
    emit changed();
}

std::optional<WordFault> StoryGame::fill(const QString &text, const QStringList &endings)
{
    if (!nextBlank())
        return std::nullopt;
    const QString word = typed::tidy(text);
    if (!typed::isVisible(word))
        return WordFault::Empty;
    if (!typed::fits(word, MaxWordLength))
        return WordFault::TooLong;
    if (!typed::hasLetter(word))
        return WordFault::NoLetters;
    if (!endings.isEmpty() && !hasEnding(word, endings))
        return WordFault::WrongEnding;

    m_story.words.append(word);
    emit changed();
    if (!nextBlank())
        emit completed();
    return std::nullopt;
}

} // namespace ratcade::pet
