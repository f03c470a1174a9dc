#pragma once

#include "model/pet/story.h"

#include <QCoreApplication>

namespace ratcade::pet {

/// The prompts and the stories. Each language asks for its words in the form that its own stories need.
class StoryWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::pet::StoryWords)

public:
    static QString prompt(Blank blank);
    static QStringList suggestions(Blank blank);
    /// The endings, one of which a word for \a blank must have. Empty if any will do.
    static QStringList endings(Blank blank);
    static QString hint(WordFault fault);

    static QString title(Plot plot);
    /// Requires a complete \a story.
    static QString text(const Story &story, const QString &ratName);
};

} // namespace ratcade::pet
