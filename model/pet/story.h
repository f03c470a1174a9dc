#pragma once

#include "model/common/enum_table.h"
#include "model/common/random.h"

#include <QObject>
#include <QStringList>

#include <optional>

namespace ratcade::pet {

/// The words that a story needs, in the order in which they are asked for.
enum class Blank { Place, PluralNoun, Food, Activity };
inline constexpr int BlankCount = EnumCount<Blank>;

enum class Plot { Heist, Voyage, Contest, Detective, Moon, Dream };
inline constexpr int PlotCount = EnumCount<Plot>;

/// A plot and the player's words. The sentences around them belong to each language.
struct Story
{
    Plot plot = Plot::Heist;
    QStringList words; ///< In the order of Blank.

    /// Requires that \a blank is filled.
    QString wordFor(Blank blank) const;

    friend bool operator==(const Story &, const Story &) = default;
};

enum class WordFault { Empty, NoLetters, TooLong, WrongEnding };

/// The mini-game that collects the player's words for a story.
class StoryGame : public QObject
{
    Q_OBJECT

public:
    static constexpr int MaxWordLength = 30;

    explicit StoryGame(Seed seed, QObject *parent = nullptr);

    const Story &story() const { return m_story; }
    /// Empty once the story is complete.
    std::optional<Blank> nextBlank() const;

    /// Begins a story with a plot other than the last one.
    void start();
    /// Fills the next blank with \a text, or says why not. If there are \a endings, one of the words in \a text must
    /// end in one of them. Does nothing once the story is complete.
    std::optional<WordFault> fill(const QString &text, const QStringList &endings = {});

signals:
    void changed();
    void completed();

private:
    Random m_random;
    Story m_story;
};

} // namespace ratcade::pet
