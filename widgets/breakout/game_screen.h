#pragma once

#include "widgets/controls/view.h"

class QGridLayout;
class QPushButton;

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
    void addCard(QWidget *card);
    /// Lays \a card on the field, or clears the field if it is null.
    void showCard(QWidget *card);
    /// Shows the result if there is one. Subclasses call it once they are built.
    void showPhase();

    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    const Match &m_match;
    Canvas *m_canvas;
    ResultCard *m_result;
    QGridLayout *m_stage;
    QList<QWidget *> m_cards;
    QPushButton *m_pause;
    QPushButton *m_levels;
    Wording m_exitWording = [] { return tr("Arcade levels…"); };
};

} // namespace ratcade::breakout
