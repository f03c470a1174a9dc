#pragma once

#include "model/pet/care.h"

#include <QCoreApplication>

namespace ratcade::pet {

/// The names of things on the rat's page, and the sentences that several panels share.
class PetWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::pet::PetWords)

public:
    static QString name(Breed breed);
    static QString name(Toy toy);
    static QString name(MiniGame game);
    static QString name(Treat treat);
    static QString name(Trick trick);
    static QString name(Furnishing furnishing);
    static QString personality(Personality personality);
    static QString mood(const Rat &rat);
    static QString hint(NameFault fault);
    /// Why something with \a price cannot be had, in a few words.
    static QString refusal(Refusal refusal, Money price);
};

} // namespace ratcade::pet
