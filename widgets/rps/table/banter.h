#pragma once

#include "widgets/rps/table/table_scene.h"

#include <QCoreApplication>

namespace ratcade::rps {

/// What the characters say.
class Banter
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::rps::Banter)

public:
    /// Empty when nothing stands out, so that the lines do not wear thin.
    static QString in(const TableScene &scene);

private:
    struct Lines
    {
        QString greeting;
        QString winningStreak;
        QString losingStreak;
        QString matchPoint;
        QString won;
        QString lost;
    };

    static Lines linesOf(Character character);
};

} // namespace ratcade::rps
