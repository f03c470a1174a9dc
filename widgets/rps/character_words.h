#pragma once

#include "model/rps/series.h"

#include <QCoreApplication>

namespace ratcade::rps {

class CharacterWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::rps::CharacterWords)

public:
    static QString name(Character character);
    /// How it plays. A habit is only hinted at until the player has taken a series from it.
    static QString style(Character character, const Rivalries &rivalries);
    static QString winsGame(Character character);
    static QString takesSeries(Character character);
    static QString record(const Rivalry &rivalry);
};

} // namespace ratcade::rps
