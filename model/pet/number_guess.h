#pragma once

#include "model/common/random.h"
#include "model/pet/day.h"

#include <QObject>

namespace ratcade::pet {

/// The mini-game in which the player guesses the rat's number.
class NumberGuess : public QObject
{
    Q_OBJECT

public:
    enum class Answer { TooLow, TooHigh, Correct };
    struct Guess
    {
        int number = 0;
        Answer answer = Answer::Correct;
    };

    static constexpr int Min = 1;
    static constexpr int Max = 100;
    /// Halving the range every time always needs at most this many.
    static constexpr int GuessesToWin = 7;

    explicit NumberGuess(Seed seed, QObject *parent = nullptr);

    /// The range that the answers so far leave open.
    int lowest() const { return m_lowest; }
    int highest() const { return m_highest; }
    int guessCount() const { return m_guessCount; }
    const std::optional<Guess> &lastGuess() const { return m_lastGuess; }
    bool isSolved() const { return m_lastGuess && m_lastGuess->answer == Answer::Correct; }
    PlayResult result() const { return m_guessCount <= GuessesToWin ? PlayResult::Won : PlayResult::Finished; }

    /// Thinks of a new number.
    void start();
    /// Does nothing if \a number is not from Min to Max, or the game is solved.
    void guess(int number);

signals:
    void changed();
    void solved(ratcade::pet::PlayResult result);

private:
    Random m_random;
    int m_secret = Min;
    int m_lowest = Min;
    int m_highest = Max;
    int m_guessCount = 0;
    std::optional<Guess> m_lastGuess;
};

} // namespace ratcade::pet
