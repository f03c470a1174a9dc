#include "widgets/editor/editor_words.h"

#include "widgets/theme/format.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace ratcade::editor {

using namespace breakout;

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
    }
    return {};
}

EditorWords::Entry EditorWords::of(const Brush &brush)
{
    if (brush.brick)
        return {ArcadeWords::name(*brush.brick), ArcadeWords::of(infoOf(*brush.brick).family).meaning};
    if (brush.drop)
        return ArcadeWords::withDuration(*brush.drop);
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
    case LongText:
        return tr("Long titles and authors are cut short.");
    case Author:
        return tr("Authors are left out.");
    case Backdrop:
        return tr("Backdrops are left out.");
    }
    return {};
}

QString EditorWords::message(const WriteFault &fault)
{
    if (fault.cause == WriteFault::Cause::TooLarge)
        return tr("The file would be larger than %1, so it was not written. Your work is still here.")
            .arg(QLocale().formattedDataSize(Pack::MaxFileSize, 0));
    //: %1 is a file and %2 the system's reason.
    return tr("%1 could not be written (%2). Your work is still here.")
        .arg(Format::path(fault.error.path), Format::isolated(fault.error.reason));
}

} // namespace ratcade::editor
