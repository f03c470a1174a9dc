#include "widgets/achievements/achievement_page.h"

#include "widgets/achievements/achievement_labels.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/picture_list.h"
#include "widgets/theme/theme.h"

namespace ratcade {
namespace {

PictureList *makeAchievementList(const Achievements &achievements)
{
    constexpr int DetailLines = 2;
    const auto entryAt = [&achievements](int row) {
        const Achievement achievement = AllAchievements[row].id;
        const bool isEarned = achievements.has(achievement);
        return ListEntry{AchievementLabels::title(achievement), AchievementLabels::condition(achievement),
                         AchievementLabels::medal(achievement, isEarned), !isEarned};
    };
    return new PictureList(entryAt, DetailLines);
}

} // namespace

AchievementPage::AchievementPage(const Achievements &achievements, QWidget *parent)
    : View(parent)
    , m_achievements(achievements)
    , m_list(named("achievements", makeAchievementList(achievements)))
{
    m_list->setColumnWidth();
    setLayout(column({m_list}));
    connect(&achievements, &Achievements::awarded, this, &AchievementPage::refresh);
    refresh();
}

void AchievementPage::refresh()
{
    setWindowTitle(tr("Achievements %L1/%L2").arg(m_achievements.earned().size()).arg(AllAchievements.size()));
    m_list->setAccessibleName(windowTitle());
    m_list->showRows(AllAchievements.size());
}

} // namespace ratcade
