#pragma once

#include "model/pet/day.h"
#include "widgets/pet/activity_panel.h"

namespace ratcade {
class Switcher;
}

namespace ratcade::pet {

/// A mini-game: its controls while it runs, and then its result with the prize.
class MiniGamePanel : public ActivityPanel
{
    Q_OBJECT

public:
    /// Shows a fresh game with \a rat.
    void start(const Rat &rat);
    /// The result stays on show until the player leaves.
    void finish(PlayResult result);

protected:
    explicit MiniGamePanel(const QString &name);

    /// Clears what the last game left on show.
    virtual void restart() {}

    /// Call it once. \a controls and the result take turns below \a display, which may be null.
    void setParts(QWidget *display, QWidget *controls);
    /// Words the frame. \a outcome is shown once the game is finished.
    void setTexts(const QString &title, const QString &outcome);

    const Rat &rat() const { return m_rat; }
    /// The rat's name, ready to go into a sentence.
    QString ratName() const;

private:
    Rat m_rat;
    std::optional<PlayResult> m_result;
    QWidget *m_controls = nullptr;
    QWidget *m_resultView;
    Switcher *m_stage = nullptr;
    Label *m_outcome;
    Label *m_prize;
};

} // namespace ratcade::pet
