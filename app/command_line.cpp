#include "app/command_line.h"

#include "widgets/breakout/pack_words.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace ratcade {
namespace {

/// In quotes, and on one line whatever it holds.
QString quoted(QString value)
{
    static const QRegularExpression control(u"[\\p{Cc}\\p{Zl}\\p{Zp}]"_s);
    return u'\'' + value.replace(control, u"?"_s) + u'\'';
}

QString errorLine(const QString &error)
{
    return QCoreApplication::applicationName() + u": "_s + error + u'\n';
}

/// Fills in \a result, and returns what is wrong with the first bad value.
QString readValues(const QCommandLineParser &parser, CommandLine &result)
{
    static const QRegularExpression localeName(u"^([A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*|C|POSIX)([.@][-\\w.@]+)?$"_s);
    if (parser.isSet(u"lang"_s)) {
        const QString value = parser.value(u"lang"_s);
        if (!localeName.match(value).hasMatch())
            return CommandLine::tr("--lang takes a locale such as de or ar_EG, not %1.").arg(quoted(value));
        result.locale = value;
    }
    if (parser.isSet(u"tab"_s)) {
        result.tab = tabWithKey(parser.value(u"tab"_s));
        if (!result.tab)
            return CommandLine::tr("--tab takes pet, breakout or rps, not %1.").arg(quoted(parser.value(u"tab"_s)));
    }
    if (parser.isSet(u"seed"_s)) {
        bool isNumber = false;
        result.seed = Seed{parser.value(u"seed"_s).toULongLong(&isNumber)};
        if (!isNumber)
            return CommandLine::tr("--seed takes a whole number from 0 to 18446744073709551615, not %1.")
                .arg(quoted(parser.value(u"seed"_s)));
    }
    if (parser.isSet(u"data-dir"_s)) {
        result.dataFolder = parser.value(u"data-dir"_s);
        const QFileInfo folder(result.dataFolder);
        if (result.dataFolder.isEmpty() || (folder.exists() && !folder.isDir()))
            return CommandLine::tr("--data-dir takes a folder, not %1.").arg(quoted(result.dataFolder));
    }
    return {};
}

/// The same for the files.
QString readFiles(const QCommandLineParser &parser, CommandLine &result)
{
    const QStringList files = parser.positionalArguments();
    if (parser.isSet(u"check-pack"_s)) {
        result.packsToCheck = files;
        return files.isEmpty() ? CommandLine::tr("--check-pack needs at least one file.") : QString();
    }
    if (files.size() > 1)
        return CommandLine::tr("Unexpected argument %1.").arg(quoted(files[1]));
    result.pack = files.value(0);
    if (files.isEmpty())
        return {};
    const breakout::PackResult pack = breakout::readPackFile(result.pack);
    const auto *error = std::get_if<breakout::PackError>(&pack);
    if (error && parser.isSet(u"from-desktop"_s)) // where nobody sees stderr, the window gives the reason too
        result.warning = errorLine(breakout::PackWords::message(*error));
    else if (error)
        return breakout::PackWords::message(*error);
    return {};
}

} // namespace

Seed CommandLine::seedOrRandom() const
{
    return seed ? *seed : Seed{QRandomGenerator::system()->generate64()};
}

QString CommandLine::saveFolder() const
{
    return dataFolder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) : dataFolder;
}

QString CommandLine::settingsFolder() const
{
    return dataFolder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) : dataFolder;
}

QStringList CommandLine::restartArguments() const
{
    return dataFolder.isEmpty() ? QStringList()
                                : QStringList{u"--data-dir"_s, QFileInfo(dataFolder).absoluteFilePath()};
}

CommandLine readCommandLine(QStringList arguments)
{
    // Session managers spell it with one dash, which the parser would read as seven options.
    if (const qsizetype index = arguments.indexOf(u"-session"); index > 0 && !arguments.first(index).contains(u"--"))
        arguments[index].prepend(u'-');

    QCommandLineParser parser;
    parser.setApplicationDescription(CommandLine::tr("A pet rat, Breakout and rock paper scissors in one window."));
    parser.addOptions({
        {{u"h"_s, u"help"_s}, CommandLine::tr("Show this help.")},
        {{u"v"_s, u"version"_s}, CommandLine::tr("Show the version.")},
        {u"tab"_s, CommandLine::tr("Open this tab: pet, breakout or rps."), u"TAB"_s},
        {u"lang"_s, CommandLine::tr("Use this language for this run, such as de or ar_EG."), u"LOCALE"_s},
        {u"seed"_s, CommandLine::tr("Make all luck repeatable with this number."), u"N"_s},
        {u"data-dir"_s, CommandLine::tr("Keep the save and the settings in this folder."), u"DIR"_s},
        {u"check-pack"_s, CommandLine::tr("Print the levels and bricks of each PACK, or what is wrong with it.")},
    });
    for (QCommandLineOption option :
         {QCommandLineOption(u"session"_s, {}, u"ID"_s), QCommandLineOption(u"from-desktop"_s)}) {
        option.setFlags(QCommandLineOption::HiddenFromHelp); // only a desktop passes them
        parser.addOption(option);
    }
    parser.addPositionalArgument(u"PACK"_s, CommandLine::tr("A Ratcade, LBreakout or KBreakout level pack to open."),
                                 u"[PACK...]"_s);

    CommandLine result;
    const bool isWellFormed = parser.parse(arguments);
    QString error = readValues(parser, result);
    if (error.isEmpty())
        error = readFiles(parser, result);
    if (!parser.unknownOptionNames().isEmpty()) {
        // The parser would name each letter of "-oops" as an option of its own.
        const QString name = parser.unknownOptionNames().constFirst();
        const auto culprit = std::find_if(arguments.begin() + 1, arguments.end(), [&name](const QString &argument) {
            return argument.startsWith(u"--"_s + name) ||
                   (argument.startsWith(u'-') && !argument.startsWith(u"--") && argument.contains(name));
        });
        error = CommandLine::tr("Unknown option %1.").arg(quoted(culprit == arguments.end() ? name : *culprit));
    } else if (!isWellFormed) {
        error = parser.errorText().simplified();
    }

    const QString program = QCoreApplication::applicationName();
    if (!error.isEmpty())
        result.reply = Reply{.errors = errorLine(error), .exitCode = Reply::BadUsage};
    else if (parser.isSet(u"help"_s))
        result.reply = Reply{parser.helpText()};
    else if (parser.isSet(u"version"_s))
        result.reply = Reply{program + u' ' + QCoreApplication::applicationVersion() + u'\n'};
    return result;
}

} // namespace ratcade
