#pragma once

#include "model/editor/dead_ends.h"
#include "model/editor/pack_document.h"
#include "model/editor/toolbox.h"
#include "widgets/breakout/arcade_words.h"

namespace ratcade::editor {

/// What tools, brushes and copies are called, what a format cannot hold, and why something was not done.
class EditorWords
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::editor::EditorWords)

public:
    using Entry = breakout::ArcadeWords::Entry;

    static Entry of(Tool tool);
    static Entry of(const Brush &brush);
    static QString contentsOf(Slot slot);
    /// The same, and the parts that end in \a cell.
    static QString contentsOf(const Level &level, Cell cell);
    /// How many columns and rows are selected, if any.
    static QString selected(QSize size);
    static QString nameOf(breakout::ForeignFormat format);
    static QString loss(breakout::Conversion::Loss loss, breakout::ForeignFormat format);
    static QString deadEnd(DeadEnd deadEnd, breakout::ForeignFormat format);
    static QString message(const WriteFault &fault);
    static QString message(Refusal refusal);

    /// \a title, with a number if it is among those \a taken.
    static QString freeTitle(const QString &title, const QStringList &taken);
    /// A title that is not among those \a taken, for a copy of what has \a title. No title stays none.
    static QString titleOfCopy(const QString &title, const QStringList &taken);
};

} // namespace ratcade::editor
