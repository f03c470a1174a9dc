#include "app/save_words.h"

#include "widgets/theme/format.h"

#include <QLocale>

namespace ratcade {

QString SaveWords::of(const save::Damage &damage)
{
    using Kind = save::Damage::Kind;
    switch (damage.kind) {
    case Kind::Missing:
        return tr("The file is missing.");
    case Kind::Empty:
        return tr("The file is empty.");
    case Kind::TooLarge:
        return tr("The file is larger than %1.").arg(QLocale().formattedDataSize(save::MaxFileSize, 0));
    case Kind::TooDeep:
        return tr("The file is nested too deeply.");
    case Kind::NotJson:
        return tr("Line %L1 is not valid JSON.").arg(damage.line);
    case Kind::BadValue:
        return tr("“%1” is missing or has an impossible value.").arg(Format::isolated(damage.field));
    }
    return {};
}

QString SaveWords::of(const save::Recovery &recovery)
{
    QStringList sentences{tr("Your save could not be loaded."), of(recovery.damage),
                          recovery.restoredBackup ? tr("The last good save has been restored.")
                                                  : tr("There was no good backup, so a new game has begun.")};
    if (!recovery.setAsideAs.isEmpty())
        sentences.append(tr("The damaged file is kept as %1.").arg(Format::path(recovery.setAsideAs)));
    return sentences.join(u' ');
}

QString SaveWords::of(const save::SaveProblem &problem)
{
    using Kind = save::SaveProblem::Kind;
    const QString path = Format::path(problem.error.path);
    const QString reason = Format::reason(problem.error);
    switch (problem.kind) {
    case Kind::InUse:
    case Kind::Overtaken:
        return tr("Another Ratcade window is using your save. You can play here, but nothing is saved until that one "
                  "closes.");
    case Kind::NewerVersion:
        return tr("Your save is from a newer version of Ratcade and has been left untouched. You can play here, but "
                  "nothing will be saved.");
    case Kind::Unreadable:
        //: %1 is a file and %2 the system's reason.
        return tr("%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.")
            .arg(path, reason);
    case Kind::WriteFailed:
        //: %1 is a file and %2 the system's reason.
        return tr("Your game could not be saved to %1 (%2). The last save is still whole.").arg(path, reason);
    case Kind::Unsavable:
        //: %1 is a sentence on what would be wrong with the file.
        return tr("This game was not written, because the file could not be read again. %1").arg(of(problem.damage));
    }
    return {};
}

QString SaveWords::of(Limit limit)
{
    switch (limit) {
    case Limit::Money:
        return tr("Your wallet is full: it holds at most %1.").arg(Format::money(Wallet::MaxBalance));
    case Limit::DiaryDays:
        return tr("The diary is full (limit: %L1). Each new day now takes the place of the oldest.")
            .arg(pet::Rat::MaxDiaryDays);
    case Limit::Stories:
        return tr("The scrapbook is full (limit: %L1), so this story was not added.").arg(pet::Household::MaxStories);
    case Limit::EarlierRats:
        return tr("The list of earlier rats is full (limit: %L1), so the earliest has made room.")
            .arg(pet::Household::MaxEarlierRats);
    case Limit::SeriesGames:
        return tr("A series cannot go on beyond game %L1.").arg(rps::Series::MaxRounds);
    case Limit::Score:
        return tr("The score stops at %L1.").arg(breakout::ArcadeGame::MaxScore);
    case Limit::Photos:
        return tr("The album is full (limit: %L1), so no photo was taken. Remove one to make room.")
            .arg(pet::Photos::MaxCount);
    case Limit::PackRecords:
        return tr("The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.")
            .arg(breakout::Records::MaxPacks);
    }
    return {};
}

QString SaveWords::ofObstacle(const FileError &obstacle)
{
    //: %1 is a path and %2 the reason, such as "it is a folder".
    return tr("%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.")
        .arg(Format::path(obstacle.path), Format::reason(obstacle));
}

} // namespace ratcade
