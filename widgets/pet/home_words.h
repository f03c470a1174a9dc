#pragma once

#include "model/pet/course/shows.h"
#include "model/pet/events/surprise_kinds.h"
#include "model/pet/habitat/cages.h"

#include <QCoreApplication>

namespace ratcade::pet {

/// The names of all that can be owned, met and opened up.
class HomeWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::pet::HomeWords)

public:
    static QString name(ItemKind kind);
    static QString name(Garment garment);
    static QString name(CageSize size);
    static QString name(Variety variety);
    /// Of the variety, or else of the breed.
    static QString name(Breed breed, std::optional<Variety> variety);
    /// A sentence on what sets \a variety apart.
    static QString description(Variety variety);
    static QString name(Unlock unlock);
    static QString description(Unlock unlock);
    /// A sentence on how two rats get on.
    static QString friendship(Closeness closeness, const QString &oneName, const QString &otherName);
    static QString gift(const Gift &gift);

private:
    static std::pair<QString, QString> wordsFor(Variety variety);
};

} // namespace ratcade::pet
