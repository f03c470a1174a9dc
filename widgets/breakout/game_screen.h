#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Overlay;
}

namespace ratcade::breakout {

class Canvas;
class Match;
class ResultCard;

/// A field with its side panel, and the cards that lie on the field between games.
class GameScreen : public View
{
    Q_OBJECT

public:
    ~GameScreen() override;

    /// Rewords the button that emits levelsRequested().
    void setExitWording(const Wording &wording);

signals:
    void levelsRequested();

protected:
    /// Takes ownership of the widgets. \a extraButton stands between Pause and Levels.
    GameScreen(const Match &match, Canvas *canvas, QWidget *scoreCard, QWidget *companion, QPushButton *extraButton);

    Canvas &canvas() const { return *m_canvas; }
    ResultCard &resultCard() const { return *m_result; }
    /// The canvas, on which cards can be laid.
    Overlay &field() const { return *m_field; }
    /// Shows the result if there is one. Subclasses call it once they are built.
    void showPhase();

    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    const Match &m_match;
    Canvas *m_canvas;
    ResultCard *m_result;
    Overlay *m_field;
    QPushButton *m_pause;
    QPushButton *m_levels;
    Wording m_exitWording = [] { return tr("Arcade levels…"); };
};

} // namespace ratcade::breakout
