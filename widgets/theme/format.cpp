#include "widgets/theme/format.h"

#include "model/common/enum_table.h"
#include "model/common/prize_fund.h"
#include <QDir>
#include <QGuiApplication>
#include <QLocale>

namespace ratcade {

QString Format::number(int value)
{
    return QLocale().toString(value);
}

QString Format::money(Money amount)
{
    //: An amount of the game's dollars.
    return tr("$%1").arg(number(amount.dollars));
}

QString Format::change(int difference)
{
    return difference < 0 ? tr("−%1", "a fall").arg(number(-difference)) : tr("+%1", "a rise").arg(number(difference));
}

QString Format::change(Money difference)
{
    return difference < Money{} ? tr("−%1", "a fall").arg(money(difference * -1))
                                : tr("+%1", "a rise").arg(money(difference));
}

QString Format::winnings(Money amount)
{
    return amount > Money{} ? tr("%1 went into your wallet.").arg(money(amount)) : tr("No winnings this time.");
}

QString Format::reason(PayCut cut)
{
    return EnumMap<PayCut, QString>{
        {PayCut::Repeated, tr("Repeats pay less. Try something else for a while.")},
        {PayCut::Hurried, tr("Prizes are limited to %1 a minute.").arg(money(PrizeFund::MostPerMinute))},
        {PayCut::HomeMade, tr("Home-made levels pay nothing.")},
    }[cut];
}

QString Format::isolated(const QString &text)
{
    return IsolateStart + text + IsolateEnd;
}

QString Format::unmarked(QString text)
{
    return text.remove(IsolateStart).remove(IsolateEnd);
}

QString Format::withoutIdleMarks(const QString &text)
{
    const auto runsLeftward = [](uint character) {
        constexpr std::array Leftward{QChar::DirR,   QChar::DirAL,  QChar::DirAN,
                                      QChar::DirRLE, QChar::DirRLO, QChar::DirRLI};
        return std::ranges::find(Leftward, QChar::direction(character)) != Leftward.end();
    };
    const bool isIdle = text.contains(IsolateStart) && QGuiApplication::isLeftToRight() &&
                        std::ranges::none_of(text.toUcs4(), runsLeftward);
    return isIdle ? unmarked(text) : text;
}

QString Format::path(const QString &path)
{
    return isolated(QDir::toNativeSeparators(path));
}

QString Format::reason(const FileError &error)
{
    switch (error.cause) {
    case FileError::Cause::System:
        break;
    case FileError::Cause::Folder:
        return tr("it is a folder");
    case FileError::Cause::Pipe:
        return tr("it is a named pipe");
    case FileError::Cause::Socket:
        return tr("it is a socket");
    case FileError::Cause::Device:
        return tr("it is a device");
    case FileError::Cause::BrokenLink:
        return tr("it is a link that leads nowhere");
    }
    return isolated(error.reason);
}

QStringList Format::items(const QString &list)
{
    return list.split(u'|', Qt::SkipEmptyParts);
}

} // namespace ratcade
