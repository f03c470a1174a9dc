#pragma once

#include "model/breakout/breakout_modes.h"
#include "widgets/controls/view.h"

class QPushButton;

namespace ratcade::breakout {

/// A page of the lobby. It follows the records and the choices for the next game while it is on show.
class LobbyPage : public View
{
    Q_OBJECT

signals:
    void playRequested(const ratcade::breakout::PackPointer &pack, int level);
    void continueRequested(const ratcade::breakout::PackPointer &pack);
    void scoresRequested(const ratcade::breakout::PackPointer &pack);

protected:
    explicit LobbyPage(BreakoutModes &modes);

    BreakoutModes &modes() const { return m_modes; }
    const GameSetup &setup() const { return m_modes.choices.setup(); }
    /// Words \a button for going on with the game called \a name, which may come from a file. That is elided
    /// to \a nameWidth design units; at 0, only the tooltip has it.
    static void offerToContinue(QPushButton &button, const QString &name, int nameWidth);
    void showEvent(QShowEvent *event) override;

private:
    BreakoutModes &m_modes;
};

} // namespace ratcade::breakout
