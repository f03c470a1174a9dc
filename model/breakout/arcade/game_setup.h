#pragma once

#include "model/breakout/arcade/difficulty.h"
#include "model/breakout/arcade/upgrades.h"

#include <QObject>
#include <QStringList>

namespace ratcade::breakout {

enum class Party { Solo, Turns, Together };

inline constexpr Table<Keyed<Party>> PartyKeys{
    {Party::Solo, u"solo"}, {Party::Turns, u"turns"}, {Party::Together, u"together"}};

/// All that is settled before an arcade game begins, but for its pack.
struct GameSetup
{
    static constexpr int MaxPlayers = 4;
    static constexpr int MaxNameLength = 24;

    Difficulty difficulty = Difficulty::Normal;
    Party party = Party::Solo;
    int turnTakers = 2;                    ///< In Party::Turns.
    std::array<QString, MaxPlayers> names; ///< An empty one stands for "Player 1" and so on.
    bool hasBonusLevels = false;           ///< After every fourth level of a pack from a file.
    std::optional<Upgrade> perk;           ///< What the rat brings.

    /// Two who play together share one seat, and its score.
    int seatCount() const { return party == Party::Turns ? turnTakers : 1; }
    int paddleCount() const { return party == Party::Together ? 2 : 1; }
    /// As a table of scores keeps it.
    QString nameOf(int seat) const;

    friend bool operator==(const GameSetup &, const GameSetup &) = default;
};

/// The setup for the next game. A game keeps the one with which it began.
class GameChoices : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    const GameSetup &setup() const { return m_setup; }
    /// Tidies the names, and cuts them to their limit.
    void set(GameSetup setup);

    template <typename Value>
    void set(Value GameSetup::*member, std::type_identity_t<Value> value)
    {
        GameSetup setup = m_setup;
        setup.*member = value;
        set(setup);
    }

signals:
    void changed();

private:
    GameSetup m_setup;
};

} // namespace ratcade::breakout
