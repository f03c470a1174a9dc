#pragma once

#include "model/rps/throw.h"

#include <QList>

#include <variant>

/// People's recorded games. docs/mind-reader.md describes the file.
namespace ratcade::rps {

struct Recording
{
    QList<Round> rounds;
    /// The two seats of a game between people share their number.
    int game = 0;
};

/// The recordings, or one line on what is wrong with the file.
std::variant<QList<Recording>, QString> readRecordings(const QString &path);

} // namespace ratcade::rps
