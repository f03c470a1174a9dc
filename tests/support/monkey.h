#pragma once

#include "tests/support/player.h"

namespace ratcade::test {

/// Sends seeded mouse, key, resize, tab and language events to whichever of the game's windows is in front.
/// It stays out of file dialogs, where it could write anywhere, and starts the game again after quitting it.
class Monkey
{
public:
    Monkey(Player &player, Seed seed);

    void sendEvent();
    /// Releases the mouse button that it may be holding, which Qt would remember into the next game.
    void letGo() const;
    /// The names of the controls that it has clicked.
    const QSet<QString> &clicked() const { return m_clicked; }

private:
    QWidget &frontWindow() const;
    QPoint anyPoint(QWidget &window);
    void useMouse(QWidget &window);
    void useKeyboard(QWidget &window);
    void letTimePass();

    Player &m_player;
    Random m_random;
    QSet<QString> m_clicked;
    QTimer m_doorman;
};

} // namespace ratcade::test
