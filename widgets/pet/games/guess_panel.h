#pragma once

#include "widgets/pet/games/mini_game_panel.h"

namespace ratcade {
class EntryField;
}

namespace ratcade::pet {

class NumberGuess;

class GuessPanel : public MiniGamePanel
{
    Q_OBJECT

public:
    explicit GuessPanel(NumberGuess &game);

protected:
    void refresh() final;

private:
    void guessTyped(const QString &text);
    QString title() const;

    NumberGuess &m_game;
    Label *m_chances;
    EntryField *m_entry;
};

} // namespace ratcade::pet
