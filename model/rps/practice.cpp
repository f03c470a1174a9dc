#include "model/rps/practice.h"

#include <QCryptographicHash>

namespace ratcade::rps {
namespace {

constexpr int SecretDigits = 12;

QByteArray sha256Of(const QByteArray &text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

} // namespace

QByteArray SealedGuess::note() const
{
    constexpr EnumMap<Throw, const char *> Words{
        {Throw::Rock, "rock-"}, {Throw::Paper, "paper-"}, {Throw::Scissors, "scissors-"}};
    return Words[guess] + secret;
}

QByteArray SealedGuess::fingerprint() const
{
    return sha256Of(note());
}

Practice::Practice(Seed seed, QObject *parent)
    : QObject(parent)
    , m_random(seed)
{
}

void Practice::start(const QList<Round> &remembered)
{
    m_reader = makeOpponent(Character::MindReader, Random(m_random.fork()));
    for (const Round round : remembered)
        m_reader->observe(round);
    m_rounds.clear();
    m_opened.reset();
    seal();
    emit changed();
}

void Practice::play(Throw playerThrow)
{
    const Round round{playerThrow, throwThatBeats(m_next.guess)};
    emit aboutToPlay(round);
    if (m_rounds.size() == MaxRounds)
        m_rounds.clear();
    m_rounds.append(round);
    m_reader->observe(round);
    m_opened = m_next;
    seal();
    emit roundPlayed(round);
    emit changed();
}

void Practice::seal()
{
    // Hashed, since the generator's next numbers can be worked out from one that is shown.
    const QByteArray number = QByteArray::number(static_cast<qulonglong>(m_random.fork()));
    m_next = {throwThatLosesTo(m_reader->choose()), sha256Of(number).first(SecretDigits)};
}

} // namespace ratcade::rps
