#include "widgets/achievements/achievement_toast.h"

#include "widgets/achievements/achievement_labels.h"
#include "widgets/art/symbols.h"
#include "widgets/controls/accessibility.h"
#include "widgets/theme/animation_clock.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QStyle>

namespace ratcade {
namespace {

constexpr double SecondsEach = 4;
/// With less room than this share of its words, it shows the medal alone.
constexpr double LeastShareOfWords = 0.7;

} // namespace

AchievementToast::AchievementToast(const Achievements &achievements, const AnimationClock &clock)
    : m_ticker(new Ticker(clock, *this))
{
    setAccessibleRole(QAccessible::Graphic);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QSizePolicy spareRoom(QSizePolicy::Ignored, QSizePolicy::Ignored);
    spareRoom.setRetainSizeWhenHidden(true);
    setSizePolicy(spareRoom);
    hide();
    setTextStyle(this, TextStyle::Strong);
    connect(&achievements, &Achievements::awarded, this, [this, &clock](Achievement achievement) {
        clock.suspense().then(this, [this, achievement] {
            m_waiting.append(achievement);
            announce(*this, tr("Achievement!") + u' ' + AchievementLabels::title(achievement));
            m_ticker->run(1);
            refresh();
        });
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
    return m_waiting.isEmpty() ? QString() : AchievementLabels::title(m_waiting.first());
}

void AchievementToast::refresh()
{
    setAccessibleName(text());
    setVisible(!m_waiting.isEmpty());
    update();
}

void AchievementToast::paintEvent(QPaintEvent * /*event*/)
{
    if (m_waiting.isEmpty())
        return;
    const Theme &theme = Theme::of(palette());
    const auto place = [this](const QRect &box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QString heading = tr("Achievement!");
    const int wanted = std::max(fontMetrics().horizontalAdvance(text()),
                                QFontMetrics(fontFor(TextStyle::Caption)).horizontalAdvance(heading)) +
                       1;
    const int room = width() - height() - scaled(Gap);
    const int wordsWidth = room < wanted * LeastShareOfWords ? 0 : std::min(wanted, room);
    const QRect box = rect().adjusted(wordsWidth > 0 ? room - wordsWidth : width() - height(), 0, 0, 0);
    const QPainterPath panel = roundedBox(place(box).marginsRemoved(QMargins() + scaled(1)), scaled(CardRadius));
    painter.fillPath(panel, theme.card);
    painter.strokePath(panel, QPen(QColor(Gold), scaled(2.0)));
    const QRect medal(box.left(), 0, height(), height());
    AchievementLabels::medal(m_waiting.first(), true)(painter, place(medal).marginsRemoved(QMargins() + scaled(4)));
    if (wordsWidth == 0)
        return;

    QRect line(medal.right() + 1, scaled(2), wordsWidth, height() - 2 * scaled(2));
    if (!Scale::current().isCramped()) {
        line.setHeight(line.height() / 2);
        paintText(painter, place(line), Qt::AlignLeading | Qt::AlignVCenter, heading, fontFor(TextStyle::Caption),
                  theme.muted);
        line.translate(0, line.height());
    }
    paintText(painter, place(line), Qt::AlignLeading | Qt::AlignVCenter, text(), font(), theme.ink);
}

} // namespace ratcade
