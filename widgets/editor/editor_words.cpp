#include "widgets/editor/editor_words.h"

#include "widgets/breakout/part_words.h"
#include "widgets/theme/format.h"

#include <QLocale>
#include <QSet>

using namespace Qt::StringLiterals;

namespace ratcade::editor {

using namespace breakout;

namespace {

/// Tries the pattern for each number from 1. A long \a title is cut to leave room for what the pattern adds.
QString firstFreeTitle(const QString &title, const QStringList &taken, QString (*patternFor)(int number))
{
    const QSet<QString> others(taken.cbegin(), taken.cend());
    for (int number = 1;; ++number) {
        const QString pattern = patternFor(number).replace(u"%2"_s, QLocale().toString(number));
        const qsizetype room = Pack::MaxTextLength - pattern.arg(QString()).size();
        if (QString candidate = tidyTitle(pattern.arg(title.left(room))); !others.contains(candidate))
            return candidate;
    }
}

EditorWords::Entry wordsOf(const Part &part)
{
    return part.kind == PartKind::Boss ? PartWords::of(part.boss) : PartWords::of(part.kind);
}

} // namespace

EditorWords::Entry EditorWords::of(Tool tool)
{
    switch (tool) {
    case Tool::Pen:
        return {tr("Pen"), tr("Drag over the field to draw. The right button erases.")};
    case Tool::Rectangle:
        return {tr("Rectangle"), tr("Drag from one corner to the other. The right button erases.")};
    case Tool::Fill:
        return {tr("Fill", "tool"), tr("Click an area to fill it. The right button empties it.")};
    case Tool::Pick:
        return {tr("Pick", "tool"), tr("Click a brick or a drop to draw with it.")};
    case Tool::Select:
        return {tr("Select", "tool"), tr("Drag to select. Drag the selection to move it.")};
    }
    return {};
}

EditorWords::Entry EditorWords::of(const Brush &brush)
{
    if (brush.brick)
        return {ArcadeWords::name(*brush.brick), ArcadeWords::of(infoOf(*brush.brick).family).meaning};
    if (brush.drop)
        return ArcadeWords::withDuration(*brush.drop);
    if (brush.part)
        return wordsOf(*brush.part);
    if (brush.layer == Brush::Layer::Parts)
        return {tr("Eraser"), tr("Takes away a part by either end, and leaves the bricks.")};
    if (brush.layer == Brush::Layer::Drops)
        return {tr("No drop"), tr("Takes the drop out of a brick, and leaves the brick.")};
    return {tr("Eraser"), tr("Takes away a brick and its drop.")};
}

QString EditorWords::contentsOf(Slot slot)
{
    const QString brick = slot.brick ? ArcadeWords::name(*slot.brick) : tr("No brick");
    //: %1 is the name of a brick, and %2 that of the drop in it.
    return slot.drop ? tr("%1, hiding “%2”").arg(brick, ArcadeWords::of(*slot.drop).name) : brick;
}

QString EditorWords::contentsOf(const Level &level, Cell cell)
{
    QStringList names{contentsOf(level.at(cell.row, cell.column))};
    for (const Part &part : level.parts) {
        if (part.from == pointOf(cell) || part.to == pointOf(cell))
            names.append(wordsOf(part).name);
    }
    return QLocale().createSeparatedList(names);
}

QString EditorWords::selected(QSize size)
{
    //: %L1 is a number of columns, and %L2 of rows.
    return size.isEmpty() ? tr("Nothing is selected.")
                          : tr("The selection is %L1 × %L2.").arg(size.width()).arg(size.height());
}

QString EditorWords::nameOf(ForeignFormat format)
{
    return format == ForeignFormat::LBreakout ? u"LBreakout"_s : u"KBreakout"_s;
}

QString EditorWords::loss(Conversion::Loss loss, ForeignFormat format)
{
    using enum Conversion::Loss;
    const QSize grid = gridOf(format);
    switch (loss) {
    case CutOff:
        return tr("What lies outside a grid of %L1 × %L2 is cut off.").arg(grid.width()).arg(grid.height());
    case Narrowed:
        return tr("Empty columns are added at the sides, so bricks get narrower.");
    case Unscattered:
        return tr("Drops hidden at random get fixed places.");
    case StrayDrops:
        return tr("Drops that have no brick to hide in are left out.");
    case EmptyLevel:
        return tr("Levels without bricks are left out.");
    case Unbreakable:
        return tr("Levels with nothing to break are left out: they would never end.");
    case OnlyParts:
        return tr("Levels with only parts to break are left out.");
    case Parts:
        return tr("Parts and par times are left out.");
    case LongText:
        return tr("Long titles and authors are cut short.");
    case Author:
        return tr("Authors are left out.");
    case Backdrop:
        return tr("Backdrops are left out.");
    }
    return {};
}

QString EditorWords::deadEnd(DeadEnd deadEnd, ForeignFormat format)
{
    if (deadEnd == DeadEnd::DependsOnADrop)
        return tr("Bricks are sealed in: a drop decides whether the level can be finished.");
    return format == ForeignFormat::KBreakout ? tr("Bricks are sealed in: the level cannot be finished.")
                                              : tr("Bricks are sealed in: the player will have to skip them.");
}

QString EditorWords::message(const WriteFault &fault)
{
    if (fault.cause == WriteFault::Cause::TooLarge)
        return tr("The file would be larger than %1, so it was not written. Your work is still here.")
            .arg(QLocale().formattedDataSize(Pack::MaxFileSize, 0));
    //: %1 is a file and %2 the system's reason.
    return tr("%1 could not be written (%2). Your work is still here.")
        .arg(Format::path(fault.error.path), Format::reason(fault.error));
}

QString EditorWords::message(Refusal refusal)
{
    switch (refusal) {
    case Refusal::TooManyParts:
        return tr("A level can have at most %Ln part(s).", nullptr, Level::MaxParts);
    case Refusal::SecondBoss:
        return tr("A level can have only one boss.");
    case Refusal::SameCell:
        return tr("This part needs two different cells.");
    case Refusal::LargerThanGrid:
        return tr("The copy does not fit. Make the grid larger first.");
    }
    return {};
}

QString EditorWords::freeTitle(const QString &title, const QStringList &taken)
{
    //: %1 is a title, and %2 a number that tells it from an equal one.
    return firstFreeTitle(title, taken, [](int number) { return number == 1 ? u"%1"_s : tr("%1 (%2)"); });
}

QString EditorWords::titleOfCopy(const QString &title, const QStringList &taken)
{
    if (title.isEmpty())
        return {};
    //: %1 is the title of a pack or a level, and %2 the number of the copy.
    return firstFreeTitle(title, taken, [](int number) { return number == 1 ? tr("%1 (copy)") : tr("%1 (copy %2)"); });
}

} // namespace ratcade::editor
