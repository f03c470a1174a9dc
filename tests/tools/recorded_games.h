#pragma once

#include "model/rps/predictor.h"

#include <QList>

#include <variant>

/// People's recorded games, and how well the Mind Reader predicts them. docs/opponents.md describes the file.
namespace ratcade::rps {

struct Recording
{
    QList<Round> rounds;
    /// The two seats of a game between people share their number.
    int game = 0;
};

/// The recordings, or one line on what is wrong with the file.
std::variant<QList<Recording>, QString> readRecordings(const QString &path);

struct ReplayScore
{
    static constexpr int OpeningLength = 30;

    qint64 gain = 0;
    qint64 throws = 0;
    qint64 openingGain = 0;
    qint64 openingThrows = 0;

    /// Lets a fresh Mind Reader pick a throw before each of the person's.
    void replay(const Recording &recording, const Weights &weights);
    /// Lines of a name and a figure, the overall score last.
    QString report() const;
};

} // namespace ratcade::rps
