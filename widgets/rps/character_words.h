#pragma once

#include "model/rps/ladder.h"

#include <QCoreApplication>

namespace ratcade::rps {

class CharacterWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::rps::CharacterWords)

public:
    static QString name(Character character);
    /// How it plays. A habit is only hinted at until it is in the notebook.
    static QString style(Character character, const Ladder &ladder);
    static QString winsGame(Character character);
    static QString takesSeries(Character character);
    static QString record(const Rivalry &rivalry);

private:
    static QString hint(Character character);
};

} // namespace ratcade::rps
