#include "widgets/rps/reading_charts.h"

#include "widgets/theme/format.h"
#include "widgets/theme/theme.h"

#include <QWidget>

#include <cmath>

namespace ratcade::rps {
namespace {

constexpr double TextHeight = 20;
constexpr double LeadLabelWidth = 40;

double luckAfter(qsizetype games)
{
    return LuckInDeviations * std::sqrt(double(games) * 2 / 3);
}

/// Thirds of \a width, except that a name which is too long for one takes room from the others.
std::array<double, 3> columnWidths(const QStringList &names, double width)
{
    const QFontMetricsF metrics(fontFor(TextStyle::Caption));
    std::array<double, 3> widths{};
    for (int column = 0; column < 3; ++column)
        widths[column] = std::max(metrics.horizontalAdvance(names.value(column)), width / 3);
    const double wanted = widths[0] + widths[1] + widths[2];
    for (double &each : widths)
        each *= width / wanted;
    return widths;
}

} // namespace

Picture leadChart(const QList<int> &leads, const QWidget &owner)
{
    return [leads, &owner](QPainter &painter, const QRectF &box) {
        const Theme &theme = Theme::of(owner.palette());
        const QRectF plot =
            box.marginsRemoved(scaled(QMarginsF(6, 10, 6, 10))).adjusted(0, 0, -scaledWithText(LeadLabelWidth), 0);
        const qsizetype games = std::max<qsizetype>(leads.size() - 1, 1);
        const auto [lowest, highest] = std::ranges::minmax(leads);
        const double reach = std::max({double(-lowest), double(highest), luckAfter(games)});
        const auto at = [&](qsizetype game, double lead) {
            return QPointF(plot.left() + plot.width() * double(game) / double(games),
                           plot.center().y() - plot.height() / 2 * lead / reach);
        };

        QPolygonF luck;
        QPolygonF line;
        for (qsizetype game = 0; game < leads.size(); ++game) {
            luck.append(at(game, luckAfter(game)));
            luck.prepend(at(game, -luckAfter(game)));
            line.append(at(game, leads[game]));
        }
        const PainterScope scope(painter);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mix(theme.card, theme.line, 0.65));
        painter.drawPolygon(luck);
        paintLine(painter, at(0, 0), at(games, 0), theme.muted, scaled(1.0));
        painter.setPen(roundPen(theme.accent, scaled(2.5)));
        painter.drawPolyline(line);
        painter.fillPath(oval(line.last(), scaled(4.5), scaled(4.5)), theme.accent);
        paintText(painter,
                  {plot.right() + scaled(6), line.last().y() - scaledWithText(TextHeight) / 2,
                   scaledWithText(LeadLabelWidth), scaledWithText(TextHeight)},
                  Qt::AlignCenter, Format::change(leads.last()), fontFor(TextStyle::Strong), theme.ink);
    };
}

Picture trendChart(const QList<ReadingDay> &days, const QWidget &owner)
{
    return [days, &owner](QPainter &painter, const QRectF &box) {
        const Theme &theme = Theme::of(owner.palette());
        const QRectF plot = box.adjusted(0, scaledWithText(TextHeight), 0, -scaled(4));
        const double pitch = plot.width() / ReadingDiary::MaxDays * (days.size() > ReadingDiary::MaxDays / 3 ? 1 : 3);
        double top = 0.5;
        for (const ReadingDay &day : days)
            top = std::max(top, day.share());
        QRectF bar;
        for (double left = plot.left(); const ReadingDay &day : days) {
            const double height = std::max(plot.height() * day.share() / top, 1.0);
            bar = {left + pitch * 0.15, plot.bottom() - height, pitch * 0.7, height};
            painter.fillPath(roundedBox(bar, scaled(3.0)), theme.accent);
            left += pitch;
        }
        paintLine(painter, plot.bottomLeft(), plot.bottomRight(), theme.line, scaled(1.5));
        painter.setPen(QPen(theme.muted, scaled(1.0), Qt::DashLine));
        painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()).translated(0, -plot.height() / 3 / top));
        if (days.isEmpty())
            return;
        const double width = plot.width() / 3;
        const QRectF label(std::clamp(bar.center().x() - width / 2, plot.left(), plot.right() - width), box.top(),
                           width, scaledWithText(TextHeight));
        //: How many throws were guessed, out of how many.
        const QString count = QCoreApplication::translate("ratcade::rps::ReadingPage", "%L1 of %L2");
        paintText(painter, label, Qt::AlignCenter, count.arg(days.last().predicted).arg(days.last().throws),
                  fontFor(TextStyle::Strong), theme.ink);
    };
}

Picture tallyChart(const Tally &tally, const QStringList &names, const QWidget &owner)
{
    return [tally, names, &owner](QPainter &painter, const QRectF &box) {
        const Theme &theme = Theme::of(owner.palette());
        const QRectF plot = box.adjusted(0, scaledWithText(TextHeight), 0, -scaledWithText(TextHeight));
        const double third = (tally[0] + tally[1] + tally[2]) / 3.0;
        const double top = std::max({double(std::ranges::max(tally)), 1.5 * third, 1.0});
        const double barWidth = plot.width() / 5;
        const std::array<double, 3> pitches = columnWidths(names, plot.width());
        const double chanceY = plot.bottom() - plot.height() * third / top;
        painter.setPen(QPen(theme.muted, scaled(1.0), Qt::DashLine));
        painter.drawLine(QPointF(plot.left(), chanceY), QPointF(plot.right(), chanceY));

        double passed = 0;
        for (int choice = 0; choice < 3; ++choice) {
            const double pitch = pitches[choice];
            const double left = owner.isRightToLeft() ? plot.right() - passed - pitch : plot.left() + passed;
            passed += pitch;
            const double height = plot.height() * tally[choice] / top;
            const QRectF bar(left + (pitch - barWidth) / 2, plot.bottom() - height, barWidth, height);
            const QRectF count(bar.left(), bar.top() - scaledWithText(TextHeight), bar.width(),
                               scaledWithText(TextHeight));
            painter.fillPath(roundedBox(bar, scaled(4.0)),
                             QColor(std::array<QRgb, 3>{0xee6a8c, 0xf0b030, 0x4fb6a8}[choice]));
            painter.fillRect(count, theme.card);
            paintText(painter, count, Qt::AlignCenter, Format::number(tally[choice]), fontFor(TextStyle::Strong),
                      theme.ink);
            const QRectF name(left, plot.bottom(), pitch, scaledWithText(TextHeight));
            paintText(painter, name.adjusted(scaled(2.0), 0, -scaled(2.0), 0), Qt::AlignCenter, names.value(choice),
                      fontFor(TextStyle::Caption), theme.muted);
        }
    };
}

} // namespace ratcade::rps
