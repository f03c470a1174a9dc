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
constexpr int Overhang = 3;

} // namespace

AchievementToast::AchievementToast(const Achievements &achievements, const AnimationClock &clock, QWidget &neighbour)
    : View(neighbour.parentWidget())
    , m_neighbour(neighbour)
    , m_ticker(new Ticker(clock, *this))
{
    setAccessibleRole(QAccessible::Graphic);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    neighbour.installEventFilter(this);
    hide();
    setFont(fontFor(TextStyle::Strong));
    connect(&achievements, &Achievements::awarded, this, [this](Achievement achievement) {
        m_waiting.append(achievement);
        announce(*this, tr("Achievement!") + u' ' + AchievementLabels::title(achievement));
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
    return m_waiting.isEmpty() ? QString() : AchievementLabels::title(m_waiting.first());
}

void AchievementToast::refresh()
{
    setAccessibleName(text());
    setVisible(!m_waiting.isEmpty());
    const QRect beside = m_neighbour.geometry();
    const int wanted =
        std::max(fontMetrics().horizontalAdvance(text()), fontMetrics().horizontalAdvance(tr("Achievement!")));
    resize(wanted + beside.height() + 2 * Gap + Gap / 2, beside.height() + 2 * Overhang);
    move(isLeftToRight() ? beside.left() - Gap - width() : beside.right() + Gap, beside.top() - Overhang);
    raise();
    update();
}

bool AchievementToast::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        refresh();
    return false;
}

void AchievementToast::paintEvent(QPaintEvent * /*event*/)
{
    if (m_waiting.isEmpty())
        return;
    const Theme &theme = Theme::of(palette());
    const auto place = [this](const QRect &box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPainterPath panel = roundedBox(rect().adjusted(1, 1, -1, -1), CardRadius);
    painter.fillPath(panel, theme.card);
    painter.strokePath(panel, QPen(QColor(Gold), 2));

    const QRect medal(Gap / 2, Overhang + 2, height() - 2 * Overhang - 4, height() - 2 * Overhang - 4);
    AchievementLabels::medal(m_waiting.first(), true)(painter, place(medal));
    const QRect upper(medal.right() + Gap, medal.top(), width() - medal.right() - Gap, medal.height() / 2);
    paintText(painter, place(upper), Qt::AlignLeading | Qt::AlignVCenter, tr("Achievement!"),
              fontFor(TextStyle::Caption), theme.muted);
    paintText(painter, place(upper.translated(0, upper.height())), Qt::AlignLeading | Qt::AlignVCenter, text(), font(),
              theme.ink);
}

} // namespace ratcade
