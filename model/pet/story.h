#pragma once

#include "model/common/keys.h"
#include "model/common/random.h"

#include <QObject>
#include <QStringList>

#include <optional>

namespace ratcade::pet {

/// The words that a story needs, in the order in which they are asked for.
enum class Blank { Place, PluralNoun, Food, Activity };
inline constexpr int BlankCount = EnumCount<Blank>;

enum class Plot {
    Heist,
    Voyage,
    Contest,
    Detective,
    Moon,
    Dream,
    Pirate,
    Chef,
    Wizard,
    Dragon,
    Train,
    Circus,
    Diver,
    Desert,
    Snow,
    Football,
    Orchestra,
    Museum,
    Balloon,
    Robot,
    Ghost,
    Jungle,
    Postman,
    Garden,
    Dinosaur,
    Lighthouse,
    Wedding,
    Race,
    School,
    Cowboy,
};
/// Saves hold the keys, so a key never changes.
inline constexpr Table<Keyed<Plot>> Plots{
    {Plot::Heist, u"heist"},         {Plot::Voyage, u"voyage"},
    {Plot::Contest, u"contest"},     {Plot::Detective, u"detective"},
    {Plot::Moon, u"moon"},           {Plot::Dream, u"dream"},
    {Plot::Pirate, u"pirate"},       {Plot::Chef, u"chef"},
    {Plot::Wizard, u"wizard"},       {Plot::Dragon, u"dragon"},
    {Plot::Train, u"train"},         {Plot::Circus, u"circus"},
    {Plot::Diver, u"diver"},         {Plot::Desert, u"desert"},
    {Plot::Snow, u"snow"},           {Plot::Football, u"football"},
    {Plot::Orchestra, u"orchestra"}, {Plot::Museum, u"museum"},
    {Plot::Balloon, u"balloon"},     {Plot::Robot, u"robot"},
    {Plot::Ghost, u"ghost"},         {Plot::Jungle, u"jungle"},
    {Plot::Postman, u"postman"},     {Plot::Garden, u"garden"},
    {Plot::Dinosaur, u"dinosaur"},   {Plot::Lighthouse, u"lighthouse"},
    {Plot::Wedding, u"wedding"},     {Plot::Race, u"race"},
    {Plot::School, u"school"},       {Plot::Cowboy, u"cowboy"},
};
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

    /// Begins a story with a plot that is not among those \a told, nor the last one if there is any other.
    /// Requires one that has not been told.
    void start(const QList<Plot> &told = {});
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
