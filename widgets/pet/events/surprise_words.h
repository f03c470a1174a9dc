#pragma once

#include "model/pet/events/surprise_kinds.h"

#include <QCoreApplication>

namespace ratcade::pet {

/// An answer that the player can give, and what comes of it.
struct AnswerText
{
    QString label;
    QString outcome;
};

struct SurpriseText
{
    QString title;
    QString story;
    /// Two if there is a choice, in the order of their gifts. Otherwise none.
    QList<AnswerText> answers;
};

class SurpriseWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::pet::SurpriseWords)

public:
    static SurpriseText of(Surprise surprise, const QString &ratName);

private:
    static SurpriseText unnamed(Surprise surprise);
};

} // namespace ratcade::pet
