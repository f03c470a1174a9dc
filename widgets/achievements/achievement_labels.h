#pragma once

#include "model/achievements/achievements.h"
#include "widgets/art/painting.h"

#include <QCoreApplication>

namespace ratcade {

class AchievementLabels
{
    Q_DECLARE_TR_FUNCTIONS(ratcade::AchievementLabels)

public:
    static QString title(Achievement achievement);
    static QString condition(Achievement achievement);
    /// Gold with a tick once it is earned; until then a plain disc.
    static Picture medal(Achievement achievement, bool isEarned);

private:
    struct Description
    {
        QString title;
        QString condition;
        Picture picture;
    };

    static Description describe(Achievement achievement);
};

} // namespace ratcade
