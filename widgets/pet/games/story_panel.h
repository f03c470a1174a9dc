#pragma once

#include "widgets/pet/games/mini_game_panel.h"

namespace ratcade {
class EntryField;
class SuggestionRow;
} // namespace ratcade

namespace ratcade::pet {

class StoryGame;

/// Asks for four words, one by one, and then tells the story.
class StoryPanel : public MiniGamePanel
{
    Q_OBJECT

public:
    explicit StoryPanel(StoryGame &game);

protected:
    void refresh() final;

private:
    void fill(const QString &text);

    StoryGame &m_game;
    Label *m_progress;
    SuggestionRow *m_suggestions;
    EntryField *m_entry;
};

} // namespace ratcade::pet
