#include "widgets/pet/album/life_chart.h"

#include "model/pet/care.h"
#include "widgets/art/painting.h"
#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

namespace ratcade::pet {
namespace {

constexpr double AxisWidth = 32;
constexpr double LineHeight = 22;
constexpr double PixelsPerPoint = 6;

struct Line
{
    QString name;
    int (*valueOf)(const DiaryEntry &);
    QColor colour;
    Qt::PenStyle style;
};

QPolygonF pointsOf(const QList<DiaryEntry> &diary, const Line &line, const QRectF &plot)
{
    const qsizetype count = std::min(diary.size(), static_cast<qsizetype>(plot.width() / scaled(PixelsPerPoint)));
    QPolygonF points;
    for (qsizetype point = 0; point < count; ++point) {
        const qsizetype first = diary.size() * point / count;
        const qsizetype end = diary.size() * (point + 1) / count;
        double sum = 0;
        for (qsizetype day = first; day < end; ++day)
            sum += line.valueOf(diary[day]);
        const double across = count > 1 ? double(point) / double(count - 1) : 0.5;
        points.append({plot.left() + plot.width() * across,
                       plot.bottom() - plot.height() * sum / double(end - first) / Stats::Max});
    }
    return points;
}

} // namespace

LifeChart::LifeChart(const Care &care, QWidget *parent)
    : View(parent)
    , m_care(care)
{
    setAccessibleRole(QAccessible::Chart);
    connect(&care, &Care::changed, this, qOverload<>(&QWidget::update));
    refresh();
}

QSize LifeChart::minimumSizeHint() const
{
    return scaled(QSize(300, 160));
}

void LifeChart::refresh()
{
    setAccessibleName(tr("Chart of your rat’s stats by day"));
}

void LifeChart::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_care.rat())
        return;
    const Theme &theme = Theme::of(palette());
    const std::array<Line, 4> lines{{
        {tr("Health"), [](const DiaryEntry &day) { return day.stats.health; }, theme.good, Qt::SolidLine},
        {tr("Happiness"), [](const DiaryEntry &day) { return day.stats.happiness; }, 0x4a90e2, Qt::DashLine},
        {tr("Hunger"), [](const DiaryEntry &day) { return day.stats.hunger; }, 0xdd7a16, Qt::DotLine},
        {tr("Bond"), [](const DiaryEntry &day) { return day.bond; }, theme.accent, Qt::DashDotLine},
    }};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF plot = QRectF(rect()).adjusted(scaledWithText(AxisWidth), scaledWithText(LineHeight) + scaled(Gap),
                                                -scaled(Gap), -scaledWithText(LineHeight));
    paintAxes(painter, plot);

    QRectF key(0, 0, width() / double(lines.size()), scaledWithText(LineHeight));
    for (const Line &line : lines) {
        painter.setPen(QPen(line.colour, scaled(2.5), line.style, Qt::FlatCap, Qt::BevelJoin));
        const QPolygonF points = pointsOf(m_care.rat()->diary, line, plot);
        painter.drawPolyline(points);
        if (!points.isEmpty())
            painter.fillPath(oval(points.last(), scaled(4.0), scaled(4.0)), line.colour);
        painter.drawLine(QPointF(key.left() + scaled(4), key.center().y()),
                         QPointF(key.left() + scaled(28), key.center().y()));
        paintText(painter, key.adjusted(scaled(34), 0, 0, 0), Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter,
                  line.name, fontFor(TextStyle::Caption), theme.ink);
        key.translate(key.width(), 0);
    }
}

void LifeChart::paintAxes(QPainter &painter, const QRectF &plot) const
{
    const Theme &theme = Theme::of(palette());
    const QFont font = fontFor(TextStyle::Caption);
    for (int value = 0; value <= Stats::Max; value += Stats::Max / 4) {
        const double y = plot.bottom() - plot.height() * value / Stats::Max;
        paintLine(painter, {plot.left(), y}, {plot.right(), y}, withAlpha(theme.line, 0.7), scaled(1.0));
        paintText(painter,
                  {0, y - scaledWithText(LineHeight) / 2, scaledWithText(AxisWidth) - 4, scaledWithText(LineHeight)},
                  Qt::AlignCenter, Format::number(value), font, theme.muted);
    }
    const QList<DiaryEntry> &diary = m_care.rat()->diary;
    if (diary.isEmpty())
        return;
    const QRectF below(plot.left(), plot.bottom() + 4, plot.width(), scaledWithText(LineHeight) - 4);
    for (const auto &[day, side] :
         {std::pair(diary.first().age, Qt::AlignLeft), std::pair(diary.last().age, Qt::AlignRight)})
        paintText(painter, below, side | Qt::AlignAbsolute, tr("Day %L1").arg(day), font, theme.muted);
}

} // namespace ratcade::pet
