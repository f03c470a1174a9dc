#include "widgets/breakout/pack_words.h"

#include "widgets/breakout/mode_words.h"
#include "widgets/breakout/part_words.h"
#include "widgets/theme/format.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

QString shown(const Pack &pack, const QString &title)
{
    return pack.id == CampaignId ? QCoreApplication::translate("Campaign", title.toUtf8().constData()) : title;
}

QString marked(const Pack &pack, const QString &title)
{
    return pack.id == CampaignId || title.isEmpty() ? title : Format::isolated(title);
}

} // namespace

QString PackWords::title(const Pack &pack)
{
    if (const auto made = idOf(MadeIds, pack.id))
        return ModeWords::of(*made).name;
    const auto bonus = idOf(BonusKeys, pack.id);
    return bonus ? PartWords::of(*bonus).name : shown(pack, pack.title);
}

QString PackWords::title(const Pack &pack, int level)
{
    const Level &named = pack.levels[level];
    if (const auto boss = std::ranges::find(named.parts, PartKind::Boss, &Part::kind);
        boss != named.parts.end() && named.title.isEmpty())
        return PartWords::of(boss->boss).name;
    return shown(pack, named.title);
}

QString PackWords::markedTitle(const Pack &pack)
{
    return marked(pack, title(pack));
}

QString PackWords::markedTitle(const Pack &pack, int level)
{
    return marked(pack, title(pack, level));
}

Pack PackWords::translated(Pack pack)
{
    pack.title = title(pack);
    for (Level &level : pack.levels)
        level.title = shown(pack, level.title);
    return pack;
}

QString PackWords::message(const PackError &error)
{
    return located(error.path, error.line, cause(error));
}

QStringList PackWords::warnings(const Pack &pack)
{
    QStringList messages;
    for (const PackWarning &warning : pack.warnings)
        messages.append(located(pack.path, warning.line, cause(warning)));
    return messages;
}

QString PackWords::firstWarning(const Pack &pack)
{
    if (pack.warnings.isEmpty())
        return {};
    PackWarning warning = pack.warnings.first();
    warning.excerpt = Format::isolated(warning.excerpt);
    //: %1 is the number of a line in a file, and %2 a sentence on what is wrong with it.
    return tr("Line %1: %2").arg(QString::number(warning.line), cause(warning));
}

QStringList PackWords::campaignTitles()
{
    QStringList titles;
    for (const char *title : {
             QT_TRANSLATE_NOOP("Campaign", "The Great Rat Run"),
             QT_TRANSLATE_NOOP("Campaign", "First Crumbs"),
             QT_TRANSLATE_NOOP("Campaign", "Tea Trolley"),
             QT_TRANSLATE_NOOP("Campaign", "Say Cheese"),
             QT_TRANSLATE_NOOP("Campaign", "Sugar Rush"),
             QT_TRANSLATE_NOOP("Campaign", "Dumb Waiter"),
             QT_TRANSLATE_NOOP("Campaign", "Jam Jars"),
             QT_TRANSLATE_NOOP("Campaign", "Biscuit Factory"),
             QT_TRANSLATE_NOOP("Campaign", "Rolling Pins"),
             QT_TRANSLATE_NOOP("Campaign", "Popcorn Pan"),
             QT_TRANSLATE_NOOP("Campaign", "Self-Portrait"),
             QT_TRANSLATE_NOOP("Campaign", "Daisy Chain"),
             QT_TRANSLATE_NOOP("Campaign", "Stepping Stones"),
             QT_TRANSLATE_NOOP("Campaign", "Fairy Ring"),
             QT_TRANSLATE_NOOP("Campaign", "Flower Bed"),
             QT_TRANSLATE_NOOP("Campaign", "Sunflower Seeds"),
             QT_TRANSLATE_NOOP("Campaign", "Lawn Sprinkler"),
             QT_TRANSLATE_NOOP("Campaign", "Crop Circles"),
             QT_TRANSLATE_NOOP("Campaign", "The Hedge"),
             QT_TRANSLATE_NOOP("Campaign", "Down the Drain"),
             QT_TRANSLATE_NOOP("Campaign", "Plughole"),
             QT_TRANSLATE_NOOP("Campaign", "Pipe Dream"),
             QT_TRANSLATE_NOOP("Campaign", "Lost Property"),
             QT_TRANSLATE_NOOP("Campaign", "U-Bend"),
             QT_TRANSLATE_NOOP("Campaign", "Whirlpool"),
             QT_TRANSLATE_NOOP("Campaign", "Sluice Gates"),
             QT_TRANSLATE_NOOP("Campaign", "Back to Front"),
             QT_TRANSLATE_NOOP("Campaign", "Lights Out"),
             QT_TRANSLATE_NOOP("Campaign", "Moving Boxes"),
             QT_TRANSLATE_NOOP("Campaign", "Mothballs"),
             QT_TRANSLATE_NOOP("Campaign", "By Candlelight"),
             QT_TRANSLATE_NOOP("Campaign", "Beetle Drive"),
             QT_TRANSLATE_NOOP("Campaign", "Cobweb Corner"),
             QT_TRANSLATE_NOOP("Campaign", "The Attic Ghost"),
             QT_TRANSLATE_NOOP("Campaign", "Grandfather Clock"),
             QT_TRANSLATE_NOOP("Campaign", "The Toy Chest"),
             QT_TRANSLATE_NOOP("Campaign", "Snap!"),
             QT_TRANSLATE_NOOP("Campaign", "Over the Rooftops"),
             QT_TRANSLATE_NOOP("Campaign", "Doorbell"),
             QT_TRANSLATE_NOOP("Campaign", "Beware of the Cat"),
             QT_TRANSLATE_NOOP("Campaign", "Bank Job"),
             QT_TRANSLATE_NOOP("Campaign", "Demolition Day"),
             QT_TRANSLATE_NOOP("Campaign", "The Last Tram"),
             QT_TRANSLATE_NOOP("Campaign", "Rush Hour"),
             QT_TRANSLATE_NOOP("Campaign", "Power Station"),
             QT_TRANSLATE_NOOP("Campaign", "The Laboratory Maze"),
             QT_TRANSLATE_NOOP("Campaign", "Lift-off"),
             QT_TRANSLATE_NOOP("Campaign", "Solar Breeze"),
             QT_TRANSLATE_NOOP("Campaign", "Asteroid Belt"),
             QT_TRANSLATE_NOOP("Campaign", "Comet Tail"),
             QT_TRANSLATE_NOOP("Campaign", "Crosswinds"),
             QT_TRANSLATE_NOOP("Campaign", "The Moon Vault"),
             QT_TRANSLATE_NOOP("Campaign", "Saturn"),
             QT_TRANSLATE_NOOP("Campaign", "Black Hole"),
             QT_TRANSLATE_NOOP("Campaign", "The Big Cheese"),
         })
        titles.append(QString::fromUtf8(title));
    return titles;
}

