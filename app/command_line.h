#pragma once

#include "app/tab.h"
#include "model/common/random.h"

#include <QCoreApplication>
#include <QStringList>

namespace ratcade {

/// What to print instead of opening the window.
struct Reply
{
    static constexpr int BadPack = 1;
    static constexpr int BadUsage = 2;

    QString output;
    QString errors;
    int exitCode = 0;
};

struct CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::CommandLine)

public:
    std::optional<Reply> reply;
    /// To print on stderr, though the window opens.
    QString warning;
    std::optional<Tab> tab;
    QString locale;
    std::optional<Seed> seed;
    QString dataFolder;
    QString pack;
    /// Not empty if these are to be checked instead of opening the window.
    QStringList packsToCheck;

    Seed seedOrRandom() const;
    QString saveFolder() const;
    QString settingsFolder() const;
    /// What a session manager must pass to bring the same game back.
    QStringList restartArguments() const;
};

/// \a arguments begin with the program's name. Requires an application object.
CommandLine readCommandLine(QStringList arguments);

} // namespace ratcade
