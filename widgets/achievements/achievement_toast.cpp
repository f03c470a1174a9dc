#include "widgets/achievements/achievement_toast.h"

#include "widgets/achievements/achievement_faces.h"
#include "widgets/common/motion.h"
#include "widgets/common/theme.h"

#include <QStyle>

namespace ratcade {
namespace {

constexpr double SecondsEach = 4;

} // namespace

AchievementToast::AchievementToast(const Achievements &achievements, const Motion &motion, QWidget *parent)
    : View(parent)
    , m_ticker(new Ticker(motion, *this))
{
    setFont(fontFor(TextStyle::Strong));
    connect(&achievements, &Achievements::awarded, this, [this](Achievement achievement) {
        m_waiting.append(achievement);
        m_ticker->run(1);
        refresh();
    });
    connect(m_ticker, &Ticker::ticked, this, [this](double seconds) {
        m_shownSeconds += seconds;
        if (m_shownSeconds < SecondsEach)
            return;
        m_shownSeconds = 0;
        m_waiting.removeFirst();
        if (m_waiting.isEmpty())
            m_ticker->stop();
        refresh();
    });
}

QString AchievementToast::text() const
{
    return m_waiting.isEmpty() ? QString() : AchievementFaces::title(m_waiting.first());
}

void AchievementToast::refresh()
{
    setAccessibleName(text());
    setToolTip(m_waiting.isEmpty() ? QString() : AchievementFaces::condition(m_waiting.first()));
    update();
}

void AchievementToast::paintEvent(QPaintEvent * /*event*/)
{
    if (m_waiting.isEmpty())
        return;
    const Theme &theme = Theme::of(palette());
    const QString caption = tr("Achievement!");
    const int wanted = std::max(fontMetrics().horizontalAdvance(text()), fontMetrics().horizontalAdvance(caption));
    const int textWidth = std::min(wanted, width() - height() - Gap);
    const int left = width() - textWidth - height() - Gap;
    const auto place = [this](const QRect &box) { return QStyle::visualRect(layoutDirection(), rect(), box); };

    QPainter painter(this);
    AchievementFaces::medal(m_waiting.first(), true)(painter, place({left, 0, height(), height()}));
    const QRect upper(left + height() + Gap / 2, 2, textWidth, height() / 2 - 2);
    paintText(painter, place(upper), Qt::AlignLeading | Qt::AlignVCenter, caption, fontFor(TextStyle::Caption),
              theme.muted);
    paintText(painter, place(upper.translated(0, upper.height())), Qt::AlignLeading | Qt::AlignVCenter, text(), font(),
              theme.ink);
}

} // namespace ratcade