QString PackWords::located(const QString &path, int line, const QString &sentence)
{
    static const QRegularExpression control(u"\\p{Cc}"_s);
    const QString file = QDir::toNativeSeparators(path).replace(control, u"?"_s);
    //: %1 is a file, and the last placeholder a sentence on what is wrong with it.
    return line > 0 ? tr("%1, line %2: %3").arg(file, QString::number(line), sentence)
                    : tr("%1: %2").arg(file, sentence);
}

QString PackWords::cause(const PackWarning &warning)
{
    using enum PackWarning::Cause;
    switch (warning.cause) {
    case MistypedLevel:
        return tr("“%1” does not name a level, so its bricks are left out.").arg(warning.excerpt);
    case LevelAfterGap:
        return tr("“%1” is left out, since a level before it is missing.").arg(warning.excerpt);
    case StrayLine:
        return tr("“%1” means nothing here, and is left out.").arg(warning.excerpt);
    }
    return {};
}

QString PackWords::cause(const PackError &error)
{
    using enum PackError::Cause;
    switch (error.cause) {
    case Unreadable:
        return tr("The file cannot be read (%1).").arg(error.detail);
    case NotAFile:
        return tr("There is no such file.");
    case Folder:
        return tr("This is a folder, not a level pack.");
    case PipeOrDevice:
        return tr("This is a pipe or a device, not a level pack.");
    case TooLarge:
        return tr("The file is larger than %1.").arg(QLocale().formattedDataSize(Pack::MaxFileSize, 0));
    case UnknownFormat:
        return tr("This is not a Ratcade, LBreakout or KBreakout level pack.");
    case NewerFormat:
        return tr("This pack needs a newer version of Ratcade.");
    case NoLevels:
        return tr("The file holds no levels.");
    case TooManyLevels:
        return tr("A pack can have at most %Ln level(s).", nullptr, Pack::MaxLevels);
    case GridTooLarge:
        return tr("A level can be at most %L1 bricks wide and %L2 high.").arg(Level::MaxColumns).arg(Level::MaxRows);
    case NestedTooDeeply:
        return tr("Elements are nested more than %L1 deep.").arg(MaxXmlDepth);
    case TooManyAttributes:
        return tr("An element has more attributes than the limit of %L1.").arg(MaxXmlAttributes);
    case BadXml:
        return tr("The XML is broken (%1).").arg(error.detail);
    case Expected:
        return tr("“%1” should come here.").arg(error.detail);
    case EndsEarly:
        return tr("The file ends in the middle of a level.");
    case ShortRow:
        return tr("This row is too short: its length should be %1.").arg(error.detail);
    case UnevenRow:
        return tr("This row should have the length of the first, which is %1.").arg(error.detail);
    case UnknownWord:
        return tr("“%1” means nothing here.").arg(error.detail);
    case BadNumber:
        return tr("“%1” is not a valid number or position.").arg(error.detail);
    case SavedGameLostIt:
        return tr("The pack of your saved game has moved or changed. Open it again to go on.");
    case NotInstalled:
        return tr("The pack could not be installed (%1).").arg(error.detail);
    case TooManyParts:
        return tr("A level can hold at most %L1 parts, and one boss.").arg(Level::MaxParts);
    case FixedBrick:
        return tr("The brick “%1” cannot move.").arg(error.detail);
    case OutsideGrid:
        return tr("Position %1 lies outside the level.").arg(error.detail);
    }
    return {};
}

} // namespace ratcade::breakout
