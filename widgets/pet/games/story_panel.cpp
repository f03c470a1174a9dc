#include "widgets/pet/games/story_panel.h"

#include "widgets/controls/controls.h"
#include "widgets/controls/entry_field.h"
#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/suggestion_row.h"
#include "widgets/pet/stories/story_words.h"
#include "widgets/theme/format.h"

using namespace Qt::StringLiterals;

namespace ratcade::pet {
namespace {

constexpr int SuggestionCount = 4;

} // namespace

StoryPanel::StoryPanel(StoryGame &game)
    : MiniGamePanel(u"story"_s)
    , m_game(game)
    , m_progress(new FittedLabel(TextStyle::Body, Tone::Muted))
    , m_suggestions(new SuggestionRow(u"wordSuggestion"_s, SuggestionCount))
    , m_entry(new EntryField(u"word"_s))
{
    auto *controls = new QWidget;
    controls->setLayout(column({m_progress, m_suggestions, m_entry}, Gap / 2));
    setFirstFocus(controls, m_entry);
    setParts(nullptr, controls);

    connect(m_suggestions, &SuggestionRow::chosen, this, &StoryPanel::fill);
    connect(m_entry, &EntryField::submitted, this, &StoryPanel::fill);
    connect(&game, &StoryGame::changed, m_entry, &EntryField::clear);
    connect(&game, &StoryGame::changed, this, &StoryPanel::refresh);
}

void StoryPanel::refresh()
{
    const Story &story = m_game.story();
    const auto blank = m_game.nextBlank();
    if (!blank) {
        setTexts(StoryWords::title(story.plot), StoryWords::text(story, rat().name));
        return;
    }
    setTexts(StoryWords::prompt(*blank), {});
    m_progress->setText(tr("Word %1 of %2 for a story about %3")
                            .arg(Format::number(static_cast<int>(*blank) + 1), Format::number(BlankCount), ratName()));
    m_suggestions->setSuggestions(StoryWords::suggestions(*blank),
                                  static_cast<int>(story.plot) + rat().age % PlotCount);
    m_entry->setTexts(tr("Or type your own"), tr("Next"));
}

void StoryPanel::fill(const QString &text)
{
    const auto blank = m_game.nextBlank();
    if (const auto fault = blank ? m_game.fill(text, StoryWords::endings(*blank)) : std::nullopt)
        m_entry->askAgain([fault = *fault] { return StoryWords::hint(fault); });
}

} // namespace ratcade::pet
