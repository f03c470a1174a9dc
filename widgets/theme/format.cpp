#include "widgets/theme/format.h"

#include <QDir>
#include <QLocale>

namespace ratcade {
namespace {

constexpr char16_t FirstStrongIsolate = 0x2068;
constexpr char16_t PopIsolate = 0x2069;

} // namespace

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

QString Format::isolated(const QString &text)
{
    return QChar(FirstStrongIsolate) + text + QChar(PopIsolate);
}

QString Format::path(const QString &path)
{
    return isolated(QDir::toNativeSeparators(path));
}

QStringList Format::items(const QString &list)
{
    return list.split(u'|', Qt::SkipEmptyParts);
}

} // namespace ratcade
