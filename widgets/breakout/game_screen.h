#pragma once

#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade {
class Label;
class Overlay;
} // namespace ratcade

namespace ratcade::breakout {

class Canvas;
class ControlChoices;
class Match;
class PlayGuard;
class ResultCard;

/// A field with its side panel, and the cards that lie on the field between games.
///
/// In live play the pointer steers, and may overshoot the field. Of the buttons, only Pause can then be used.
class GameScreen : public View
{
    Q_OBJECT

public:
    ~GameScreen() override;

    /// Rewords the button that emits levelsRequested(), and makes it the only way out.
    void setExitWording(const Wording &wording);

    /// \a controls must outlive this object.
    void setControls(const ControlChoices &controls);

signals:
    void levelsRequested();
    void mapRequested();
    /// In a full screen, live play has the field alone on show.
    void fieldAloneChanged(bool isAlone);

protected:
    /// Takes ownership of the widgets. \a extraButton stands between Pause and Levels.
    GameScreen(const Match &match, Canvas *canvas, QWidget *scoreCard, QWidget *companion, QPushButton *extraButton);

    Canvas &canvas() const { return *m_canvas; }
    ResultCard &resultCard() const { return *m_result; }
    /// The canvas, on which cards can be laid.
    Overlay &field() const { return *m_field; }
    /// Shows the result if there is one. Subclasses call it once they are built.
    void showPhase();

    /// The card that waits for an answer, if any.
    virtual QWidget *cardToShow() const;
    /// Whether a game is underway, not paused, and not under a card.
    bool isLive() const;
    /// What to tell the player, in live play, about the buttons that are disabled.
    virtual QString pauseAdvice() const;
    /// Disables \a button in live play, and at other times if there is an \a obstacle.
    void offerOutsidePlay(QPushButton *button, const QString &text, const QString &obstacle = {});

    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followFullScreen();
    void centreField();

    const Match &m_match;
    Canvas *m_canvas;
    ResultCard *m_result;
    Overlay *m_field;
    QPushButton *m_pause;
    QPushButton *m_levels;
    QPushButton *m_map;
    Label *m_advice;
    QWidget *m_panel = nullptr;
    PlayGuard *m_guard;
    bool m_isFieldAlone = false;
    Wording m_exitWording = [] { return tr("Arcade levels…"); };
};

} // namespace ratcade::breakout
