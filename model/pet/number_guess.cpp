#include "model/pet/number_guess.h"

#include <algorithm>

namespace ratcade::pet {

NumberGuess::NumberGuess(Seed seed, QObject *parent)
    : QObject(parent)
    , m_random(seed)
{
    start();
}

void NumberGuess::start()
{
    m_secret = m_random.between(Min, Max);
    m_lowest = Min;
    m_highest = Max;
    m_guessCount = 0;
    m_lastGuess.reset();
    emit changed();
}

void NumberGuess::guess(int number)
{
    if (number < Min || number > Max || isSolved())
        return;
    ++m_guessCount;
    if (number < m_secret) {
        m_lowest = std::max(m_lowest, number + 1);
        m_lastGuess = {number, Answer::TooLow};
    } else if (number > m_secret) {
        m_highest = std::min(m_highest, number - 1);
        m_lastGuess = {number, Answer::TooHigh};
    } else {
        m_lowest = m_highest = number;
        m_lastGuess = {number, Answer::Correct};
    }
    emit changed();
    if (isSolved())
        emit solved(result());
}

} // namespace ratcade::pet
