#pragma once

#include "model/rps/opponent.h"

#include <QList>
#include <QObject>

namespace ratcade::rps {

/// A guess at the player's throw, written down with a secret so that its fingerprint gives nothing away.
struct SealedGuess
{
    Throw guess = Throw::Rock;
    QByteArray secret;

    /// Such as "rock-3fa9c2d41b07". It is the same in every language, so that any SHA-256 tool can check it.
    QByteArray note() const;
    /// The SHA-256 of the note, in hexadecimal.
    QByteArray fingerprint() const;
};

/// Games against a Mind Reader that shows its guesses. They pay nothing, are not saved and teach the real one nothing.
class Practice : public QObject
{
    Q_OBJECT

public:
    /// After so many games it begins again.
    static constexpr int MaxRounds = 999;

    explicit Practice(Seed seed, QObject *parent = nullptr);

    /// Begins with a Mind Reader that has seen the \a remembered games.
    void start(const QList<Round> &remembered);
    /// These two require start().
    void play(Throw playerThrow);
    QByteArray nextFingerprint() const { return m_next.fingerprint(); }

    const QList<Round> &rounds() const { return m_rounds; }
    /// The guess for the last game.
    const std::optional<SealedGuess> &opened() const { return m_opened; }

signals:
    /// Nothing has changed yet.
    void aboutToPlay(ratcade::rps::Round round);
    void roundPlayed(ratcade::rps::Round round);
    void changed();

private:
    void seal();

    Random m_random;
    std::unique_ptr<Opponent> m_reader;
    QList<Round> m_rounds;
    SealedGuess m_next;
    std::optional<SealedGuess> m_opened;
};

} // namespace ratcade::rps
